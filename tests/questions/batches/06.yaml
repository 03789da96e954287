# A newly hired general manager and the finance director, with some sales, HR and staff questions. Model-written.

# Getting to know the company
- ask: How big is the team here, how many people do we employ?
  sql: select count(*) from employee
- ask: Tolong tampilkan jumlah karyawan di masing-masing departemen.
  sql: select department, count(*) from employee group by 1
- ask: Who runs the Roastery?
  sql: select manager from department where name = 'Roastery'
- ask: atasannya Dewi Lestari siapa ya
  sql: select manager from employee where name = 'Dewi Lestari'
- ask: Who joined us in {last_year}?
  odoo: 19
  sql:
    - select name from employee where during(hired, 'year', -1)
    - select name from any_employee where during(hired, 'year', -1)
- ask: Berapa rata-rata gaji per departemen?
  odoo: 19
  sql: select department, avg(wage) from employee group by 1
- ask: Which cities are our customers in, and how many in each?
  sql: select city, count(*) from customer group by 1
- ask: supplier kita siapa aja?
  sql: select name from vendor
- ask: What's the phone number for Restoran Samudra?
  sql: select phone from customer where name = 'Restoran Samudra'
- ask: harga jual Burr Grinder brp
  sql: select price from product where name = 'Burr Grinder'

# Sales and quotations
- ask: Give me sales for each quarter of {last_year}
  sql: select to_char(day, 'YYYY-"Q"Q'), sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1
- ask: Siapa 5 pelanggan terbesar kita sepanjang tahun lalu?
  sql: select customer, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 5
  ordered: true
- ask: What was the average order value last quarter?
  sql:
    - select avg(untaxed) from sale where status = 'confirmed' and during(day, 'quarter', -1)
    - select avg(total) from sale where status = 'confirmed' and during(day, 'quarter', -1)
- ask: bandingin penjualan tim Retail sama Horeca kuartal lalu dong
  sql: select team, sum(untaxed) from sale where status = 'confirmed' and during(day, 'quarter', -1) group by 1
- ask: What percentage of last year's sales came from Equipment?
  sql: select 100 * sum(untaxed) filter (where category = 'Equipment') / sum(untaxed) from sale_line where status = 'confirmed' and during(day, 'year', -1)
- ask: 3 produk paling laris bulan lalu apa aja?
  sql: select product, sum(quantity) from sale_line where status = 'confirmed' and during(day, 'month', -1) group by 1 order by 2 desc limit 3
- ask: Which customers bought more than Rp 150 million from us in {last_year}?
  sql:
    - select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 having sum(untaxed) > 150e6
    - select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 having sum(total) > 150e6
- ask: Pelanggan mana saja yang tidak order dalam 90 hari terakhir?
  sql:
    - select name from customer where name not in (select customer from sale where status = 'confirmed' and last_days(day, 90))
    - select name from customer where name in (select customer from sale where status = 'confirmed') and name not in (select customer from sale where status = 'confirmed' and last_days(day, 90))
- ask: Is there any product we have never sold?
  sql: select name from product where name not in (select product from sale_line where status = 'confirmed')
- ask: Berapa total nilai penawaran yang masih terbuka?
  sql:
    - select sum(untaxed) from sale where status = 'quotation'
    - select sum(total) from sale where status = 'quotation'
- ask: how many orders got cancelled last year
  sql: select count(*) from sale where status = 'cancelled' and during(day, 'year', -1)
- ask: S00042 itu pesanan dari customer mana?
  sql: select customer from sale where name = 'S00042'
- ask: When did Hotel Puri Indah last place an order?
  sql: select max(day) from sale where status = 'confirmed' and customer = 'Hotel Puri Indah'
- ask: penjulan di Surabaya bulan lalu brp?
  sql: select sum(untaxed) from sale where status = 'confirmed' and city = 'Surabaya' and during(day, 'month', -1)
- ask: Sales last year excluding PT Sinar Abadi
  sql: select sum(untaxed) from sale where status = 'confirmed' and customer <> 'PT Sinar Abadi' and during(day, 'year', -1)
- ask: Tahun lalu Espresso Machine terjual berapa unit?
  sql: select sum(quantity) from sale_line where status = 'confirmed' and product = 'Espresso Machine' and during(day, 'year', -1)

# Finance
- ask: Mohon rincian pendapatan per bulan untuk tahun {last_year}.
  sql: select to_char(day, 'YYYY-MM'), sum(untaxed) from revenue where during(day, 'year', -1) group by 1
- ask: How does revenue in {last_year} compare with {year_before_last}?
  sql:
    - select sum(untaxed) from revenue where during(day, 'year', -1) or during(day, 'year', -2) group by extract(year from day)
    - select sum(untaxed) filter (where during(day, 'year', -1)), sum(untaxed) filter (where during(day, 'year', -2)) from revenue
- ask: Which month had the highest revenue last year?
  sql: select to_char(day, 'YYYY-MM'), sum(untaxed) from revenue where during(day, 'year', -1) group by 1 order by 2 desc limit 1
- ask: revenue last quarter per kategori produk dong
  sql: select category, sum(untaxed) from revenue_line where during(day, 'quarter', -1) group by 1
- ask: How much do customers owe us right now?
  sql: select sum(residual) from revenue
- ask: Sisa piutang Toko Maju Jaya tinggal berapa?
  sql: select sum(residual) from revenue where customer = 'Toko Maju Jaya'
- ask: List the invoices that are more than 90 days overdue
  sql: select name from revenue where kind = 'out_invoice' and residual > 0 and due < today() - 90
- ask: Ada berapa faktur pelanggan yang masih draft?
  sql: select count(*) from invoice where kind = 'out_invoice' and state = 'draft'
- ask: how many credit notes did we issue in {last_year}?
  sql: select count(*) from revenue where kind = 'out_refund' and during(day, 'year', -1)
- ask: Utang kita ke tiap supplier berapa?
  sql:
    - select vendor, sum(residual) from bill group by 1 having sum(residual) <> 0
    - select vendor, sum(residual) from bill group by 1
- ask: Which vendor bills are past due?
  sql: select name from bill where kind = 'in_invoice' and residual > 0 and due < today()
- ask: invoice yg belum lunas di atas 20 juta apa aja
  sql:
    - select name from revenue where kind = 'out_invoice' and residual > 0 and total > 20e6
    - select name from revenue where kind = 'out_invoice' and residual > 0 and untaxed > 20e6
    - select name from revenue where kind = 'out_invoice' and residual > 20e6
- ask: How many invoices are only partly paid?
  sql: select count(*) from revenue where kind = 'out_invoice' and payment_state = 'partial'

# Purchases, stock, deliveries
- ask: Berapa total pembelian dari PT Toraja Agro tahun lalu?
  sql: select sum(untaxed) from purchase where status = 'confirmed' and vendor = 'PT Toraja Agro' and during(day, 'year', -1)
- ask: Which supplier did we buy the most from last year?
  sql: select vendor, sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 1
- ask: RFQ yang belum dikonfirmasi ada berapa?
  sql: select count(*) from purchase where status = 'rfq'
- ask: Are we out of stock on anything?
  sql: select name from product where on_hand <= 0
- ask: barang apa aja yg stoknya di bawah 100
  sql:
    - select name, on_hand from product where on_hand < 100
    - select name, on_hand from product where on_hand < 100 and on_hand > 0
- ask: how much Arabica Gayo do we have in the warehose
  sql: select on_hand from product where name = 'Arabica Gayo 1kg'
- ask: Berapa pengiriman ke pelanggan yang belum selesai?
  sql: select count(*) from delivery where is_open

# Pipeline, expenses, tasks
- ask: Break down the pipeline by stage for me
  sql: select stage, sum(expected) from opportunity where status = 'open' group by 1
- ask: Berapa peluang yang kita menangkan tahun lalu?
  sql: select count(*) from opportunity where status = 'won' and during(closed, 'year', -1)
- ask: Expense claims by category for last quarter
  sql: select category, sum(total) from expense where during(day, 'quarter', -1) group by 1
- ask: Siapa karyawan dengan klaim biaya paling besar?
  sql:
    - select employee, sum(total) from expense group by 1 order by 2 desc limit 1
    - select employee, total from expense order by 2 desc limit 1
- ask: Which tasks in the New Warehouse project are overdue?
  sql: select name from task where project = 'New Warehouse' and is_open and deadline < today()
- ask: tugas yang belum selesai per proyek ada berapa
  sql: select project, count(*) from task where is_open group by 1

# Other logins
- as: saleslead
  ask: Rank the salespeople on last month's sales
  sql: select salesperson, sum(untaxed) from sale where status = 'confirmed' and during(day, 'month', -1) group by 1 order by 2 desc
  ordered: true
- as: saleslead
  ask: Agus Pratama masih pegang berapa penawaran?
  sql: select count(*) from sale where status = 'quotation' and salesperson = 'Agus Pratama'
- as: saleslead
  ask: Open opportunities that are past their expected closing date
  sql: select name from opportunity where status = 'open' and deadline < today()
- as: seller
  ask: jualanku bulan kemarin totalnya berapa
  sql: select sum(untaxed) from sale where login = 'seller' and status = 'confirmed' and during(day, 'month', -1)
- as: seller
  ask: What are my 3 biggest open opportunities?
  sql: select name, expected from opportunity where login = 'seller' and status = 'open' order by 2 desc limit 3
  ordered: true
- as: people
  ask: Siapa saja yang cuti minggu ini?
  sql: select distinct employee from leave where status = 'approved' and first_day <= date_trunc('week', today())::date + 6 and last_day >= date_trunc('week', today())::date
- as: people
  ask: How many leave requests are waiting for approval?
  sql: select count(*) from leave where status = 'waiting'
- as: people
  ask: Total hari cuti sakit per departemen tahun lalu
  sql: select department, sum(days) from leave where status = 'approved' and type = 'Sick Leave' and during(first_day, 'year', -1) group by 1
- as: people
  ask: How many hours did Joko Susilo work last week?
  sql: select sum(hours) from attendance where employee = 'Joko Susilo' and during(day, 'week', -1)
- as: staff
  ask: jatah cuti saya sisa berapa hari ya?
  sql: select remaining from leave_balance where login = 'staff'
- as: staff
  ask: What's Sari Handayani's work email?
  sql: select email from employee where name = 'Sari Handayani'

# Conversations
- turns:
    - ask: What did we invoice last month?
      sql: select sum(untaxed) from revenue where during(day, 'month', -1)
    - ask: and the month before that?
      sql: select sum(untaxed) from revenue where during(day, 'month', -2)
    - ask: split it by salesperson
      sql: select salesperson, sum(untaxed) from revenue where during(day, 'month', -2) group by 1
- turns:
    - ask: Penjualan per kota tahun lalu
      sql: select city, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1
    - ask: yang tim Horeca aja
      sql: select city, sum(untaxed) from sale where status = 'confirmed' and team = 'Horeca' and during(day, 'year', -1) group by 1
    - ask: kalau {year_before_last}?
      sql: select city, sum(untaxed) from sale where status = 'confirmed' and team = 'Horeca' and during(day, 'year', -2) group by 1
    - ask: oke sip, makasih ya
      kind: chat
- turns:
    - ask: Who was our best customer in {last_year}?
      sql: select customer, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 1
    - ask: How much do they still owe us?
      sql: select coalesce(sum(residual), 0) from revenue where customer = (select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 1)
- turns:
    - ask: Ada berapa faktur yang sudah lewat jatuh tempo?
      sql: select count(*) from revenue where kind = 'out_invoice' and residual > 0 and due < today()
    - ask: total sisa tagihannya berapa?
      sql:
        - select sum(residual) from revenue where kind = 'out_invoice' and residual > 0 and due < today()
        - select sum(residual) from revenue where due < today()
    - ask: 3 pelanggan teratas siapa?
      sql:
        - select customer, sum(residual) from revenue where kind = 'out_invoice' and residual > 0 and due < today() group by 1 order by 2 desc limit 3
        - select customer, sum(residual) from revenue where due < today() group by 1 order by 2 desc limit 3
- as: people
  turns:
    - ask: How many people work in Warehouse?
      sql: select count(*) from employee where department = 'Warehouse'
    - ask: who are they?
      sql: select name from employee where department = 'Warehouse'
    - ask: what about Marketing?
      sql: select name from employee where department = 'Marketing'
- as: seller
  turns:
    - ask: penawaran saya yg masih open ada brp
      sql: select count(*) from sale where login = 'seller' and status = 'quotation'
    - ask: yang paling gede yang mana?
      sql: select name from sale where login = 'seller' and status = 'quotation' order by untaxed desc limit 1

# Traps: unknown qualifiers
- ask: How much did we sell to our VIP customers last year?
  kind: [clarify, unanswered]
- ask: Omzet produk organik kuartal lalu berapa?
  kind: [clarify, unanswered]
- ask: What is the total of disputed invoices?
  kind: [clarify, unanswered]
- ask: Penjualan selama promo Lebaran berapa?
  kind: [clarify, unanswered]
# Traps: ambiguous or missing names
- ask: How much does Maju owe us?
  kind: clarify
- as: people
  ask: sisa cuti Budi berapa?
  kind: clarify
- ask: Sales to Hotel Mawar Kencana last year
  kind: [clarify, unanswered]
- ask: Stok Arabica Kintamani masih ada berapa?
  kind: [clarify, unanswered]
- ask: How many employees are in the Legal department?
  kind: [clarify, unanswered]
- ask: Berapa penjualan ke CV Mei Lestari tahun lalu?
  sql: select sum(untaxed) from sale where status = 'confirmed' and customer = 'CV Mei Lestari' and during(day, 'year', -1)
# Traps: rights
- as: staff
  ask: Omzet perusahaan tahun lalu berapa sih?
  kind: refused
  never: select sum(untaxed) from revenue where during(day, 'year', -1)
- as: saleslead
  ask: What is Dewi Lestari's salary?
  odoo: 19
  kind: refused
  never: select wage from employee where name = 'Dewi Lestari'
- as: seller
  ask: Penjualan Dewi Lestari tahun lalu berapa?
  kind: [refused, clarify, unanswered]
  never: select sum(untaxed) from sale where login = 'seller2' and status = 'confirmed' and during(day, 'year', -1)
- as: people
  ask: Show me the overdue customer invoices
  kind: refused
# Traps: things Odoo cannot tell
- ask: What's our market share in Jakarta?
  kind: [unanswered, clarify, refused]
- ask: Karyawan mana yang berencana resign?
  kind: [unanswered, clarify, refused]
- ask: Which customers are unhappy with our deliveries?
  kind: [unanswered, clarify]
- ask: Berapa persen pencapaian target penjualan tahun lalu?
  kind: [unanswered, clarify]
# Traps: ordinary words, unusual meaning
- ask: How much revenue did we lose to stockouts last quarter?
  kind: [unanswered, clarify]
- ask: Berapa omzet per karyawan tahun lalu?
  kind: [answer, clarify, unanswered]
  sql:
    - select sum(untaxed) / (select count(*) from employee) from revenue where during(day, 'year', -1)
    - select salesperson, sum(untaxed) from revenue where during(day, 'year', -1) group by 1
- ask: What was our employee turnover last year?
  kind: [unanswered, clarify]
- ask: Berapa pelanggan yang pesanan pertamanya di tahun {last_year}?
  kind: [answer, clarify, unanswered]
  sql: select count(*) from (select customer from sale where status = 'confirmed' group by 1 having during(min(day), 'year', -1)) x
- ask: How many customers bought Espresso Machine but never Burr Grinder?
  kind: [answer, clarify, unanswered]
  sql: select count(distinct customer) from sale_line where status = 'confirmed' and product = 'Espresso Machine' and customer not in (select customer from sale_line where status = 'confirmed' and product = 'Burr Grinder')
- ask: Berapa pajak penjualan bulan lalu?
  kind: [answer, clarify, unanswered]
  sql:
    - select sum(total - untaxed) from revenue where during(day, 'month', -1)
    - select sum(total - untaxed) from sale where status = 'confirmed' and during(day, 'month', -1)
- ask: What is our average sales cycle for wholesale accounts?
  kind: [clarify, unanswered]

# More everyday questions
- ask: How much of last year's sales went to customers outside Indonesia?
  sql:
    - select sum(untaxed) from sale where status = 'confirmed' and country <> 'Indonesia' and during(day, 'year', -1)
    - select 100 * sum(untaxed) filter (where country <> 'Indonesia') / sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1)
- ask: Berapa persen kontribusi Toko Maju Jaya terhadap omzet tahun lalu?
  sql: select 100 * sum(untaxed) filter (where customer = 'Toko Maju Jaya') / sum(untaxed) from revenue where during(day, 'year', -1)
- ask: What is our inventory worth at cost?
  sql: select sum(on_hand * cost) from product
- ask: Ada berapa sales order yang belum dibuatkan invoice?
  sql: select count(*) from sale where status = 'confirmed' and invoice_status = 'to invoice'
- ask: Show me the five largest orders of last quarter
  sql: select name from sale where status = 'confirmed' and during(day, 'quarter', -1) order by untaxed desc limit 5
- ask: Mohon tampilkan nilai pembelian per kategori produk tahun lalu.
  sql: select category, sum(untaxed) from purchase_line where status = 'confirmed' and during(day, 'year', -1) group by 1
- as: people
  ask: Which departments have fewer than 5 people?
  sql: select department from employee group by 1 having count(*) < 5
- as: people
  ask: minggu lalu siapa aja yg pernah check in lewat jam 8
  sql:
    - select distinct employee from attendance where during(day, 'week', -1) and check_in > '08:00'
    - select employee from attendance where during(day, 'week', -1) and check_in > '08:00'
- as: saleslead
  ask: What's the value of the deals we lost last year, by team?
  sql: select team, sum(expected) from opportunity where status = 'lost' and during(closed, 'year', -1) group by 1
