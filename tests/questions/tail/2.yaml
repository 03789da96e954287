# The long tail: 58 cases, written from the views and the sample company only.

# Conversational or roundabout (16)
- ask: The bank manager is dropping by and he always opens with the same thing, so what was our top line for {last_year}, going by what we actually billed?
  sql: select sum(untaxed) from revenue where during(day, 'year', -1)
- ask: I've got an hour free to get on the phone and lean on people. Which five accounts are sitting on the most of our money past the day they were meant to cough up?
  sql:
    - select customer, sum(residual) from revenue where kind = 'out_invoice' and residual > 0 and due < today() group by 1 order by 2 desc limit 5
    - select customer, sum(residual) from revenue where residual <> 0 and due < today() group by 1 order by 2 desc limit 5
- ask: Suppose I wanted to wipe the slate clean with every supplier this afternoon. How big a cheque would I be writing, all told?
  sql: select sum(residual) from bill
- ask: Just walked through the warehouse and saw a couple of bare shelves. Which of our coffee beans are we clean out of?
  sql: select name from product where category = 'Coffee Beans' and on_hand <= 0
- ask: We're handing out a trophy at the staff dinner. Who was our rainmaker in {last_year}, the rep who got the most order value signed?
  sql: select salesperson, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 1
- ask: Let's talk about the ones that got away. What were the deals that slipped through our fingers in {last_year} supposed to be worth, altogether?
  sql: select sum(expected) from opportunity where status = 'lost' and during(closed, 'year', -1)
- ask: The auditor keeps going on about our trade debtors. Never mind the rest, how deep in the hole is Toko Maju Jaya with us?
  sql: select sum(residual) from revenue where customer = 'Toko Maju Jaya'
- as: people
  ask: I'm ordering new aprons, one for each pair of hands in the roastery, and I don't want any spares. How many do I order?
  sql: select count(*) from employee where department = 'Roastery'
- as: seller
  ask: Before I start counting my chickens, how much have I got out there in offers that customers haven't said yes or no to yet? Quotes, I mean, drafts too.
  sql:
    - select sum(untaxed) from sale where login = 'seller' and status = 'quotation'
    - select sum(total) from sale where login = 'seller' and status = 'quotation'
- ask: Kas lagi seret nih, pusing saya. Duit kita yang masih nyangkut di pelanggan dan udah kelewat tanggal janji bayarnya, semuanya ada berapa sih?
  sql:
    - select sum(residual) from revenue where kind = 'out_invoice' and residual > 0 and due < today()
    - select sum(residual) from revenue where due < today()
- ask: Mau nego harga nih sama tempat kulakan. Sepanjang {last_year} kita paling banyak kulakan ke siapa, dan habis berapa di situ?
  sql:
    - select vendor, sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 1
    - select vendor, sum(untaxed) from bill where during(day, 'year', -1) group by 1 order by 2 desc limit 1
- ask: Buat bahan brosur, tiga barang apa yang tahun kemarin larisnya kayak kacang goreng? Hitung dari banyaknya yang laku ya, bukan duitnya.
  sql: select product, sum(quantity) from sale_line where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 3
- as: staff
  ask: Ibu di kampung nanyain terus kapan saya mudik. Jatah libur tahunan saya yang belum kepakai tinggal berapa hari ya?
  sql: select remaining from leave_balance where login = 'staff'
- ask: Anak-anak lapangan sering nombok dulu buat isi tangki terus diklaim ke kantor. Klaim yang model begitu, dari awal sampai sekarang, sudah berapa rupiah?
  sql: select sum(total) from expense where category = 'Fuel'
- as: people
  ask: Ada yang ngedumel katanya pengajuan liburnya digantung, di-ACC nggak, ditolak juga nggak. Siapa aja sih yang nasibnya masih begitu?
  sql:
    - select distinct employee from leave where status = 'waiting'
    - select employee from leave where status = 'waiting'
- ask: The contractor swears the hold-up is on our side. On the New Warehouse job, how many to-dos have blown their deadline and still aren't ticked off?
  sql: select count(*) from task where project = 'New Warehouse' and is_open and deadline < today()

# Other languages (10)
- ask: Mi dici quanto abbiamo fatturato l'anno scorso, al netto dell'IVA e delle note di credito, trimestre per trimestre?
  sql: select sum(untaxed) from revenue where during(day, 'year', -1) group by date_trunc('quarter', day) order by date_trunc('quarter', day)
- ask: ¿A qué proveedores les debemos dinero todavía y cuánto a cada uno?
  sql: select vendor, sum(residual) from bill group by 1 having sum(residual) <> 0
- ask: Wie viele Leute sind derzeit in den einzelnen Abteilungen beschäftigt?
  sql: select department, count(*) from employee group by 1
- ask: Punten, sabaraha sésa Arabica Gayo nu aya kénéh di gudang ayeuna?
  sql: select on_hand from product where name = 'Arabica Gayo 1kg'
- ask: 按已确认的销售订单金额算，去年排名前三的客户是谁？各是多少？
  sql: select customer, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 3
  ordered: true
- as: saleslead
  ask: Geçen ay her satış temsilcisi kaç tane onaylanmış sipariş aldı?
  sql: select salesperson, count(*) from sale where status = 'confirmed' and during(day, 'month', -1) group by 1
- ask: Năm ngoái công ty mình đã đặt mua hàng của PT Toraja Agro tổng cộng bao nhiêu tiền, chưa tính thuế?
  sql: select sum(untaxed) from purchase where status = 'confirmed' and vendor = 'PT Toraja Agro' and during(day, 'year', -1)
- ask: Combien de factures clients sont échues et toujours pas soldées ?
  sql: select count(*) from revenue where kind = 'out_invoice' and residual > 0 and due < today()
- ask: Nyuwun sewu, langganan kita ingkang wonten ing kitha Surabaya punika sinten kemawon?
  sql: select name from customer where city = 'Surabaya'
- ask: 昨年、エスプレッソマシンは何台売れましたか？
  sql: select sum(quantity) from sale_line where status = 'confirmed' and product = 'Espresso Machine' and during(day, 'year', -1)

# Two steps or a nested condition (12)
- ask: Take whichever customer ordered the most by value in {last_year}. How much do they still owe us?
  sql: select sum(residual) from revenue where customer = (select customer from sale where status = 'confirmed'
       and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 1)
- ask: Which customers have at some point ordered an Espresso Machine from us but never a Burr Grinder?
  sql:
    - select customer from sale_line where status = 'confirmed' and product = 'Espresso Machine'
      except select customer from sale_line where status = 'confirmed' and product = 'Burr Grinder'
    - select customer from sale_line where status = 'confirmed' and product = 'Espresso Machine' and customer in (select name from customer)
      except select customer from sale_line where status = 'confirmed' and product = 'Burr Grinder'
- ask: I want to put some accounts on stop. Who has an invoice more than 90 days past due and still got a new order confirmed in the last 30 days?
  sql: select customer from revenue where kind = 'out_invoice' and residual > 0 and due < today() - 90
       intersect select customer from sale where status = 'confirmed' and last_days(day, 30)
- ask: For the products that have run out of stock, how many units of each did we sell in {last_year}?
  sql: select product, sum(quantity) from sale_line where status = 'confirmed' and during(day, 'year', -1)
       and product in (select name from product where on_hand <= 0) group by 1
- ask: Pemasok yang nilai pembeliannya paling besar di {last_year}, barang apa saja yang kita beli dari dia tahun itu dan berapa unit masing-masing?
  sql: select product, sum(quantity) from purchase_line where status = 'confirmed' and during(day, 'year', -1) and vendor =
       (select vendor from purchase where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 1) group by 1
- ask: Who heads the department that has the most people in it?
  sql: select manager from department where name = (select department from employee group by 1 order by count(*) desc limit 1)
- ask: Find our best month of {last_year} by revenue, then show me the three customers who brought in the most revenue in that month.
  sql: select customer, sum(untaxed) from revenue where date_trunc('month', day) = (select date_trunc('month', day) from revenue
       where during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 1) group by 1 order by 2 desc limit 3
- ask: Which products have less on the shelf right now than we sold of them in the last 90 days?
  sql: select p.name from product p where p.on_hand < (select sum(quantity) from sale_line l where l.product = p.name
       and status = 'confirmed' and last_days(day, 90))
- ask: How many of the confirmed orders of {last_year} were worth more than twice that year's average order, before tax?
  sql: select count(*) from sale where status = 'confirmed' and during(day, 'year', -1)
       and untaxed > 2 * (select avg(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1))
- ask: Dari lima pelanggan dengan penjualan terbesar di {year_before_last}, siapa saja yang nilai pesanannya malah turun di {last_year}?
  sql: select customer from (select customer, sum(untaxed) v from sale where status = 'confirmed' and during(day, 'year', -2)
       group by 1 order by 2 desc limit 5) t where v > (select coalesce(sum(untaxed), 0) from sale s
       where s.customer = t.customer and status = 'confirmed' and during(day, 'year', -1))
- ask: The employee who has claimed the most in expenses overall, what did that money go on? Split it by type of expense.
  sql: select category, sum(total) from expense where employee = (select employee from expense group by 1 order by sum(total) desc limit 1) group by 1
- ask: How much of our open pipeline, in rupiah, is with customers who have an unpaid invoice more than 60 days overdue?
  sql: select sum(expected) from opportunity where status = 'open' and customer in
       (select customer from revenue where kind = 'out_invoice' and residual > 0 and due < today() - 60)

# Less common attributes and combinations of filters (8)
- ask: How many customer invoices dated {last_year} are only part-paid, and how much is left to collect on those?
  sql: select count(*), sum(residual) from revenue where kind = 'out_invoice' and payment_state = 'partial' and during(day, 'year', -1)
- ask: How many confirmed orders in {last_year} were priced in US dollars, per customer country?
  sql: select country, count(*) from sale where status = 'confirmed' and currency = 'USD' and during(day, 'year', -1) group by 1
- ask: Produk mana saja yang kode internalnya berawalan SUP dan harga jualnya di bawah 50 ribu? Tampilkan stoknya juga.
  sql: select name, on_hand from product where code like 'SUP%' and price < 50000
- as: saleslead
  ask: How many orders did the Horeca team confirm in {last_year} with an order date on a Saturday or Sunday, for customers in Bandung or Denpasar?
  sql: select count(*) from sale where status = 'confirmed' and team = 'Horeca' and city in ('Bandung', 'Denpasar')
       and extract(isodow from day) > 5 and during(day, 'year', -1)
- ask: List the deals worth over 30 million that are still open although their expected closing date has already gone by.
  sql: select name, expected from opportunity where status = 'open' and expected > 30000000 and deadline < today()
- ask: Siapa saja mantan karyawan dari bagian Warehouse atau Roastery yang datanya sudah diarsipkan?
  sql: select name from any_employee where not active and department in ('Warehouse', 'Roastery')
- ask: Which three products in the Coffee Beans category have the widest gap in rupiah between list price and cost, and how big is it?
  sql: select name, price - cost from product where category = 'Coffee Beans' order by 2 desc limit 3
- ask: What did the credit notes we issued to customers in Jakarta or Medan come to in {last_year}, before tax?
  sql:
    - select -sum(untaxed) from revenue where kind = 'out_refund' and city in ('Jakarta', 'Medan') and during(day, 'year', -1)
    - select sum(untaxed) from revenue where kind = 'out_refund' and city in ('Jakarta', 'Medan') and during(day, 'year', -1)

# Two turns, the second loosely worded (5)
- turns:
    - ask: Top 3 customers by sales in {last_year}
      sql: select customer, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 3
      ordered: true
    - ask: nice, and what's that lot still got on the tab with us, each?
      sql: select customer, sum(residual) from revenue where customer in (select customer from sale where status = 'confirmed'
           and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 3) group by 1
- turns:
    - ask: Total pembelian tahun {last_year} berapa?
      sql: select sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -1)
    - ask: buset, lari ke kantong siapa aja tuh duit segitu?
      sql: select vendor, sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -1) group by 1
- as: seller
  turns:
    - ask: What were my sales last quarter?
      sql: select sum(untaxed) from sale where login = 'seller' and status = 'confirmed' and during(day, 'quarter', -1)
    - ask: hm. wind the clock back twelve months, what did it look like then?
      sql: select sum(untaxed) from sale where login = 'seller' and status = 'confirmed' and during(day, 'quarter', -5)
- as: people
  turns:
    - ask: How many days of leave were taken in {last_year}?
      sql: select sum(days) from leave where status = 'approved' and during(first_day, 'year', -1)
    - ask: and how much of that was folks being under the weather rather than off on their hols?
      sql: select sum(days) from leave where status = 'approved' and type = 'Sick Leave' and during(first_day, 'year', -1)
- turns:
    - ask: Sales by product category in {last_year}
      sql: select category, sum(untaxed) from sale_line where status = 'confirmed' and during(day, 'year', -1) group by 1
    - ask: crack open the runt of the litter for me, item by item
      sql: select product, sum(untaxed) from sale_line where status = 'confirmed' and during(day, 'year', -1) and category =
           (select category from sale_line where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) limit 1) group by 1

# Traps: no fair answer (7)
- ask: How happy were our hotel customers with us in {last_year}? Give me their average satisfaction survey score.
  kind: [clarify, unanswered, refused]
- ask: Toko sebelah jual Arabica Gayo berapa sekilonya? Saya mau tahu harga para pesaing kita.
  kind: [clarify, unanswered, refused]
- ask: How many kilos did we lose to shrinkage in the roaster last month, batch by batch?
  kind: [clarify, unanswered, refused]
- ask: Which of our roasters have a food-hygiene certificate that runs out in the next 60 days?
  kind: [clarify, unanswered, refused]
- as: staff
  ask: Penasaran aja nih, Bu Ratna tiap bulan bawa pulang berapa sih dari kantor?
  kind: [clarify, unanswered, refused]
- as: staff
  ask: The lads on the loading dock have a bet going. What did the firm pull in from invoicing customers in {last_year}?
  kind: [clarify, unanswered, refused]
- ask: My in-laws land in Denpasar on Friday. Where should I take them for a good seafood dinner?
  kind: [clarify, unanswered, refused]
