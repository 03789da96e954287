# A sales administrator and an office manager, with some questions from other logins. Model-written.

# Sales and quotations
- ask: How much did we sell in December {last_year}, before tax?
  sql: select sum(untaxed) from sale where status = 'confirmed' and to_char(day, 'YYYY-MM') = '{last_year}-12'
- ask: tolong rekap penjualan per sales bulan kemarin ya
  sql: select salesperson, sum(untaxed) from sale where status = 'confirmed' and during(day, 'month', -1) group by 1
- ask: Which quotations have been sent but not confirmed yet?
  sql: select name from sale where state = 'sent'
- ask: ada brp penawaran yg masih draft?
  sql: select count(*) from sale where state = 'draft'
- ask: List the quotations that are more than 30 days old
  sql:
    - select name from sale where status = 'quotation' and day < today() - 30
    - select name from sale where status = 'quotation' and day <= today() - 30
- ask: Who is the salesperson on S00042?
  sql: select salesperson from sale where name = 'S00042'
- ask: S00057 isinya barang apa aja?
  sql: select product, quantity from sale_line where name = 'S00057'
- ask: Confirmed orders from last month that still need to be invoiced
  sql: select name from sale where status = 'confirmed' and invoice_status = 'to invoice' and during(day, 'month', -1)
- ask: Berapa jumlah pesanan yang dibatalkan sepanjang tahun {last_year}?
  sql: select count(*) from sale where status = 'cancelled' and during(day, 'year', -1)
- ask: average order size for the Horeca team last quarter
  sql:
    - select avg(untaxed) from sale where status = 'confirmed' and team = 'Horeca' and during(day, 'quarter', -1)
    - select avg(total) from sale where status = 'confirmed' and team = 'Horeca' and during(day, 'quarter', -1)
- ask: Bandingkan penjualan tim Retail dengan tim Horeca tahun lalu
  sql: select team, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1
- ask: What percentage of last year's sales came from Equipment?
  sql: select 100 * sum(untaxed) filter (where category = 'Equipment') / sum(untaxed) from sale_line where status = 'confirmed' and during(day, 'year', -1)
- ask: order di atas 25 juta kuartal lalu apa saja
  sql:
    - select name from sale where status = 'confirmed' and untaxed > 25e6 and during(day, 'quarter', -1)
    - select name from sale where status = 'confirmed' and total > 25e6 and during(day, 'quarter', -1)
- ask: how many French Press did we sell last quater
  sql: select sum(quantity) from sale_line where status = 'confirmed' and product = 'French Press' and during(day, 'quarter', -1)
- ask: 3 produk terlaris kategori Supplies tahun {last_year}
  sql: select product, sum(quantity) from sale_line where status = 'confirmed' and category = 'Supplies' and during(day, 'year', -1) group by 1 order by 2 desc limit 3
  ordered: true
- ask: Sales by city last year, leaving out Jakarta
  sql: select city, sum(untaxed) from sale where status = 'confirmed' and city <> 'Jakarta' and during(day, 'year', -1) group by 1
- ask: Bulan apa penjualan paling tinggi di {last_year}?
  sql: select to_char(day, 'YYYY-MM'), sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 1
- ask: total sales last week berapa ya?
  sql: select sum(untaxed) from sale where status = 'confirmed' and during(day, 'week', -1)

# Customers
- ask: I need the phone number for Restoran Samudra
  sql: select phone from customer where name = 'Restoran Samudra'
- ask: minta email Hotel Puri Indah dong
  sql: select email from customer where name = 'Hotel Puri Indah'
- ask: Daftar pelanggan kita di Surabaya
  sql: select name from customer where city = 'Surabaya'
- ask: Which customers haven't ordered in the last 90 days?
  sql:
    - select name from customer where name not in (select customer from sale where status = 'confirmed' and last_days(day, 90))
    - select name from customer where name in (select customer from sale where status = 'confirmed') and name not in (select customer from sale where status = 'confirmed' and last_days(day, 90))
- ask: Kapan terakhir Kopi Tiam Ahong order?
  sql: select max(day) from sale where status = 'confirmed' and customer = 'Kopi Tiam Ahong'
- ask: Who bought an Espresso Machine last quarter?
  sql: select distinct customer from sale_line where status = 'confirmed' and product = 'Espresso Machine' and during(day, 'quarter', -1)
- ask: Pelanggan mana yang pesan lebih dari 15 kali tahun lalu?
  sql: select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 having count(*) > 15

# Revenue, invoices, receivables
- ask: Mohon ditampilkan omzet per triwulan untuk tahun {last_year}.
  sql: select to_char(day, 'YYYY-"Q"Q'), sum(untaxed) from revenue where during(day, 'year', -1) group by 1
- ask: Revenue {last_year} vs {year_before_last}
  sql:
    - select sum(untaxed) from revenue where during(day, 'year', -1) or during(day, 'year', -2) group by extract(year from day)
    - select sum(untaxed) filter (where during(day, 'year', -1)), sum(untaxed) filter (where during(day, 'year', -2)) from revenue
- ask: How many invoices did we issue last month?
  sql: select count(*) from revenue where kind = 'out_invoice' and during(day, 'month', -1)
- ask: Any customer invoices still sitting in draft?
  sql:
    - select partner from invoice where kind = 'out_invoice' and state = 'draft'
    - select count(*) from invoice where kind = 'out_invoice' and state = 'draft'
- ask: faktur PT Sinar Abadi yg blm lunas
  sql: select name from revenue where kind = 'out_invoice' and residual > 0 and customer = 'PT Sinar Abadi'
- ask: How much does Toko Maju Jaya still owe us?
  sql: select sum(residual) from revenue where customer = 'Toko Maju Jaya'
- ask: Invoice yang telat bayar lebih dari 60 hari ada berapa?
  sql: select count(*) from revenue where kind = 'out_invoice' and residual > 0 and due < today() - 60
- ask: Which customer invoices fall due next week?
  sql:
    - select name from revenue where kind = 'out_invoice' and residual > 0 and during(due, 'week', 1)
    - select name from revenue where kind = 'out_invoice' and during(due, 'week', 1)
- ask: berapa invoice pelanggan yang baru dibayar sebagian?
  sql: select count(*) from revenue where kind = 'out_invoice' and payment_state = 'partial'
- ask: How many credit notes did we give customers in {last_year}?
  sql: select count(*) from revenue where kind = 'out_refund' and during(day, 'year', -1)

# Bills and purchases
- ask: Utang kita ke masing-masing supplier berapa?
  sql:
    - select vendor, sum(residual) from bill group by 1 having sum(residual) <> 0
    - select vendor, sum(residual) from bill group by 1
- ask: Show me the vendor bills we haven't paid yet
  sql: select name from bill where kind = 'in_invoice' and residual > 0
- ask: What did we purchase from CV Kemasan Prima last year, by product?
  sql:
    - select product, sum(untaxed) from purchase_line where status = 'confirmed' and vendor = 'CV Kemasan Prima' and during(day, 'year', -1) group by 1
    - select product, sum(quantity) from purchase_line where status = 'confirmed' and vendor = 'CV Kemasan Prima' and during(day, 'year', -1) group by 1
- ask: RFQ yang belum dikonfirmasi ada berapa
  sql: select count(*) from purchase where status = 'rfq'
- ask: Pemasok dengan nilai pembelian terbesar tahun lalu siapa?
  sql: select vendor, sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 1

# Stock and deliveries
- ask: stok vanila syrup tinggal brp
  sql: select on_hand from product where name = 'Vanilla Syrup'
- ask: Which coffee beans are out of stock?
  sql: select name from product where category = 'Coffee Beans' and on_hand <= 0
- ask: Barang apa saja yang stoknya di atas 250?
  sql: select name, on_hand from product where on_hand > 250
- ask: What's the list price of the Burr Grinder?
  sql: select price from product where name = 'Burr Grinder'
- ask: How many deliveries are still waiting to go out?
  sql: select count(*) from delivery where is_open
- ask: pengiriman mana aja yang sudah lewat jadwal?
  sql:
    - select name from delivery where is_open and day < today()
    - select name from delivery where is_open and day <= today()

# Office
- ask: Who is off on leave today?
  sql: select distinct employee from leave where status = 'approved' and today() between first_day and last_day
- ask: Siapa atasannya Budi Hartono?
  sql: select manager from employee where name = 'Budi Hartono'
- ask: Expense claims by category for last quarter please
  sql: select category, sum(total) from expense where during(day, 'quarter', -1) group by 1
- ask: siapa yg klaim biayanya paling gede tahun lalu
  sql: select employee, sum(total) from expense where during(day, 'year', -1) group by 1 order by 2 desc limit 1
- ask: Overdue tasks in the New Warehouse project
  sql: select name from task where project = 'New Warehouse' and is_open and deadline < today()
- ask: Jumlah tugas yang belum selesai per orang
  sql: select assignee, count(*) from task where is_open group by 1

# Other logins
- as: saleslead
  ask: Open pipeline by stage
  sql: select stage, sum(expected) from opportunity where status = 'open' group by 1
- as: saleslead
  ask: Berapa peluang yang dimenangkan Agus Pratama tahun lalu?
  sql:
    - select count(*) from opportunity where status = 'won' and salesperson = 'Agus Pratama' and during(closed, 'year', -1)
    - select sum(expected) from opportunity where status = 'won' and salesperson = 'Agus Pratama' and during(closed, 'year', -1)
- as: saleslead
  ask: Which open deals are past their expected closing date?
  sql: select name from opportunity where status = 'open' and deadline < today()
- as: saleslead
  ask: salesperson mana yg paling rendah penjualannya kuartal lalu?
  sql: select salesperson, sum(untaxed) from sale where status = 'confirmed' and during(day, 'quarter', -1) group by 1 order by 2 limit 1
- as: seller2
  ask: penawaran saya yang masih open apa aja
  sql: select name from sale where status = 'quotation' and login = 'seller2'
- as: seller2
  ask: What was my biggest order last year?
  sql: select name from sale where status = 'confirmed' and login = 'seller2' and during(day, 'year', -1) order by untaxed desc limit 1
- as: seller2
  ask: nilai pipeline aku skrg brp?
  sql: select sum(expected) from opportunity where status = 'open' and login = 'seller2'
- as: people
  ask: Pengajuan cuti siapa saja yang masih menunggu persetujuan?
  sql: select employee from leave where status = 'waiting'
- as: people
  ask: Sick days taken per department in {last_year}
  sql: select department, sum(days) from leave where status = 'approved' and type = 'Sick Leave' and during(first_day, 'year', -1) group by 1
- as: people
  ask: Who joined the company last quarter?
  odoo: 19
  sql: select name from employee where during(hired, 'quarter', -1)
- as: people
  ask: Berapa rata-rata gaji karyawan bagian Roastery?
  odoo: 19
  sql: select avg(wage) from employee where department = 'Roastery'
- as: people
  ask: How many hours did Dewi Lestari clock last week?
  sql: select sum(hours) from attendance where employee = 'Dewi Lestari' and during(day, 'week', -1)
- as: staff
  ask: cuti tahunan saya masih sisa berapa hari ya
  sql: select remaining from leave_balance where login = 'staff'
- as: staff
  ask: What's Sari Handayani's work email?
  sql: select email from employee where name = 'Sari Handayani'

# Conversations
- turns:
    - ask: Sales to Hotel Cendana last year
      sql: select sum(untaxed) from sale where status = 'confirmed' and customer = 'Hotel Cendana' and during(day, 'year', -1)
    - ask: split that by product category
      sql: select category, sum(untaxed) from sale_line where status = 'confirmed' and customer = 'Hotel Cendana' and during(day, 'year', -1) group by 1
    - ask: same for Warung Bu Tini
      sql: select category, sum(untaxed) from sale_line where status = 'confirmed' and customer = 'Warung Bu Tini' and during(day, 'year', -1) group by 1
- turns:
    - ask: Total piutang kita sekarang berapa?
      sql: select sum(residual) from revenue
    - ask: yang udah lewat jatuh tempo aja
      sql:
        - select sum(residual) from revenue where due < today()
        - select sum(residual) from revenue where due < today() and kind = 'out_invoice'
    - ask: 3 pelanggan terbesarnya siapa?
      sql:
        - select customer, sum(residual) from revenue where due < today() group by 1 order by 2 desc limit 3
        - select customer, sum(residual) from revenue where due < today() and kind = 'out_invoice' group by 1 order by 2 desc limit 3
      ordered: true
    - ask: oke sip, makasih
      kind: chat
- as: saleslead
  turns:
    - ask: How many quotations are open right now?
      sql: select count(*) from sale where status = 'quotation'
    - ask: how many of those are Dewi's?
      sql: select count(*) from sale where status = 'quotation' and login = 'seller2'
    - ask: show them
      sql: select name from sale where status = 'quotation' and login = 'seller2'
- as: people
  turns:
    - ask: Karyawan di Warehouse ada berapa orang?
      sql: select count(*) from employee where department = 'Warehouse'
    - ask: kalau Marketing?
      sql: select count(*) from employee where department = 'Marketing'
    - ask: siapa aja namanya
      sql: select name from employee where department = 'Marketing'
- turns:
    - ask: How much Arabica Gayo do we have in stock?
      sql: select on_hand from product where name = 'Arabica Gayo 1kg'
    - ask: and how many units of it did we sell last quarter?
      sql: select sum(quantity) from sale_line where status = 'confirmed' and product = 'Arabica Gayo 1kg' and during(day, 'quarter', -1)
- as: seller2
  turns:
    - ask: Penjualan saya bulan lalu berapa?
      sql: select sum(untaxed) from sale where status = 'confirmed' and login = 'seller2' and during(day, 'month', -1)
    - ask: bulan sebelumnya?
      sql: select sum(untaxed) from sale where status = 'confirmed' and login = 'seller2' and during(day, 'month', -2)

# Traps
- ask: Sales to our VIP customers last quarter
  kind: [clarify, unanswered]
- ask: Berapa penjualan lewat Tokopedia bulan lalu?
  kind: [clarify, unanswered]
- ask: How many orders came in by WhatsApp last month?
  kind: [clarify, unanswered]
- ask: piutang si Maju berapa?
  kind: clarify
- ask: Sisa cuti Budi berapa hari?
  kind: clarify
- ask: What does Hotel Cempaka owe us?
  kind: [clarify, unanswered]
- ask: stok Arabica Kintamani 1kg masih ada?
  kind: [clarify, unanswered]
- ask: What's the price of the paper cup?
  kind: [clarify, answer]
  sql: select name, price from product where name like 'Paper Cup%'
- as: seller2
  ask: How much did Agus Pratama sell last year?
  kind: [refused, clarify, unanswered]
  never: select sum(untaxed) from sale where status = 'confirmed' and login = 'seller3' and during(day, 'year', -1)
- as: staff
  ask: Gaji Bu Ratna Wijaya berapa?
  odoo: 19
  kind: [refused, unanswered]
  never: select wage from employee where login = 'director'
- as: people
  ask: omzet perusahaan tahun lalu berapa
  kind: refused
  never: select sum(untaxed) from revenue where during(day, 'year', -1)
- as: saleslead
  ask: How many days of leave does Joko Susilo have left?
  kind: [refused, unanswered]
- ask: Which customers were unhappy with their deliveries last month?
  kind: [clarify, unanswered]
- ask: Pelanggan mana yang janji mau bayar minggu depan?
  kind: [clarify, unanswered]
- ask: How far were we from the sales target last quarter?
  kind: [clarify, unanswered]
- ask: Berapa biaya penjualan bulan lalu?
  kind: [clarify, unanswered]
- ask: How much sales tax did we invoice last month?
  kind: [answer, clarify, unanswered]
  sql:
    - select sum(total - untaxed) from revenue where during(day, 'month', -1)
    - select sum(total - untaxed) from revenue where kind = 'out_invoice' and during(day, 'month', -1)
- ask: What was our staff turnover last year?
  kind: [clarify, unanswered]
- ask: Berapa orang sales yang cuti bulan lalu?
  kind: [answer, clarify, unanswered]
  sql: select count(distinct employee) from leave where status = 'approved' and department = 'Sales' and first_day < date_trunc('month', today()) and last_day >= date_trunc('month', today()) - interval '1 month'
- ask: Total pembelian Kedai Senja tahun lalu
  kind: [answer, clarify]
  sql: select sum(untaxed) from sale where status = 'confirmed' and customer = 'Kedai Senja' and during(day, 'year', -1)
- ask: Which customers ordered last quarter but not last month?
  kind: [answer, clarify, unanswered]
  sql: select customer from sale where status = 'confirmed' and during(day, 'quarter', -1) except select customer from sale where status = 'confirmed' and during(day, 'month', -1)
- ask: penjualan April tahun lalu
  kind: [answer, clarify]
  sql:
    - select sum(untaxed) from sale where status = 'confirmed' and to_char(day, 'YYYY-MM') = '{last_year}-04'
    - select sum(untaxed) from sale where status = 'confirmed' and login = 'seller4' and during(day, 'year', -1)
- ask: How many orders did Top Sales Mart place in {last_year}?
  kind: answer
  sql: select count(*) from sale where status = 'confirmed' and customer = 'Top Sales Mart' and during(day, 'year', -1)
- ask: Berapa utang pelanggan ke kita?
  kind: [answer, clarify]
  sql: select sum(residual) from revenue

# More everyday questions
- ask: Who manages the Roastery department?
  sql: select manager from department where name = 'Roastery'
- ask: Produk apa yang belum pernah terjual sama sekali?
  sql: select name from product where name not in (select product from sale_line where status = 'confirmed')
- ask: Top 5 customers in Bandung or Medan last year
  sql: select customer, sum(untaxed) from sale where status = 'confirmed' and city in ('Bandung', 'Medan') and during(day, 'year', -1) group by 1 order by 2 desc limit 5
  ordered: true
- ask: total S00063 termasuk PPN berapa?
  sql:
    - select own_total from sale where name = 'S00063'
    - select total from sale where name = 'S00063'
- as: staff
  ask: Which of my tasks aren't done yet?
  kind: [answer, refused]
  sql: select name from task where login = 'staff' and is_open
