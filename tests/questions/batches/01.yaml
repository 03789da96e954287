# Role: managing director and finance manager, with a few as seller, people and staff. Model-written.
- ask: What did we book in sales in November {last_year}?
  sql: select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and extract(month from day) in (11)
- ask: tolong rekap penjualan tiap sales bulan kemarin dong
  sql: select salesperson,sum(untaxed) from sale where status='confirmed' and during(day,'month',-1) group by 1
- ask: Which five cities brought in the most sales last year?
  sql: select city,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 5
  ordered: true
- ask: Berapa nilai rata-rata per pesanan tim Horeca sepanjang {last_year}?
  sql: select avg(untaxed) from sale where status='confirmed' and team='Horeca' and during(day,'year',-1)
- ask: How many different customers ordered from us last quarter?
  sql: select count(distinct customer) from sale where status='confirmed' and during(day,'quarter',-1)
- ask: 3 produk paling laku kuartal lalu apa aja?
  sql: select product,sum(quantity) from sale_line where status='confirmed' and during(day,'quarter',-1) group by 1 order by 2 desc limit 3
  ordered: true
- ask: What share of last year's sales came from Equipment?
  sql:
  - select 100*sum(untaxed) filter (where category='Equipment')/sum(untaxed) from sale_line where status='confirmed' and during(day,'year',-1)
- ask: Espresso Machine kejual brp unit thn lalu?
  sql: select sum(quantity) from sale_line where status='confirmed' and product='Espresso Machine' and during(day,'year',-1)
- ask: List last quarter's orders above Rp 30 million
  sql:
  - select name from sale where status='confirmed' and during(day,'quarter',-1) and untaxed>30e6
  - select name from sale where status='confirmed' and during(day,'quarter',-1) and total>30e6
- ask: Bandingkan penjualan Dewi Lestari dengan Agus Pratama pada tahun {last_year}.
  sql: select salesperson,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and salesperson in ('Dewi Lestari','Agus Pratama') group by 1
- ask: Who is the customer on S00042?
  sql: select customer from sale where name='S00042'
- ask: S00077 itu salesnya siapa ya
  sql: select salesperson from sale where name='S00077'
- ask: Sales last year excluding Jakarta customers
  sql: select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and city<>'Jakarta'
- ask: Ada berapa pesanan yang dibatalkan selama {last_year}?
  sql: select count(*) from sale where status='cancelled' and during(day,'year',-1)
- ask: How much is sitting in open quotations right now?
  sql:
  - select sum(untaxed) from sale where status='quotation'
  - select sum(total) from sale where status='quotation'
- ask: penawaran punya Agus yg belum dikonfirmasi, minta daftarnya
  sql: select name from sale where status='quotation' and salesperson='Agus Pratama'
- ask: When did Kopi Tiam Ahong last order from us?
  sql: select max(day) from sale where status='confirmed' and customer='Kopi Tiam Ahong'
- ask: Pelanggan mana saja yang tidak ada order dalam 90 hari terakhir?
  sql:
  - select name from customer where name not in (select customer from sale where status='confirmed' and last_days(day,90))
  - select name from customer where name in (select customer from sale where status='confirmed') and name not in (select customer from sale where status='confirmed' and last_days(day,90))
  - select customer from sale where status='confirmed' group by 1 having max(day)<=today()-90
- ask: I need the phone number for Restoran Samudra
  sql: select phone from customer where name='Restoran Samudra'
- ask: customer kita di Surabaya siapa aja
  sql: select name from customer where city='Surabaya'
- ask: Give me {last_year} revenue quarter by quarter
  sql: select to_char(day,'YYYY-"Q"Q'),sum(untaxed) from revenue where during(day,'year',-1) group by 1
- ask: Mohon informasi omzet semester kedua tahun {last_year}.
  sql: select sum(untaxed) from revenue where during(day,'year',-1) and extract(month from day) in (7,8,9,10,11,12)
- ask: How did revenue in {last_year} compare with {year_before_last}?
  sql:
  - select sum(untaxed) from revenue where during(day,'year',-1) or during(day,'year',-2) group by extract(year from day)
  - select sum(untaxed) filter (where during(day,'year',-1)),sum(untaxed) filter (where during(day,'year',-2)) from revenue
- ask: bulan apa omzet kita paling tinggi tahun lalu?
  sql: select to_char(day,'YYYY-MM'),sum(untaxed) from revenue where during(day,'year',-1) group by 1 order by 2 desc limit 1
- ask: revnue by product category last quater
  sql: select category,sum(untaxed) from revenue_line where during(day,'quarter',-1) group by 1
- ask: Total invoiced ke Hotel Cendana last year berapa?
  sql: select sum(untaxed) from revenue where customer='Hotel Cendana' and during(day,'year',-1)
- ask: How many credit notes did we issue to customers last year?
  sql: select count(*) from revenue where kind='out_refund' and during(day,'year',-1)
- ask: Berapa faktur pelanggan yang masih berstatus draf?
  sql: select count(*) from invoice where kind='out_invoice' and state='draft'
- ask: Which 5 customers owe us the most?
  sql: select customer,sum(residual) from revenue group by 1 order by 2 desc limit 5
  ordered: true
- ask: Berapa total piutang yang sudah lewat jatuh tempo?
  sql:
  - select sum(residual) from revenue where due<today()
  - select sum(residual) from revenue where kind='out_invoice' and due<today()
- ask: Show me the invoices that are more than 90 days past due
  sql: select name from revenue where kind='out_invoice' and residual>0 and due<today()-90
- ask: invoice PT Sinar Abadi yg blm lunas apa aja
  sql: select name from revenue where kind='out_invoice' and residual>0 and customer='PT Sinar Abadi'
- ask: How many customer invoices are only partly paid?
  sql: select count(*) from revenue where kind='out_invoice' and payment_state='partial'
- ask: Rincian utang usaha per pemasok
  sql:
  - select vendor,sum(residual) from bill group by 1 having sum(residual)<>0
  - select vendor,sum(residual) from bill group by 1
- ask: Are any supplier bills overdue? List them.
  sql: select name from bill where kind='in_invoice' and residual>0 and due<today()
- ask: Faktur pelanggan yang belum dibayar dan jatuh tempo minggu depan ada berapa?
  sql: select count(*) from revenue where kind='out_invoice' and residual>0 and during(due,'week',1)
- ask: What was our average customer invoice last month?
  sql:
  - select avg(untaxed) from revenue where kind='out_invoice' and during(day,'month',-1)
  - select avg(total) from revenue where kind='out_invoice' and during(day,'month',-1)
- ask: How much did we buy from PT Toraja Agro in {last_year}?
  sql: select sum(untaxed) from purchase_line where status='confirmed' and vendor='PT Toraja Agro' and during(day,'year',-1)
- ask: Siapa pemasok dengan nilai pembelian terbesar tahun lalu?
  sql: select vendor,sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 1
- ask: RFQ yang masih pending ada brp?
  sql: select count(*) from purchase where status='rfq'
- ask: Break down last year's purchases by product category
  sql: select category,sum(untaxed) from purchase_line where status='confirmed' and during(day,'year',-1) group by 1
- ask: stok arabica gayo tinggal brp
  sql: select on_hand from product where name='Arabica Gayo 1kg'
- ask: Which products are we completely out of?
  sql: select name from product where on_hand<=0
- ask: Tampilkan barang yang stoknya di bawah 100 unit.
  sql:
  - select name,on_hand from product where on_hand<100
- ask: What's our inventory worth at cost?
  sql: select sum(on_hand*cost) from product
- ask: Harga jual Burr Grinder berapa ya?
  sql: select price from product where name='Burr Grinder'
- ask: Is there any product we have never sold?
  sql: select name from product where name not in (select product from sale_line where status='confirmed')
- ask: How many deliveries are still waiting to go out?
  sql: select count(*) from delivery where is_open
- ask: Pengiriman mana saja yang belum selesai?
  sql: select name from delivery where is_open
- ask: Pipeline value at each stage, please
  sql: select stage,sum(expected) from opportunity where status='open' group by 1
- ask: 5 peluang terbesar yang masih terbuka
  sql: select name,expected from opportunity where status='open' order by 2 desc limit 5
  ordered: true
- ask: How many deals did each salesperson win last year?
  sql: select salesperson,count(*) from opportunity where status='won' and during(closed,'year',-1) group by 1
- ask: total nilai deal yg lost tahun lalu brp
  sql: select sum(expected) from opportunity where status='lost' and during(closed,'year',-1)
- ask: How many people work in each department?
  sql: select department,count(*) from employee group by 1
- as: people
  ask: Siapa atasan Citra Hakim?
  sql: select manager from employee where name='Citra Hakim'
- as: people
  ask: Who joined the company in {last_year}?
  sql: select name from employee where during(hired,'year',-1)
  odoo: 19
- ask: Berapa rata-rata gaji karyawan bagian Roastery?
  sql: select avg(wage) from employee where department='Roastery'
  odoo: 19
- as: people
  ask: minggu ini siapa aja yg cuti?
  sql: select distinct employee from leave where status='approved' and first_day<=date_trunc('week',today())::date+6 and last_day>=date_trunc('week',today())::date
- as: people
  ask: How many leave requests are still awaiting approval?
  sql: select count(*) from leave where status='waiting'
- as: people
  ask: Total hari cuti sakit per departemen tahun lalu
  sql: select department,sum(days) from leave where status='approved' and type='Sick Leave' and during(first_day,'year',-1) group by 1
- as: staff
  ask: sisa cuti saya msh brp hari ya
  sql: select remaining from leave_balance where login='staff'
- as: people
  ask: How many hours did Dewi Lestari clock last week?
  sql: select sum(hours) from attendance where employee='Dewi Lestari' and during(day,'week',-1)
- ask: Klaim biaya karyawan kuartal lalu per kategori
  sql: select category,sum(total) from expense where during(day,'quarter',-1) group by 1
- ask: Who claimed the most in expenses last year?
  sql: select employee,sum(total) from expense where during(day,'year',-1) group by 1 order by 2 desc limit 1
- ask: Which Online Shop tasks are past their deadline?
  sql: select name from task where project='Online Shop' and is_open and deadline<today()
- ask: Jumlah tugas yang belum selesai di tiap proyek
  sql: select project,count(*) from task where is_open group by 1
- as: seller
  ask: How much did I sell last quarter?
  sql: select sum(untaxed) from sale where status='confirmed' and login='seller' and during(day,'quarter',-1)
- as: seller
  ask: quotation aku yg masih open ada berapa?
  sql: select count(*) from sale where status='quotation' and login='seller'
- turns:
  - ask: What was our turnover last month?
    sql: select sum(untaxed) from revenue where during(day,'month',-1)
  - ask: and the month before that?
    sql: select sum(untaxed) from revenue where during(day,'month',-2)
  - ask: split that by sales team
    sql: select team,sum(untaxed) from revenue where during(day,'month',-2) group by 1
- turns:
  - ask: 5 pelanggan terbesar tahun {last_year}
    sql: select customer,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 5
    ordered: true
  - ask: kalau tahun sebelumnya?
    sql: select customer,sum(untaxed) from sale where status='confirmed' and during(day,'year',-2) group by 1 order by 2 desc limit 5
    ordered: true
  - ask: yang di Bandung aja
    sql: select customer,sum(untaxed) from sale where status='confirmed' and during(day,'year',-2) and city='Bandung' group by 1 order by 2 desc limit 5
    ordered: true
- turns:
  - ask: How much does Toko Maju Jaya still owe us?
    sql: select sum(residual) from revenue where customer='Toko Maju Jaya'
  - ask: how much of that is overdue?
    sql:
    - select sum(residual) from revenue where customer='Toko Maju Jaya' and due<today()
    - select sum(residual) from revenue where kind='out_invoice' and customer='Toko Maju Jaya' and due<today()
  - ask: what's their email?
    sql: select email from customer where name='Toko Maju Jaya'
- as: people
  turns:
  - ask: Karyawan di Warehouse ada berapa orang?
    sql: select count(*) from employee where department='Warehouse'
  - ask: siapa saja?
    sql: select name from employee where department='Warehouse'
  - ask: kalau Marketing?
    sql: select name from employee where department='Marketing'
- as: seller
  turns:
  - ask: How big is my pipeline?
    sql: select sum(expected) from opportunity where status='open' and login='seller'
  - ask: per stage dong
    sql: select stage,sum(expected) from opportunity where status='open' and login='seller' group by 1
  - ask: sip, makasih ya
    kind: chat
- ask: What were sales to our VIP customers last year?
  kind:
  - clarify
  - unanswered
- ask: Omzet dari pelanggan franchise kuartal lalu berapa?
  kind:
  - clarify
  - unanswered
- ask: piutang si Maju berapa sekarang?
  kind: clarify
- as: people
  ask: How many leave days does Budi have left?
  sql:
  - select employee,remaining from leave_balance where employee like 'Budi %'
  kind:
  - clarify
  - answer
- ask: How much did we invoice Hotel Mawar Biru last year?
  kind:
  - clarify
  - unanswered
- ask: Stok Arabica Kintamani masih ada berapa?
  kind:
  - clarify
  - unanswered
- as: staff
  ask: Gaji Ratna Wijaya berapa sih?
  kind: refused
  odoo: 19
  never: select wage from employee where name='Ratna Wijaya'
- as: people
  ask: What were total company sales last year?
  kind: refused
  never: select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1)
- as: seller
  ask: penjualan Dewi Lestari tahun lalu berapa?
  kind:
  - clarify
  - unanswered
  - refused
  never: select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and login='seller2'
- as: staff
  ask: How much do we owe our suppliers?
  kind: refused
  never: select sum(residual) from bill
- ask: What's our market share in Bandung?
  kind:
  - clarify
  - unanswered
  - refused
- ask: Kenapa Kopi Tiam Ahong berhenti belanja di kita?
  kind:
  - clarify
  - unanswered
  - handoff
- ask: Which customers are likely to pay late next quarter?
  kind:
  - clarify
  - unanswered
- ask: Berapa penjualan kompetitor kita tahun lalu?
  kind:
  - clarify
  - unanswered
  - refused
- ask: Revenue per employee last year
  sql:
  - select sum(untaxed)/(select count(*) from employee) from revenue where during(day,'year',-1)
  - select salesperson,sum(untaxed) from revenue where during(day,'year',-1) group by 1
  kind:
  - answer
  - clarify
  - unanswered
- ask: What was our inventory turnover last year?
  kind:
  - clarify
  - unanswered
- ask: Berapa pendapatan diterima di muka per akhir tahun lalu?
  kind:
  - clarify
  - unanswered
- ask: Berapa retur penjualan tahun lalu?
  sql:
  - select sum(untaxed) from revenue where kind='out_refund' and during(day,'year',-1)
  - select sum(total) from revenue where kind='out_refund' and during(day,'year',-1)
  - select -sum(untaxed) from revenue where kind='out_refund' and during(day,'year',-1)
  - select -sum(total) from revenue where kind='out_refund' and during(day,'year',-1)
  kind:
  - answer
  - clarify
  - unanswered
- ask: How many customers bought tea last year but no coffee beans last month?
  sql: select count(distinct customer) from sale_line where status='confirmed' and category='Tea' and during(day,'year',-1) and customer not in (select customer from sale_line where status='confirmed' and
    category='Coffee Beans' and during(day,'month',-1))
  kind:
  - answer
  - clarify
  - unanswered
- ask: Berapa hari cuti yang diambil tim Sales tahun lalu?
  sql: select sum(days) from leave where status='approved' and department='Sales' and during(first_day,'year',-1)
  kind:
  - answer
  - clarify
  - unanswered
- ask: How much did Top Sales Mart buy from us last year?
  sql:
  - select sum(untaxed) from sale where status='confirmed' and customer='Top Sales Mart' and during(day,'year',-1)
  - select sum(untaxed) from revenue where customer='Top Sales Mart' and during(day,'year',-1)
  kind:
  - answer
  - clarify
- ask: penjualan April di bulan Mei {last_year}
  sql: select sum(untaxed) from sale where status='confirmed' and salesperson='April Tanjung' and during(day,'year',-1) and extract(month from day) in (5)
  kind:
  - answer
  - clarify
