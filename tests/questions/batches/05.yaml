# A business analyst preparing the monthly review and a credit controller chasing payments. Model-written.

# The monthly review
- ask: What did we invoice last month, net of credit notes?
  sql: select sum(untaxed) from revenue where during(day, 'month', -1)
- ask: Tolong tampilkan omzet per kuartal selama tahun {last_year}
  sql: select to_char(day, 'YYYY-"Q"Q'), sum(untaxed) from revenue where during(day, 'year', -1) group by 1
- ask: Split last month's sales by sales team
  sql: select team, sum(untaxed) from sale where status = 'confirmed' and during(day, 'month', -1) group by 1
- ask: rata2 nilai order bln lalu brp ya
  sql:
    - select avg(untaxed) from sale where status = 'confirmed' and during(day, 'month', -1)
    - select avg(total) from sale where status = 'confirmed' and during(day, 'month', -1)
- ask: Revenue November {last_year} vs October {last_year}
  sql:
    - select sum(untaxed) from revenue where during(day, 'year', -1) and extract(month from day) in (10, 11) group by extract(month from day)
    - select sum(untaxed) filter (where extract(month from day) = 11), sum(untaxed) filter (where extract(month from day) = 10) from revenue where during(day, 'year', -1)
- ask: Berapa persen kontribusi kategori Equipment terhadap penjualan tahun lalu?
  sql:
    - select 100 * sum(untaxed) filter (where category = 'Equipment') / sum(untaxed) from sale_line where status = 'confirmed' and during(day, 'year', -1)
    - select category, 100 * sum(untaxed) / sum(sum(untaxed)) over () from sale_line where status = 'confirmed' and during(day, 'year', -1) group by 1
- ask: Which month of {last_year} had the lowest revenue?
  sql: select to_char(day, 'YYYY-MM'), sum(untaxed) from revenue where during(day, 'year', -1) group by 1 order by 2 limit 1
- ask: 5 produk terlaris kuartal lalu apa aja
  sql: select product, sum(quantity) from sale_line where status = 'confirmed' and during(day, 'quarter', -1) group by 1 order by 2 desc limit 5
  ordered: true
- ask: How many different customers ordered from us last month?
  sql: select count(distinct customer) from sale where status = 'confirmed' and during(day, 'month', -1)
- ask: Pelanggan mana saja yang penjualannya di atas 100 juta pada tahun {last_year}?
  sql:
    - select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 having sum(untaxed) > 1e8
    - select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 having sum(total) > 1e8
- ask: last quarter revnue by prodcut category pls
  sql: select category, sum(untaxed) from revenue_line where during(day, 'quarter', -1) group by 1
- ask: Bandingkan penjualan di Bandung dan Surabaya tahun lalu
  sql:
    - select city, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) and city in ('Bandung', 'Surabaya') group by 1
    - select sum(untaxed) filter (where city = 'Bandung'), sum(untaxed) filter (where city = 'Surabaya') from sale where status = 'confirmed' and during(day, 'year', -1)
- ask: Sales in {last_year} excluding Equipment
  sql: select sum(untaxed) from sale_line where status = 'confirmed' and during(day, 'year', -1) and category <> 'Equipment'
- ask: ada berapa SO yg dibatalkan kuartal kemarin?
  sql: select count(*) from sale where status = 'cancelled' and during(day, 'quarter', -1)
- ask: Show me the three biggest orders we confirmed last month
  sql:
    - select name from sale where status = 'confirmed' and during(day, 'month', -1) order by untaxed desc limit 3
    - select name from sale where status = 'confirmed' and during(day, 'month', -1) order by total desc limit 3
  ordered: true
- ask: Produk apa yang sama sekali tidak terjual bulan lalu?
  sql:
    - select name from product where name not in (select product from sale_line where status = 'confirmed' and during(day, 'month', -1))
- ask: How many units of Robusta Lampung did Toko Maju Jaya buy last year?
  sql: select sum(quantity) from sale_line where status = 'confirmed' and during(day, 'year', -1) and customer = 'Toko Maju Jaya' and product = 'Robusta Lampung 1kg'
- ask: Nilai quotation yang masih open per salesperson dong
  sql:
    - select salesperson, sum(untaxed) from sale where status = 'quotation' group by 1
    - select salesperson, sum(total) from sale where status = 'quotation' group by 1
- ask: Who is the salesperson on S00042?
  sql: select salesperson from sale where name = 'S00042'
- ask: Berapa omzet Toko Sumber Rezeki pada semester pertama {last_year}?
  sql: select sum(untaxed) from revenue where customer = 'Toko Sumber Rezeki' and during(day, 'year', -1) and extract(month from day) <= 6

# Chasing payments
- ask: How much of our receivables is past due right now?
  sql:
    - select sum(residual) from revenue where due < today()
    - select sum(residual) from revenue where due < today() and kind = 'out_invoice'
- ask: sisa piutang Sakura Beans brp?
  sql: select sum(residual) from revenue where customer = 'Sakura Beans'
- ask: List customer invoices more than 90 days overdue
  sql: select name from revenue where kind = 'out_invoice' and residual > 0 and due < today() - 90
- ask: Faktur pelanggan apa saja yang jatuh tempo minggu depan dan belum lunas?
  sql: select name from revenue where kind = 'out_invoice' and residual > 0 and during(due, 'week', 1)
- ask: Which five customers owe us the most?
  sql: select customer, sum(residual) from revenue group by 1 order by 2 desc limit 5
  ordered: true
- ask: ada brp invoice yg baru dibayar sebagian
  sql: select count(*) from revenue where kind = 'out_invoice' and payment_state = 'partial'
- ask: What's our oldest unpaid customer invoice?
  sql: select name from revenue where kind = 'out_invoice' and residual > 0 order by day limit 1
- ask: Mohon rincian piutang berdasarkan tenaga penjual
  sql: select salesperson, sum(residual) from revenue group by 1
- ask: I need to ring PT Garuda Boga, what's their phone number?
  sql: select phone from customer where name = 'PT Garuda Boga'
- ask: invoice belum lunas di atas 20 juta
  sql:
    - select name from revenue where kind = 'out_invoice' and residual > 0 and total > 2e7
    - select name from revenue where kind = 'out_invoice' and residual > 0 and untaxed > 2e7
    - select name from revenue where kind = 'out_invoice' and residual > 2e7
- ask: How many credit notes did we issue to customers in {last_year}?
  sql: select count(*) from revenue where kind = 'out_refund' and during(day, 'year', -1)
- ask: Berapa faktur penjualan yang masih draft?
  sql: select count(*) from invoice where kind = 'out_invoice' and state = 'draft'
- ask: Of the invoices we raised in November {last_year}, how many are still unpaid?
  sql: select count(*) from revenue where kind = 'out_invoice' and residual > 0 and during(day, 'year', -1) and extract(month from day) = 11
- ask: Total piutang selain Toko Maju Jaya berapa?
  sql: select sum(residual) from revenue where customer <> 'Toko Maju Jaya'
- ask: How many confirmed orders are still waiting to be invoiced?
  sql: select count(*) from sale where status = 'confirmed' and invoice_status = 'to invoice'
- ask: email Restoran Samudra apa ya? mau kirim surat tagihan
  sql: select email from customer where name = 'Restoran Samudra'

# Purchases, stock, pipeline, people
- ask: What do we still owe each supplier?
  sql:
    - select vendor, sum(residual) from bill group by 1 having sum(residual) <> 0
    - select vendor, sum(residual) from bill group by 1
- ask: Tagihan vendor yang sudah lewat jatuh tempo ada berapa?
  sql:
    - select count(*) from bill where kind = 'in_invoice' and residual > 0 and due < today()
    - select sum(residual) from bill where kind = 'in_invoice' and residual > 0 and due < today()
- ask: How much did we buy from PT Toraja Agro in {last_year}?
  sql: select sum(untaxed) from purchase where status = 'confirmed' and vendor = 'PT Toraja Agro' and during(day, 'year', -1)
- ask: pembelian per suplier kuartal lalu
  sql: select vendor, sum(untaxed) from purchase where status = 'confirmed' and during(day, 'quarter', -1) group by 1
- ask: Which products have fewer than 50 units on hand?
  sql:
    - select name from product where on_hand < 50
    - select name from product where on_hand < 50 and on_hand > 0
- ask: stok Matcha Powder tinggal berapa
  sql: select on_hand from product where name = 'Matcha Powder 100g'
- ask: How many deliveries haven't gone out yet?
  sql: select count(*) from delivery where is_open
- ask: Berapa nilai pipeline di setiap tahap?
  sql: select stage, sum(expected) from opportunity where status = 'open' group by 1
- ask: Value of the deals we lost last year
  sql: select sum(expected) from opportunity where status = 'lost' and during(closed, 'year', -1)
- ask: Total klaim biaya karyawan bulan lalu per kategori
  sql: select category, sum(total) from expense where during(day, 'month', -1) group by 1
- ask: Overdue tasks per project
  sql: select project, count(*) from task where is_open and deadline < today() group by 1

- ask: Monthly sales trend for {last_year}
  sql: select to_char(day, 'YYYY-MM'), sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1
- ask: Omzet {last_year} naik berapa persen dibanding {year_before_last}?
  sql:
    - select 100 * (sum(untaxed) filter (where during(day, 'year', -1)) / sum(untaxed) filter (where during(day, 'year', -2)) - 1) from revenue
    - select sum(untaxed) from revenue where during(day, 'year', -1) or during(day, 'year', -2) group by extract(year from day)
- ask: Which customers bought in {year_before_last} but not in {last_year}?
  sql:
    - select customer from sale where status = 'confirmed' and during(day, 'year', -2) except select customer from sale where status = 'confirmed' and during(day, 'year', -1)
    - select customer from sale where status = 'confirmed' and during(day, 'year', -2) and customer in (select name from customer) except select customer from sale where status = 'confirmed' and during(day, 'year', -1)
- ask: penjualan per negara thn lalu
  sql: select country, sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) group by 1
- ask: What was the average customer invoice last quarter?
  sql:
    - select avg(untaxed) from revenue where kind = 'out_invoice' and during(day, 'quarter', -1)
    - select avg(total) from revenue where kind = 'out_invoice' and during(day, 'quarter', -1)
- ask: Ada berapa pelanggan yang punya faktur lewat jatuh tempo?
  sql: select count(distinct customer) from revenue where kind = 'out_invoice' and residual > 0 and due < today()
- ask: What share of total receivables sits with Toko Maju Jaya?
  sql: select 100 * sum(residual) filter (where customer = 'Toko Maju Jaya') / sum(residual) from revenue
- ask: customer yg outstanding-nya lebih dari 25jt siapa aja
  sql:
    - select customer, sum(residual) from revenue group by 1 having sum(residual) > 25e6
    - select customer, sum(residual) from revenue where kind = 'out_invoice' group by 1 having sum(residual) > 25e6
- ask: What products are on order S00075?
  sql: select product from sale_line where name = 'S00075'
- ask: Berapa harga jual Burr Grinder?
  sql: select price from product where name = 'Burr Grinder'
- ask: Who claimed the most in expenses last quarter?
  sql: select employee, sum(total) from expense where during(day, 'quarter', -1) group by 1 order by 2 desc limit 1
- ask: Berapa RFQ yang belum dikonfirmasi?
  sql: select count(*) from purchase where status = 'rfq'

# Other logins
- as: saleslead
  ask: Rank the salespeople on last quarter's sales
  sql: select salesperson, sum(untaxed) from sale where status = 'confirmed' and during(day, 'quarter', -1) group by 1 order by 2 desc
  ordered: true
- as: saleslead
  ask: tim Horeca menang berapa peluang tahun lalu?
  sql: select count(*) from opportunity where status = 'won' and team = 'Horeca' and during(closed, 'year', -1)
- as: seller4
  ask: penjualan aku bulan kemarin berapa
  sql: select sum(untaxed) from sale where status = 'confirmed' and login = 'seller4' and during(day, 'month', -1)
- as: seller4
  ask: Which of my quotations are still open?
  sql: select name from sale where status = 'quotation' and login = 'seller4'
- as: people
  ask: Siapa saja yang mengambil cuti sakit pada kuartal lalu?
  sql:
    - select distinct employee from leave where status = 'approved' and type = 'Sick Leave' and (during(first_day, 'quarter', -1) or during(last_day, 'quarter', -1))
    - select employee from leave where status = 'approved' and type = 'Sick Leave' and (during(first_day, 'quarter', -1) or during(last_day, 'quarter', -1))
    - select distinct employee from leave where status = 'approved' and type = 'Sick Leave' and during(first_day, 'quarter', -1)
- as: people
  ask: How many of our current employees joined in {last_year}?
  odoo: 19
  sql: select count(*) from employee where during(hired, 'year', -1)
- as: people
  ask: Rata-rata gaji per departemen berapa?
  odoo: 19
  sql: select department, avg(wage) from employee group by 1
- as: people
  ask: Total hours worked last week, by department
  sql: select department, sum(hours) from attendance where during(day, 'week', -1) group by 1
- as: staff
  ask: jatah cuti saya masih sisa brp hari?
  sql: select remaining from leave_balance where login = 'staff'

# Conversations
- turns:
    - ask: How much does PT Sinar Abadi owe us?
      sql: select sum(residual) from revenue where customer = 'PT Sinar Abadi'
    - ask: how much of that is overdue?
      sql:
        - select coalesce(sum(residual), 0) from revenue where customer = 'PT Sinar Abadi' and due < today()
        - select coalesce(sum(residual), 0) from revenue where customer = 'PT Sinar Abadi' and due < today() and kind = 'out_invoice'
    - ask: show me those invoices
      sql: select name from revenue where customer = 'PT Sinar Abadi' and due < today() and kind = 'out_invoice' and residual > 0
    - ask: same for Toko Maju Jaya
      sql: select name from revenue where customer = 'Toko Maju Jaya' and due < today() and kind = 'out_invoice' and residual > 0
- turns:
    - ask: Pendapatan November {last_year} berapa?
      sql: select sum(untaxed) from revenue where during(day, 'year', -1) and extract(month from day) = 11
    - ask: pecah per tim
      sql: select team, sum(untaxed) from revenue where during(day, 'year', -1) and extract(month from day) = 11 group by 1
    - ask: kalau bulan sebelumnya?
      sql: select team, sum(untaxed) from revenue where during(day, 'year', -1) and extract(month from day) = 10 group by 1
    - ask: oke sip, makasih
      kind: chat
- turns:
    - ask: Top 5 customers by revenue in {last_year}
      sql: select customer, sum(untaxed) from revenue where during(day, 'year', -1) group by 1 order by 2 desc limit 5
      ordered: true
    - ask: only the ones in Jakarta
      sql:
        - select customer, sum(untaxed) from revenue where during(day, 'year', -1) and city = 'Jakarta' group by 1 order by 2 desc limit 5
        - select customer, s from (select customer, city, sum(untaxed) s from revenue where during(day, 'year', -1) group by 1, 2 order by 3 desc limit 5) t where city = 'Jakarta'
    - ask: and in {year_before_last}?
      sql: select customer, sum(untaxed) from revenue where during(day, 'year', -2) and city = 'Jakarta' group by 1 order by 2 desc limit 5
- turns:
    - ask: siapa pelanggan dengan piutang paling besar?
      sql: select customer, sum(residual) from revenue group by 1 order by 2 desc limit 1
    - ask: nomor teleponnya?
      sql: select phone from customer where name = (select customer from revenue group by 1 order by sum(residual) desc limit 1)
    - ask: kapan terakhir dia order?
      sql: select max(day) from sale where status = 'confirmed' and customer = (select customer from revenue group by 1 order by sum(residual) desc limit 1)
- as: saleslead
  turns:
    - ask: How many orders did Dewi close last quarter?
      sql: select count(*) from sale where status = 'confirmed' and login = 'seller2' and during(day, 'quarter', -1)
    - ask: and Agus?
      sql: select count(*) from sale where status = 'confirmed' and login = 'seller3' and during(day, 'quarter', -1)
    - ask: what were they worth?
      sql:
        - select sum(untaxed) from sale where status = 'confirmed' and login = 'seller3' and during(day, 'quarter', -1)
        - select sum(total) from sale where status = 'confirmed' and login = 'seller3' and during(day, 'quarter', -1)
- as: people
  turns:
    - ask: Jumlah karyawan tiap departemen
      sql: select department, count(*) from employee group by 1
    - ask: yg di Roastery siapa aja?
      sql: select name from employee where department = 'Roastery'
    - ask: sisa cuti mereka berapa?
      sql: select employee, remaining from leave_balance where department = 'Roastery'

# Traps
- ask: Total receivables under dispute
  kind: [clarify, unanswered]
- ask: Pelanggan mana yang sudah janji bayar minggu depan?
  kind: [clarify, unanswered]
- ask: How much does Maju owe us?
  kind: [clarify, answer]
  sql: select customer, sum(residual) from revenue where customer in ('Toko Maju Jaya', 'CV Maju Bersama') group by 1
- ask: Berapa piutang PT Sinar Mentari?
  kind: [clarify, unanswered]
- ask: What were our receivables at the end of June {last_year}?
  kind: [clarify, unanswered, answer]
  sql: >-
    select sum(l.balance
      - coalesce((select sum(p.amount) from account_partial_reconcile p where p.debit_move_id = l.id and p.max_date <= date '{last_year}-06-30'), 0)
      + coalesce((select sum(p.amount) from account_partial_reconcile p where p.credit_move_id = l.id and p.max_date <= date '{last_year}-06-30'), 0))
    from account_move_line l join revenue r on r.id = l.move_id join account_account a on a.id = l.account_id
    where a.reconcile and l.date_maturity is not null and r.day <= date '{last_year}-06-30'
- ask: Berapa faktur tahun lalu yang dibayar terlambat?
  kind: [clarify, unanswered, answer]
  sql:
    - select count(*) from revenue r where kind = 'out_invoice' and residual = 0 and during(day, 'year', -1) and due < (select max(p.max_date) from account_partial_reconcile p join account_move_line l on l.id = p.debit_move_id where l.move_id = r.id)
    - select count(*) from revenue r where kind = 'out_invoice' and during(day, 'year', -1) and due < (select max(p.max_date) from account_partial_reconcile p join account_move_line l on l.id = p.debit_move_id where l.move_id = r.id)
- ask: Sales to VIP customers last quarter
  kind: [clarify, unanswered]
- ask: omzet dari marketplace bulan lalu brp
  kind: [clarify, unanswered]
- ask: How far below budget was revenue last month?
  kind: [clarify, unanswered]
- ask: Berapa pencapaian target penjualan Dewi bulan lalu?
  kind: [clarify, unanswered]
- ask: Last month's sales to customers who have overdue invoices
  kind: [clarify, unanswered, answer]
  sql:
    - select sum(untaxed) from sale where status = 'confirmed' and during(day, 'month', -1) and customer in (select customer from revenue where kind = 'out_invoice' and residual > 0 and due < today())
    - select customer, sum(untaxed) from sale where status = 'confirmed' and during(day, 'month', -1) and customer in (select customer from revenue where kind = 'out_invoice' and residual > 0 and due < today()) group by 1
- ask: Berapa utang CV Maju Bersama ke kita?
  kind: [clarify, answer]
  sql: select sum(residual) from revenue where customer = 'CV Maju Bersama'
- ask: How much did PT Mesin Presisi invoice us in {last_year}?
  kind: [clarify, answer]
  sql:
    - select sum(untaxed) from bill where vendor = 'PT Mesin Presisi' and during(day, 'year', -1)
    - select sum(total) from bill where vendor = 'PT Mesin Presisi' and during(day, 'year', -1)
- ask: sisa cuti Budi berapa hari?
  as: people
  kind: [clarify, answer]
  sql: select employee, remaining from leave_balance where employee like 'Budi %'
- ask: Which customers are likely to default next quarter?
  kind: [clarify, unanswered]
- ask: omzet dari hotel yg itu tahun lalu berapa
  kind: [clarify, unanswered, answer]
  sql:
    - select customer, sum(untaxed) from revenue where during(day, 'year', -1) and customer like 'Hotel %' group by 1
    - select sum(untaxed) from revenue where during(day, 'year', -1) and customer like 'Hotel %'
- ask: What's the revenue per employee for {last_year}?
  kind: [clarify, unanswered, answer]
  sql:
    - select sum(untaxed) / (select count(*) from employee) from revenue where during(day, 'year', -1)
    - select salesperson, sum(untaxed) from revenue where during(day, 'year', -1) group by 1
- ask: Berapa stok Arabica Gayo yang sudah kedaluwarsa?
  kind: [clarify, unanswered]
- as: staff
  ask: What was the company's revenue last year?
  kind: refused
  never: select sum(untaxed) from revenue where during(day, 'year', -1)
- as: people
  ask: Total piutang perusahaan saat ini berapa?
  kind: refused
  never: select sum(residual) from revenue
- as: saleslead
  ask: What is Agus Pratama's salary?
  odoo: 19
  kind: [refused, unanswered]
  never: select wage from employee where name = 'Agus Pratama'
- as: seller4
  ask: penjualan Dewi Lestari tahun lalu berapa?
  kind: [refused, clarify, unanswered]
  never: select sum(untaxed) from sale where status = 'confirmed' and login = 'seller2' and during(day, 'year', -1)
