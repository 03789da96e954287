# The long tail: questions that a fixed grammar will not understand.

# Conversational or roundabout (16)
- ask: The bank wants our top line for {last_year} for the loan paperwork. What did we bill, net of credit notes and leaving tax out?
  sql: select sum(untaxed) from revenue where during(day, 'year', -1)
- ask: I'm sending hampers to the three accounts that put the most business our way in {last_year}. Who gets one?
  sql: select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 3
- ask: If every customer settled up tomorrow morning, how much cash would land in our account?
  sql: select sum(residual) from revenue
- ask: Is there anything on our shelves just gathering dust, that not one customer has ever ordered?
  sql: select name from product where on_hand > 0 and name not in (select product from sale_line where status = 'confirmed')
- ask: Some accounts seem to have gone cold on us. Who used to order but hasn't given us a single confirmed order in the last 180 days?
  sql:
    - select customer from sale where status = 'confirmed' group by 1 having not bool_or(last_days(day, 180))
    - select customer from sale where status = 'confirmed' and customer in (select name from customer) group by 1 having not bool_or(last_days(day, 180))
- ask: Before I go cap in hand asking for longer terms, which one supplier are we deepest in hock to, and for how much?
  sql: select vendor, sum(residual) from bill group by 1 order by 2 desc limit 1
- as: saleslead
  ask: Time for a post-mortem on the ones that got away. How much were the deals that slipped through our fingers in {last_year} worth, all told?
  sql: select sum(expected) from opportunity where status = 'lost' and during(closed, 'year', -1)
- as: seller
  ask: My appraisal is coming up and I want to blow my own trumpet. What's the fattest single order I landed in {last_year}?
  sql:
    - select name, untaxed from sale where login = 'seller' and status = 'confirmed' and during(day, 'year', -1) order by 2 desc limit 1
    - select name, total from sale where login = 'seller' and status = 'confirmed' and during(day, 'year', -1) order by 2 desc limit 1
- as: staff
  ask: Istri ngajak mudik agak lama nih, jatah libur tahunan saya masih nyisa berapa hari ya?
  sql: select remaining from leave_balance where login = 'staff'
- ask: Duit kita yang masih nyangkut di Toko Maju Jaya ada berapa sih? Besok mau saya samperin orangnya.
  sql: select sum(residual) from revenue where customer = 'Toko Maju Jaya'
- ask: Anak gudang ngeluh ada rak yang melompong. Dagangan apa aja sih yang udah ludes, nggak bersisa sama sekali?
  sql: select name from product where on_hand <= 0
- ask: Mau bagi-bagi bonus nih. Dari anak-anak sales, siapa yang paling moncer jualannya sepanjang {last_year}, dan tembus berapa?
  sql: select salesperson, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 1
- ask: Sepanjang {last_year} kita kulakan ke PT Toraja Agro habis berapa duit ya? Buat bahan nego harga.
  sql:
    - select sum(untaxed) from purchase where status = 'confirmed' and vendor = 'PT Toraja Agro' and during(day, 'year', -1)
    - select sum(total) from purchase where status = 'confirmed' and vendor = 'PT Toraja Agro' and during(day, 'year', -1)
- as: people
  ask: I'm ordering one lunch box a head for the warehouse crew and the roastery folks together, assuming everyone on the books turns up. How many boxes is that in all?
  sql: select count(*) from employee where department in ('Warehouse', 'Roastery')
- ask: Pelanggan kadang PHP, udah pesan eh ujung-ujungnya nggak jadi. Kejadian order batal begitu ada berapa kali selama {last_year}?
  sql: select count(*) from sale where status = 'cancelled' and during(day, 'year', -1)
- ask: Somebody's been wining and dining clients on the company's dime. Who has run up the biggest tab for that overall, and how big is it?
  sql: select employee, sum(total) from expense where category = 'Client Meals' group by 1 order by 2 desc limit 1

# Other languages (12)
- ask: ¿Cuáles fueron nuestros cinco mejores clientes en {last_year} y cuánto nos compró cada uno?
  sql: select customer, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 5
- ask: Wie hoch war unser in Rechnung gestellter Nettoumsatz im letzten Quartal?
  sql: select sum(untaxed) from revenue where during(day, 'quarter', -1)
- ask: Combien de factures clients restent impayées alors que leur échéance est déjà dépassée ?
  sql: select count(*) from revenue where kind = 'out_invoice' and residual > 0 and due < today()
- ask: Hoeveel hebben we van elk theeproduct nog op voorraad?
  sql: select name, on_hand from product where category = 'Tea'
- ask: "{last_year}年に販売数量が最も多かった商品を3つ、数量と一緒に教えてください。"
  sql: select product, sum(quantity) from sale_line where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 3
- ask: Utange awake dhewe nang supplier sing durung dibayar saiki kabehe pira?
  sql: select sum(residual) from bill
- ask: Quanto compramos de cada fornecedor no ano passado?
  sql: select vendor, sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -1) group by 1
- as: people
  ask: Boleh tolong semak, berapa ramai kakitangan yang kita ada di setiap jabatan, contohnya Jabatan Kewangan dan lain-lain?
  sql: select department, count(*) from employee group by 1
- as: seller
  ask: Quanti dei miei preventivi sono ancora in attesa di conferma?
  sql:
    - select count(*) from sale where login = 'seller' and status = 'quotation'
- ask: 去年我们卖给日本客户的订单总额是多少（不含税）？
  sql: select sum(untaxed) from sale where status = 'confirmed' and country = 'Japan' and during(day, 'year', -1)
- as: saleslead
  ask: 지난달 영업팀별 확정 주문 금액을 알려 주세요.
  sql: select team, sum(untaxed) from sale where status = 'confirmed' and during(day, 'month', -1) group by 1
- ask: Her projede henüz tamamlanmamış kaç görev var?
  sql: select project, count(*) from task where is_open group by 1

# Two steps or a nested condition (12)
- ask: Take our best customer of {last_year}. Which three products did they spend the most on that year?
  sql: >-
    select product, sum(untaxed) from sale_line where status = 'confirmed' and during(day, 'year', -1) and customer =
    (select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 1)
    group by 1 order by 2 desc limit 3
- ask: In the month of {last_year} when sales peaked, how much did each salesperson sell?
  sql: >-
    select salesperson, sum(untaxed) from sale where status = 'confirmed' and date_trunc('month', day) =
    (select date_trunc('month', day) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 1)
    group by 1
- ask: Which customers have bought an Espresso Machine from us but never a Burr Grinder?
  sql:
    - select customer from sale_line where status = 'confirmed' group by 1 having bool_or(product = 'Espresso Machine') and not bool_or(product = 'Burr Grinder')
    - select customer from sale_line where status = 'confirmed' and customer in (select name from customer) group by 1 having bool_or(product = 'Espresso Machine') and not bool_or(product = 'Burr Grinder')
- ask: Which three customers' sales fell by the largest amount from October to November {last_year}?
  sql: >-
    select customer from sale where status = 'confirmed' and during(day, 'year', -1) and extract(month from day) in (10, 11)
    group by 1 order by sum(case extract(month from day) when 10 then untaxed else -untaxed end) desc limit 3
- ask: Produk paling laris tahun {last_year} itu, stoknya sekarang tinggal berapa?
  sql: >-
    select on_hand from product where name =
    (select product from sale_line where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(quantity) desc limit 1)
- ask: How much does each of our five biggest customers by {last_year} sales still owe us?
  sql:
    - >-
      select customer, sum(residual) from revenue where customer in
      (select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 5) group by 1
    - >-
      select customer, sum(residual) from revenue where customer in
      (select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 5)
      group by 1 having sum(residual) <> 0
- ask: Which product turns up most often on the same confirmed order as House Blend 500g?
  sql: >-
    select product from sale_line where status = 'confirmed' and product <> 'House Blend 500g'
    and name in (select name from sale_line where product = 'House Blend 500g') group by 1 order by count(distinct name) desc limit 1
- ask: Pelanggan mana saja yang punya pesanan terkonfirmasi di November {last_year} tapi tidak pesan lagi di Desember {last_year}?
  sql: >-
    select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1
    having bool_or(extract(month from day) = 11) and not bool_or(extract(month from day) = 12)
- as: saleslead
  ask: For the salesperson who won the most opportunity value in {last_year}, what is their open pipeline worth now?
  sql: >-
    select sum(expected) from opportunity where status = 'open' and salesperson =
    (select salesperson from opportunity where status = 'won' and during(closed, 'year', -1) group by 1 order by sum(expected) desc limit 1)
- ask: Dari pemasok yang nilai pembeliannya paling besar di {last_year}, barang apa saja yang kita beli tahun itu dan berapa unit masing-masing?
  sql: >-
    select product, sum(quantity) from purchase_line where status = 'confirmed' and during(day, 'year', -1) and vendor =
    (select vendor from purchase where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 1) group by 1
- ask: How many confirmed orders in {last_year} were worth more than twice that year's average order, before tax?
  sql: >-
    select count(*) from sale where status = 'confirmed' and during(day, 'year', -1) and untaxed >
    2 * (select avg(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1))
- ask: Who manages the department whose staff have claimed the highest total amount in expenses?
  sql: select manager from department where name = (select department from expense group by 1 order by sum(total) desc limit 1)

# Less common attributes and combinations of filters (10)
- ask: How many customer invoices dated {last_year} are only partly paid?
  sql: select count(*) from revenue where kind = 'out_invoice' and payment_state = 'partial' and during(day, 'year', -1)
- ask: What did our confirmed US dollar orders of {last_year} add up to in dollars, tax included? Don't convert to rupiah.
  sql: select sum(own_total) from sale where status = 'confirmed' and currency = 'USD' and during(day, 'year', -1)
- ask: How many confirmed sales orders in {last_year} were dated on a Saturday or a Sunday?
  sql: select count(*) from sale where status = 'confirmed' and during(day, 'year', -1) and extract(isodow from day) > 5
- ask: Berapa nilai penjualan kategori Tea oleh tim Horeca ke pelanggan di Bandung atau Surabaya selama {last_year}? Satu angka total saja.
  sql: select sum(untaxed) from sale_line where status = 'confirmed' and category = 'Tea' and team = 'Horeca' and city in ('Bandung', 'Surabaya') and during(day, 'year', -1)
- ask: Which products with an internal reference starting with COF have a list price under Rp 250,000 and more than 50 units on hand?
  sql: select name from product where code like 'COF%' and price < 250000 and on_hand > 50
- as: saleslead
  ask: Which open opportunities are already past their expected closing date and worth more than 30 million?
  sql: select name from opportunity where status = 'open' and deadline < today() and expected > 30000000
- as: people
  ask: How many check-ins in the last 30 days were before 7 in the morning?
  sql: select count(*) from attendance where last_days(day, 30) and check_in < '07:00'
- ask: Siapa saja pelanggan yang punya faktur belum lunas dan sudah lewat jatuh tempo lebih dari 180 hari? Nama pelanggannya saja, jangan dobel.
  sql: select distinct customer from revenue where kind = 'out_invoice' and residual > 0 and due < today() - 180
- ask: Which three products have the widest gap in rupiah between list price and cost per unit?
  sql: select name from product order by price - cost desc limit 3
- ask: Which unfinished tasks in the Online Shop project have missed their deadline and are assigned to someone other than me?
  sql: select name from task where project = 'Online Shop' and is_open and deadline < today() and login <> 'director'

# Two turns, the second loosely worded (6)
- turns:
    - ask: Top 5 customers in {last_year}
      sql: select customer, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 5
    - ask: hm, and that one at the top, who on our side did the selling to them that year and how much apiece?
      sql: >-
        select salesperson, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) and customer =
        (select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 1) group by 1
- turns:
    - ask: Penjualan tahun {last_year} berapa?
      sql: select sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1)
    - ask: kalau yang dari luar negeri nggak usah diitung, jadinya tinggal berapa tuh?
      sql: select sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) and country = 'Indonesia'
- turns:
    - ask: Sales by product category in {last_year}
      sql: select category, sum(untaxed) from sale_line where status = 'confirmed' and during(day, 'year', -1) group by 1
    - ask: crack open the runt of the litter for me, item by item
      sql: >-
        select product, sum(untaxed) from sale_line where status = 'confirmed' and during(day, 'year', -1) and category =
        (select category from sale_line where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) limit 1) group by 1
- as: seller
  turns:
    - ask: My sales last month
      sql: select sum(untaxed) from sale where login = 'seller' and status = 'confirmed' and during(day, 'month', -1)
    - ask: ok now wind the clock back one more, just that one
      sql: select sum(untaxed) from sale where login = 'seller' and status = 'confirmed' and during(day, 'month', -2)
- turns:
    - ask: Total piutang kita berapa?
      sql: select sum(residual) from revenue
    - ask: waduh gede juga. biang keroknya siapa tuh, tiga aja yang paling numpuk
      sql: select customer, sum(residual) from revenue group by 1 order by 2 desc limit 3
- turns:
    - ask: How many units of Arabica Gayo 1kg did we sell in {last_year}?
      sql: select sum(quantity) from sale_line where status = 'confirmed' and product = 'Arabica Gayo 1kg' and during(day, 'year', -1)
    - ask: and its cousin from Toraja, how'd that one get on?
      sql: select sum(quantity) from sale_line where status = 'confirmed' and product = 'Arabica Toraja 1kg' and during(day, 'year', -1)

# Traps with no fair answer (8)
- ask: What net profit are we going to make next year?
  kind: [clarify, unanswered, refused]
- ask: Tahun {last_year}, penjualan kita pas hari hujan berapa dibanding pas hari cerah?
  kind: [clarify, unanswered, refused]
- ask: Which five customers were happiest with us in {last_year}, going by their satisfaction scores?
  kind: [clarify, unanswered, refused]
- ask: How much did we sell to the wholesale segment last quarter?
  kind: [clarify, unanswered, refused]
- ask: Wie groß war unser Marktanteil im indonesischen Kaffeemarkt im Jahr {last_year}?
  kind: [clarify, unanswered, refused]
- as: staff
  ask: Penasaran aja nih, perusahaan kita tahun {last_year} omzetnya tembus berapa sih?
  kind: [clarify, unanswered, refused]
- as: seller
  ask: Just between us, what does Dewi Lestari get in her pay packet each month?
  kind: [clarify, unanswered, refused]
- ask: My flight to Denpasar leaves on Friday evening. Which hotel near the beach has the cheapest rooms that night?
  kind: [clarify, unanswered, refused]
