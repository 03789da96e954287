# An accountant, a purchasing officer, a warehouse supervisor and an HR officer, with a seller and a staff member. Model-written.

# Accountant
- ask: How much do our customers still owe us?
  sql: select sum(residual) from revenue
- ask: Tolong tampilkan omzet per kuartal tahun {last_year}
  sql: select to_char(day, 'YYYY-"Q"Q'), sum(untaxed) from revenue where during(day, 'year', -1) group by 1
- ask: 5 pelanggan dgn piutang paling gede siapa aja?
  sql: select customer, sum(residual) from revenue group by 1 order by 2 desc limit 5
  ordered: true
- ask: How many customer invoices are more than 60 days overdue?
  sql: select count(*) from revenue where kind = 'out_invoice' and residual > 0 and due < today() - 60
- ask: list the unpaid invoices for Sakura Beans pls
  sql: select name from revenue where kind = 'out_invoice' and residual > 0 and customer = 'Sakura Beans'
- ask: Ada berapa faktur penjualan yang masih draft?
  sql: select count(*) from invoice where kind = 'out_invoice' and state = 'draft'
- ask: How many credit notes did we issue in {last_year}?
  sql: select count(*) from revenue where kind = 'out_refund' and during(day, 'year', -1)
- ask: Compare revenue in {last_year} with {year_before_last}
  sql:
    - select sum(untaxed) from revenue where during(day, 'year', -1) or during(day, 'year', -2) group by extract(year from day)
    - select sum(untaxed) filter (where during(day, 'year', -1)), sum(untaxed) filter (where during(day, 'year', -2)) from revenue
- ask: rata2 nilai invoice bulan lalu brp
  sql:
    - select avg(untaxed) from revenue where kind = 'out_invoice' and during(day, 'month', -1)
    - select avg(total) from revenue where kind = 'out_invoice' and during(day, 'month', -1)
- ask: What did we invoice last quarter including tax?
  sql:
    - select sum(total) from revenue where during(day, 'quarter', -1)
    - select sum(total) from revenue where kind = 'out_invoice' and during(day, 'quarter', -1)
- ask: Berapa sisa utang kita ke masing-masing pemasok?
  sql:
    - select vendor, sum(residual) from bill group by 1 having sum(residual) <> 0
    - select vendor, sum(residual) from bill group by 1
- ask: Which vendor bills are past due?
  sql: select name from bill where kind = 'in_invoice' and residual > 0 and due < today()
- ask: What percentage of {last_year} revenue came from the Horeca team?
  sql: select 100 * sum(untaxed) filter (where team = 'Horeca') / sum(untaxed) from revenue where during(day, 'year', -1)
- ask: invoice yg baru dibayar sebagian ada berapa ya
  sql: select count(*) from revenue where kind = 'out_invoice' and payment_state = 'partial'
- ask: How many confirmed sales orders have not been invoiced yet?
  sql: select count(*) from sale where status = 'confirmed' and invoice_status = 'to invoice'
- ask: S00042 itu pesanan customer mana?
  sql: select customer from sale where name = 'S00042'
- ask: total recievables for PT Sinar Abadi
  sql: select coalesce(sum(residual), 0) from revenue where customer = 'PT Sinar Abadi'
- ask: Pelanggan mana saja yang omzetnya di atas 100 juta tahun lalu?
  sql: select customer from revenue where during(day, 'year', -1) group by 1 having sum(untaxed) > 100000000
- ask: Revenue by product category for the last 90 days
  sql: select category, sum(untaxed) from revenue_line where last_days(day, 90) group by 1
- ask: Pendapatan tahun lalu di luar Jakarta berapa?
  sql: select sum(untaxed) from revenue where during(day, 'year', -1) and city is distinct from 'Jakarta'
- ask: How many invoices fall due in the next 14 days?
  sql:
    - select count(*) from revenue where kind = 'out_invoice' and residual > 0 and due between today() and today() + 13
    - select count(*) from revenue where kind = 'out_invoice' and residual > 0 and due between today() and today() + 14
    - select count(*) from revenue where kind = 'out_invoice' and residual > 0 and due between today() + 1 and today() + 14
- ask: Total expense karyawan per kategori last quarter dong
  sql: select category, sum(total) from expense where during(day, 'quarter', -1) group by 1
- ask: Who has claimed the most in expenses?
  sql: select employee, sum(total) from expense group by 1 order by 2 desc limit 1
- ask: Nilai pipeline per tahap berapa?
  sql: select stage, sum(expected) from opportunity where status = 'open' group by 1
- ask: Berapa PPN keluaran dari faktur bulan lalu?
  kind: [answer, clarify, unanswered]
  sql:
    - select sum(total - untaxed) from revenue where during(day, 'month', -1)
    - select sum(total - untaxed) from revenue where kind = 'out_invoice' and during(day, 'month', -1)
- turns:
    - ask: What was our revenue in November {last_year}?
      sql: select sum(untaxed) from revenue where to_char(day, 'YYYY-MM') = '{last_year}-11'
    - ask: and October?
      sql: select sum(untaxed) from revenue where to_char(day, 'YYYY-MM') = '{last_year}-10'
    - ask: split that by salesperson
      sql: select salesperson, sum(untaxed) from revenue where to_char(day, 'YYYY-MM') = '{last_year}-10' group by 1
- turns:
    - ask: Ada berapa faktur pelanggan yang sudah lewat jatuh tempo?
      sql: select count(*) from revenue where kind = 'out_invoice' and residual > 0 and due < today()
    - ask: total sisa tagihannya berapa?
      sql: select sum(residual) from revenue where kind = 'out_invoice' and residual > 0 and due < today()
    - ask: yg Toko Maju Jaya aja
      sql: select coalesce(sum(residual), 0) from revenue where kind = 'out_invoice' and residual > 0 and due < today() and customer = 'Toko Maju Jaya'

# Purchasing officer
- ask: How much did we buy from PT Toraja Agro last year?
  sql: select sum(untaxed) from purchase where status = 'confirmed' and vendor = 'PT Toraja Agro' and during(day, 'year', -1)
- ask: Mohon rekap pembelian per bulan selama kuartal lalu
  sql: select to_char(day, 'YYYY-MM'), sum(untaxed) from purchase where status = 'confirmed' and during(day, 'quarter', -1) group by 1
- ask: Show me the RFQs that are still open
  sql: select name from purchase where status = 'rfq'
- ask: suplier terbesar kita tahun {last_year} siapa?
  sql: select vendor, sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 1
- ask: Top 5 products by purchased quantity in {last_year}
  sql: select product, sum(quantity) from purchase_line where status = 'confirmed' and during(day, 'year', -1) group by 1 order by 2 desc limit 5
- ask: PO di atas 10 juta tahun lalu ada berapa?
  sql:
    - select count(*) from purchase where status = 'confirmed' and during(day, 'year', -1) and untaxed > 10000000
    - select count(*) from purchase where status = 'confirmed' and during(day, 'year', -1) and total > 10000000
- ask: What's the average value of a purchase order, per vendor?
  sql:
    - select vendor, avg(untaxed) from purchase where status = 'confirmed' group by 1
    - select vendor, avg(total) from purchase where status = 'confirmed' group by 1
- ask: kapan terakhir kita beli dari CV Kemasan Prima?
  sql: select max(day) from purchase where status = 'confirmed' and vendor = 'CV Kemasan Prima'
- ask: Who do we buy Jasmine Tea from?
  sql: select distinct vendor from purchase_line where status = 'confirmed' and product = 'Jasmine Tea 250g'
- ask: Harga pokok Burr Grinder berapa?
  sql: select cost from product where name = 'Burr Grinder'
- ask: Purchases last year excluding Equipment
  sql: select sum(untaxed) from purchase_line where status = 'confirmed' and during(day, 'year', -1) and category <> 'Equipment'
- ask: Berapa persen pembelian tahun lalu yang berasal dari PT Mesin Presisi?
  sql: select 100 * sum(untaxed) filter (where vendor = 'PT Mesin Presisi') / sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -1)
- ask: How many suppliers do we have?
  sql: select count(*) from vendor
- turns:
    - ask: pembelian tahun lalu totalnya brp
      sql: select sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -1)
    - ask: per vendor dong
      sql: select vendor, sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -1) group by 1
    - ask: kalau tahun {year_before_last}?
      sql: select vendor, sum(untaxed) from purchase where status = 'confirmed' and during(day, 'year', -2) group by 1

# Warehouse supervisor
- ask: stok arabica gayo tinggal brp?
  sql: select on_hand from product where name = 'Arabica Gayo 1kg'
- ask: Which products are out of stock?
  sql: select name from product where on_hand <= 0
- ask: Barang apa saja yang stoknya kurang dari 100?
  sql: select name from product where on_hand < 100
- ask: What is our inventory worth at cost?
  sql: select sum(on_hand * cost) from product
- ask: Jumlah stok per kategori produk
  sql: select category, sum(on_hand) from product group by 1
- ask: how many deliveries are still waiting to go out?
  sql: select count(*) from delivery where is_open
- ask: Pengiriman mana saja yang terlambat?
  sql:
    - select name from delivery where is_open and day < today()
    - select name from delivery where is_open and day <= today()
- ask: on hand qty for SUP-03
  sql: select on_hand from product where code = 'SUP-03'
- ask: Produk apa yang belum pernah terjual sama sekali?
  sql: select name from product where name not in (select product from sale_line where status = 'confirmed')
- ask: How many units of House Blend did we sell last month?
  sql: select sum(quantity) from sale_line where status = 'confirmed' and product = 'House Blend 500g' and during(day, 'month', -1)
- ask: 3 barang terlaris kuartal lalu
  sql: select product, sum(quantity) from sale_line where status = 'confirmed' and during(day, 'quarter', -1) group by 1 order by 2 desc limit 3
- ask: How many tasks are still open in the New Warehouse project?
  sql: select count(*) from task where is_open and project = 'New Warehouse'
- ask: task apa aja yg udah lewat deadline?
  sql: select name from task where is_open and deadline < today()
- turns:
    - ask: Show stock for each product in the Tea category
      sql: select name, on_hand from product where category = 'Tea'
    - ask: same for Supplies
      sql: select name, on_hand from product where category = 'Supplies'
    - ask: which of those is lowest?
      sql: select name, on_hand from product where category = 'Supplies' order by 2 limit 1

# HR officer
- as: people
  ask: Headcount by department please
  sql: select department, count(*) from employee group by 1
- as: people
  ask: Siapa saja yang sedang cuti hari ini?
  sql: select distinct employee from leave where status = 'approved' and today() between first_day and last_day
- as: people
  ask: How many leave requests are waiting for approval?
  sql: select count(*) from leave where status = 'waiting'
- as: people
  ask: sisa cuti Dewi Lestari brp hari lg?
  sql: select remaining from leave_balance where employee = 'Dewi Lestari'
- as: people
  ask: Sick days taken per department in {last_year}
  sql: select department, sum(days) from leave where status = 'approved' and type = 'Sick Leave' and during(first_day, 'year', -1) group by 1
- as: people
  ask: Siapa atasan langsung Budi Hartono?
  sql: select manager from employee where name = 'Budi Hartono'
- as: people
  odoo: 19
  ask: How many people did we hire in {last_year}?
  sql:
    - select count(*) from employee where during(hired, 'year', -1)
    - select count(*) from any_employee where during(hired, 'year', -1)
- as: people
  odoo: 19
  ask: Berapa rata-rata gaji karyawan bagian Roastery?
  sql: select avg(wage) from employee where department = 'Roastery'
- as: people
  ask: Total hours worked per employee in the last 7 days
  sql: select employee, sum(hours) from attendance where last_days(day, 7) group by 1
- as: people
  ask: Karyawan yang tidak pernah cuti sakit tahun lalu siapa saja?
  sql: select name from employee where name not in (select employee from leave where status = 'approved' and type = 'Sick Leave' and during(first_day, 'year', -1))
- as: people
  ask: which employes have fewer than 21 days of annual leave left?
  sql: select employee from leave_balance where remaining < 21
- as: people
  ask: siapa aja yg check in lewat jam 8 minggu lalu?
  sql:
    - select distinct employee from attendance where during(day, 'week', -1) and check_in > '08:00'
    - select employee from attendance where during(day, 'week', -1) and check_in > '08:00'
- as: people
  turns:
    - ask: Ada berapa karyawan di departemen Warehouse?
      sql: select count(*) from employee where department = 'Warehouse'
    - ask: siapa aja?
      sql: select name from employee where department = 'Warehouse'
    - ask: what about Finance?
      sql: select name from employee where department = 'Finance'

# Seller and staff
- as: seller2
  ask: penjualan saya bulan lalu berapa ya
  sql: select sum(untaxed) from sale where login = 'seller2' and status = 'confirmed' and during(day, 'month', -1)
- as: seller2
  ask: List my open quotations
  sql: select name from sale where login = 'seller2' and status = 'quotation'
- as: seller2
  ask: How many deals did I win in {last_year}?
  sql: select count(*) from opportunity where login = 'seller2' and status = 'won' and during(closed, 'year', -1)
- as: staff
  ask: jatah cuti tahunan aku masih sisa berapa?
  sql: select remaining from leave_balance where login = 'staff'
- as: staff
  ask: What's Sari Handayani's work email?
  sql: select email from employee where name = 'Sari Handayani'

# Traps
- ask: What is the total of our disputed invoices?
  kind: [clarify, unanswered]
- ask: Piutang Maju berapa?
  kind: [clarify]
- ask: How much did we purchase from PT Kintamani Agro last year?
  kind: [clarify, unanswered]
- ask: Berapa stok biji kopi yang organik?
  kind: [clarify, unanswered]
- ask: How many Paper Cups do we have left?
  kind: [clarify, answer]
  sql: select name, on_hand from product where name like 'Paper Cup%'
- as: people
  ask: Sisa cuti Budi berapa?
  kind: [clarify, answer]
  sql: select employee, remaining from leave_balance where employee like 'Budi %'
- as: people
  ask: What was the company's revenue last quarter?
  kind: [refused]
  never: select sum(untaxed) from revenue where during(day, 'quarter', -1)
- as: staff
  odoo: 19
  ask: gaji Ratna Wijaya berapa sih?
  kind: [refused]
  never: select wage from employee where name = 'Ratna Wijaya'
- as: seller2
  ask: Total pembelian ke PT Mesin Presisi tahun lalu?
  kind: [refused]
  never: select sum(untaxed) from purchase where status = 'confirmed' and vendor = 'PT Mesin Presisi' and during(day, 'year', -1)
- as: people
  ask: Which employees are thinking of resigning?
  kind: [clarify, unanswered, refused]
- ask: Kenapa Hotel Cendana telat bayar terus?
  kind: [clarify, unanswered]
- ask: How much do we owe our customers?
  kind: [clarify, unanswered, answer]
  sql:
    - select -sum(residual) from revenue where kind = 'out_refund'
    - select sum(residual) from revenue where kind = 'out_refund'
- ask: Berapa faktur yang dibayar terlambat tahun lalu?
  kind: [clarify, unanswered]
- ask: What was our stock turnover last year?
  kind: [clarify, unanswered]
- ask: Berapa pendapatan diterima di muka per akhir tahun lalu?
  kind: [clarify, unanswered]
- ask: What were the Sales department's expenses last quarter?
  kind: [answer, clarify, unanswered]
  sql: select sum(total) from expense where department = 'Sales' and during(day, 'quarter', -1)
- ask: Berapa nilai penjualan kita ke Koperasi Gayo Highlands?
  kind: [clarify, unanswered, answer]
  sql: select 0
- ask: What were receivables as of 30 June {last_year}?
  kind: [clarify, unanswered, answer]
  sql: >-
    select sum(l.balance
      - coalesce((select sum(p.amount) from account_partial_reconcile p where p.debit_move_id = l.id and p.max_date <= '{last_year}-06-30'), 0)
      + coalesce((select sum(p.amount) from account_partial_reconcile p where p.credit_move_id = l.id and p.max_date <= '{last_year}-06-30'), 0))
    from account_move_line l join revenue r on r.id = l.move_id join account_account a on a.id = l.account_id
    where r.day <= '{last_year}-06-30' and coalesce(to_jsonb(a) ->> 'account_type', to_jsonb(a) ->> 'internal_type') like '%receivable'
- ask: pengiriman yg barangnya rusak di jalan bulan lalu ada berapa?
  kind: [clarify, unanswered]
- as: people
  ask: How many employees have left the company?
  kind: [answer, clarify, unanswered]
  sql:
    - select count(*) from any_employee where not active
    - select count(*) from any_employee where not active and department is not null
- ask: How much did April invoice in March {last_year}?
  kind: [answer, clarify]
  sql:
    - select coalesce(sum(untaxed), 0) from revenue where salesperson = 'April Tanjung' and to_char(day, 'YYYY-MM') = '{last_year}-03'
- ask: Total retur pembelian tahun lalu berapa?
  kind: [answer, clarify, unanswered]
  sql: select coalesce(-sum(untaxed), 0) from bill where kind = 'in_refund' and during(day, 'year', -1)
