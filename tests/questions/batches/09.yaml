# A branch manager and a bookkeeper, with some sales, HR and staff logins. Model-written.
- ask: How much did we sell to Bandung customers last quarter?
  sql: select sum(untaxed) from sale where status='confirmed' and city='Bandung' and during(day,'quarter',-1)
- ask: Tolong tampilkan penjualan per tim untuk bulan November {last_year}
  sql: select team,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and extract(month from day)=11 group by 1
- ask: brp order yg masuk 14 hari terakhir?
  sql: select count(*) from sale where status='confirmed' and last_days(day,14)
- ask: What was our average order value last month?
  sql: select avg(untaxed) from sale where status='confirmed' and during(day,'month',-1)
- ask: Give me the five largest orders of {last_year}
  sql:
  - select name,untaxed from sale where status='confirmed' and during(day,'year',-1) order by 2 desc limit 5
  - select name,total from sale where status='confirmed' and during(day,'year',-1) order by 2 desc limit 5
  ordered: true
- ask: 3 produk terlaris kuartal lalu apa aja ya
  sql: select product,sum(quantity) from sale_line where status='confirmed' and during(day,'quarter',-1) group by 1 order by 2 desc limit 3
- ask: What percentage of last year's sales came from Equipment?
  sql: select 100*sum(untaxed) filter (where category='Equipment')/sum(untaxed) from sale_line where status='confirmed' and during(day,'year',-1)
- ask: Bandingkan penjualan Dewi Lestari dan Agus Pratama tahun lalu
  sql: select salesperson,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and login in ('seller2','seller3') group by 1
- ask: Who placed S00042 and how much was it?
  sql:
  - select customer,total from sale where name='S00042'
  - select customer,untaxed from sale where name='S00042'
  - select customer,own_total from sale where name='S00042'
- ask: S00077 salesnya siapa?
  sql: select salesperson from sale where name='S00077'
- ask: how many orders got canceled last year
  sql: select count(*) from sale where status='cancelled' and during(day,'year',-1)
- ask: French Press laku berapa unit sepanjang {last_year}?
  sql: select sum(quantity) from sale_line where status='confirmed' and product='French Press' and during(day,'year',-1)
- ask: Sales last year excluding Jakarta
  sql: select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and city<>'Jakarta'
- ask: Ada berapa penawaran yang masih terbuka?
  sql: select count(*) from sale where status='quotation'
- ask: Total value of open quotes for each salesperson
  sql: select salesperson,sum(untaxed) from sale where status='quotation' group by 1
- ask: Which customers didn't order anything last quarter?
  sql: select name from customer where name not in (select customer from sale where status='confirmed' and during(day,'quarter',-1))
- ask: minta no telp Restoran Samudra dong
  sql: select phone from customer where name='Restoran Samudra'
- ask: When did Kopi Tiam Ahong last order from us?
  sql: select max(day) from sale where status='confirmed' and customer='Kopi Tiam Ahong'
- ask: Pelanggan mana saja yang penjualannya di atas 100 juta tahun lalu?
  sql: select customer from sale where status='confirmed' and during(day,'year',-1) group by 1 having sum(untaxed)>1e8
- ask: daftar customer kita di Surabaya
  sql: select name from customer where city='Surabaya'
- ask: Revenue by quarter for {last_year}, please
  sql: select to_char(day,'YYYY-"Q"Q'),sum(untaxed) from revenue where during(day,'year',-1) group by 1
- ask: omset bln kmrn brp ya
  sql: select sum(untaxed) from revenue where during(day,'month',-1)
- ask: Bulan apa omzet paling tinggi di {last_year}?
  sql: select to_char(day,'YYYY-MM'),sum(untaxed) from revenue where during(day,'year',-1) group by 1 order by 2 desc limit 1
- ask: revenue {last_year} vs {year_before_last}
  sql:
  - select to_char(day,'YYYY'),sum(untaxed) from revenue where during(day,'year',-1) or during(day,'year',-2) group by 1
  - select sum(untaxed) filter (where during(day,'year',-1)),sum(untaxed) filter (where during(day,'year',-2)) from revenue
  - select sum(untaxed) from revenue where during(day,'year',-1) or during(day,'year',-2) group by to_char(day,'YYYY')
- ask: How many invoices did we issue in October {last_year}?
  sql: select count(*) from revenue where kind='out_invoice' and during(day,'year',-1) and extract(month from day)=10
- ask: Berapa faktur pelanggan yang masih draft?
  sql: select count(*) from invoice where kind='out_invoice' and state='draft'
- ask: How much does PT Sinar Abadi still owe us?
  sql: select sum(residual) from revenue where customer='PT Sinar Abadi'
- ask: 5 pelanggan dengan piutang terbesar
  sql: select customer,sum(residual) from revenue group by 1 order by 2 desc limit 5
  ordered: true
- ask: List invoices more than 60 days overdue
  sql: select name from revenue where kind='out_invoice' and residual>0 and due<today()-60
- ask: invoice Toko Maju Jaya yg blm lunas apa aja
  sql: select name from revenue where kind='out_invoice' and residual>0 and customer='Toko Maju Jaya'
- ask: total recievables right now?
  sql: select sum(residual) from revenue
- ask: How many invoices are only partly paid?
  sql: select count(*) from revenue where kind='out_invoice' and payment_state='partial'
- ask: Berapa banyak nota kredit yang diterbitkan tahun lalu?
  sql: select count(*) from revenue where kind='out_refund' and during(day,'year',-1)
- ask: What do we owe each supplier?
  sql:
  - select vendor,sum(residual) from bill where residual<>0 group by 1
  - select vendor,sum(residual) from bill group by 1
- ask: Tagihan vendor mana saja yang sudah lewat jatuh tempo?
  sql: select name from bill where residual>0 and due<today()
- ask: Total pembelian dari PT Toraja Agro tahun {last_year}
  sql: select sum(untaxed) from purchase where status='confirmed' and vendor='PT Toraja Agro' and during(day,'year',-1)
- ask: Which supplier did we buy the most from last year?
  sql: select vendor,sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 1
- ask: RFQ yang belum dikonfirmasi ada berapa?
  sql: select count(*) from purchase where status='rfq'
- ask: stok robusta lampung tinggal brp?
  sql: select on_hand from product where name='Robusta Lampung 1kg'
- ask: Which products have fewer than 100 units on hand?
  sql: select name from product where on_hand<100
- ask: Barang apa saja yang stoknya kosong?
  sql: select name from product where on_hand<=0
- ask: What's the selling price of the Burr Grinder?
  sql: select price from product where name='Burr Grinder'
- ask: How many deliveries are still waiting to go out?
  sql: select count(*) from delivery where is_open
- ask: Pengiriman yang terlambat ada berapa?
  sql:
  - select count(*) from delivery where is_open and day<today()
  - select count(*) from delivery where is_open and day<=today()
- as: saleslead
  ask: Break the pipeline down by stage
  sql: select stage,sum(expected) from opportunity where status='open' group by 1
- as: saleslead
  ask: Berapa peluang yang dimenangkan tim Horeca tahun lalu?
  sql: select count(*) from opportunity where status='won' and team='Horeca' and during(closed,'year',-1)
- as: saleslead
  ask: Rank the reps by sales last month
  sql: select salesperson,sum(untaxed) from sale where status='confirmed' and during(day,'month',-1) group by 1 order by 2 desc
  ordered: true
- as: seller
  ask: quotation saya yg masih open apa aja?
  sql: select name from sale where status='quotation' and login='seller'
- as: seller
  ask: My 3 biggest open opportunities
  sql: select name,expected from opportunity where status='open' and login='seller' order by 2 desc limit 3
  ordered: true
- as: people
  ask: Jumlah karyawan di tiap departemen
  sql: select department,count(*) from employee group by 1
- as: people
  ask: Who's on leave today?
  sql: select distinct employee from leave where status='approved' and today() between first_day and last_day
- as: people
  ask: Pengajuan cuti siapa saja yang masih menunggu persetujuan?
  sql: select employee from leave where status='waiting'
- as: people
  ask: Sick days taken by department in {last_year}
  sql: select department,sum(days) from leave where status='approved' and type='Sick Leave' and during(first_day,'year',-1) group by 1
- as: people
  ask: Berapa rata-rata gaji di bagian Roastery?
  sql: select avg(wage) from employee where department='Roastery'
  odoo: 19
- as: people
  ask: How many people did we hire last year?
  sql:
  - select count(*) from employee where during(hired,'year',-1)
  - select count(*) from any_employee where during(hired,'year',-1)
  odoo: 19
- as: people
  ask: total jam kerja Dewi Lestari minggu lalu
  sql: select sum(hours) from attendance where employee='Dewi Lestari' and during(day,'week',-1)
- as: staff
  ask: cuti saya sisa brp hari lagi?
  sql: select remaining from leave_balance where login='staff'
- as: people
  ask: Who does Citra Saputra report to?
  sql: select manager from employee where name='Citra Saputra'
- ask: Employee expenses by category last quarter
  sql: select category,sum(total) from expense where during(day,'quarter',-1) group by 1
- ask: Siapa yang klaim expense paling besar totalnya tahun lalu?
  sql: select employee,sum(total) from expense where during(day,'year',-1) group by 1 order by 2 desc limit 1
- ask: Which Online Shop tasks are past their deadline?
  sql: select name from task where project='Online Shop' and is_open and deadline<today()
- ask: tugas yg belum selesai per proyek ada berapa
  sql: select project,count(*) from task where is_open group by 1
- ask: How much did we sell to Maju last year?
  kind: clarify
- as: people
  ask: sisa cuti Budi berapa?
  kind: clarify
- ask: Piutang PT Cahaya Nusantara berapa?
  kind:
  - clarify
  - unanswered
- ask: Revenue from our VIP customers last quarter
  kind:
  - clarify
  - unanswered
- ask: Penjualan kopi organik bulan lalu berapa?
  kind:
  - clarify
  - unanswered
- ask: stok arabica berapa?
  sql: select name,on_hand from product where name like 'Arabica%'
  kind:
  - answer
  - clarify
- as: staff
  ask: What is Hendra Gunawan's salary?
  kind:
  - refused
  never: select wage from employee where login='saleslead' and wage is not null
  odoo: 19
- as: people
  ask: Total penjualan bulan lalu berapa ya?
  kind:
  - refused
- as: seller
  ask: Dewi Lestari's sales last year?
  kind:
  - refused
  - clarify
  - unanswered
  never: select sum(untaxed) from sale where status='confirmed' and login='seller2' and during(day,'year',-1)
- as: saleslead
  ask: How much did we spend on purchase orders last year?
  kind:
  - refused
  never: select sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1)
- ask: Which customers are unhappy with our deliveries?
  kind:
  - clarify
  - unanswered
- ask: Berapa omzet kompetitor kita tahun lalu?
  kind:
  - clarify
  - unanswered
  - refused
- ask: How many invoices are in dispute?
  kind:
  - clarify
  - unanswered
- ask: Pelanggan mana yang janji bayar minggu depan?
  kind:
  - clarify
  - unanswered
- ask: How much do we owe our customers?
  sql:
  - select -sum(residual) from revenue where kind='out_refund'
  - select sum(residual) from revenue where kind='out_refund'
  kind:
  - answer
  - clarify
  - unanswered
- as: people
  ask: Berapa karyawan yang tidak pernah cuti sakit tahun lalu?
  sql: select count(*) from employee where name not in (select employee from leave where status='approved' and type='Sick Leave' and (during(first_day,'year',-1) or during(last_day,'year',-1)))
  kind:
  - answer
  - clarify
  - unanswered
- ask: Last year's sales to customers who have overdue invoices
  sql:
  - select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and customer in (select customer from revenue where kind='out_invoice' and residual>0 and due<today())
  - select customer,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and customer in (select customer from revenue where kind='out_invoice' and residual>0 and due<today()) group
    by 1
  kind:
  - answer
  - clarify
  - unanswered
- ask: Penjualan CV Mei Lestari bulan Oktober sampai Desember {last_year}
  sql: select coalesce(sum(untaxed),0) from sale where status='confirmed' and customer='CV Mei Lestari' and during(day,'year',-1) and extract(month from day)>=10
  kind:
  - answer
  - clarify
  - unanswered
- ask: How many people are in Sales?
  sql: select count(*) from employee where department='Sales'
  kind:
  - answer
  - clarify
- ask: Who was our second biggest customer last year?
  sql: select customer,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc offset 1 limit 1
  kind:
  - answer
  - clarify
  - unanswered
- ask: Berapa pesanan yang dibuat pada akhir pekan selama tahun lalu?
  sql: select count(*) from sale where status='confirmed' and during(day,'year',-1) and extract(isodow from day)>5
  kind:
  - answer
  - clarify
  - unanswered
- ask: How many orders last year had no coffee beans on them?
  sql: select count(*) from sale where status='confirmed' and during(day,'year',-1) and name not in (select name from sale_line where category='Coffee Beans')
  kind:
  - answer
  - clarify
  - unanswered
- ask: Faktur yang dibayar lewat QRIS bulan lalu ada berapa?
  kind:
  - clarify
  - unanswered
- ask: omzet cabang Yogyakarta tahun lalu
  kind:
  - clarify
  - unanswered
- turns:
  - ask: What were sales last month?
    sql: select sum(untaxed) from sale where status='confirmed' and during(day,'month',-1)
  - ask: and the month before that?
    sql: select sum(untaxed) from sale where status='confirmed' and during(day,'month',-2)
  - ask: split that by salesperson
    sql: select salesperson,sum(untaxed) from sale where status='confirmed' and during(day,'month',-2) group by 1
- turns:
  - ask: Omzet dari Hotel Cendana tahun lalu berapa?
    sql: select sum(untaxed) from revenue where customer='Hotel Cendana' and during(day,'year',-1)
  - ask: kalau Warung Bu Tini?
    sql: select sum(untaxed) from revenue where customer='Warung Bu Tini' and during(day,'year',-1)
  - ask: piutangnya sekarang berapa?
    sql: select sum(residual) from revenue where customer='Warung Bu Tini'
  - ask: oke makasih ya
    kind: chat
- turns:
  - ask: How many customer invoices are overdue?
    sql: select count(*) from revenue where kind='out_invoice' and residual>0 and due<today()
  - ask: only the Retail team
    sql: select count(*) from revenue where kind='out_invoice' and residual>0 and due<today() and team='Retail'
  - ask: show me them
    sql: select name from revenue where kind='out_invoice' and residual>0 and due<today() and team='Retail'
- turns:
  - ask: Pembelian per vendor tahun {last_year}
    sql: select vendor,sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1) group by 1
  - ask: 2 teratas aja
    sql: select vendor,sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 2
    ordered: true
  - ask: kalau tahun {year_before_last}?
    sql: select vendor,sum(untaxed) from purchase where status='confirmed' and during(day,'year',-2) group by 1 order by 2 desc limit 2
    ordered: true
- as: seller
  turns:
  - ask: How much did I sell last quarter?
    sql: select sum(untaxed) from sale where status='confirmed' and login='seller' and during(day,'quarter',-1)
  - ask: how many orders was that?
    sql: select count(*) from sale where status='confirmed' and login='seller' and during(day,'quarter',-1)
  - ask: and who was my best customer then?
    sql: select customer,sum(untaxed) from sale where status='confirmed' and login='seller' and during(day,'quarter',-1) group by 1 order by 2 desc limit 1
- as: people
  turns:
  - ask: Karyawan di Warehouse ada berapa orang?
    sql: select count(*) from employee where department='Warehouse'
  - ask: kalau Finance?
    sql: select count(*) from employee where department='Finance'
  - ask: siapa aja?
    sql: select name from employee where department='Finance'
- as: saleslead
  ask: Kontribusi tim Horeca berapa persen dari penjualan tahun lalu?
  sql: select 100*sum(untaxed) filter (where team='Horeca')/sum(untaxed) from sale where status='confirmed' and during(day,'year',-1)
- ask: Bills due in the next 30 days that we haven't paid
  sql:
  - select name from bill where residual>0 and due between today() and today()+30
  - select name from bill where residual>0 and due between today() and today()+29
  - select name from bill where residual>0 and due between today()+1 and today()+30
- as: saleslead
  ask: How many deals did we lose in {last_year}?
  sql: select count(*) from opportunity where status='lost' and during(closed,'year',-1)
- ask: Produk apa yang belum pernah terjual?
  sql: select name from product where name not in (select product from sale_line where status='confirmed')
- ask: What's our stock worth at cost?
  sql: select sum(on_hand*cost) from product
- ask: rata2 nilai invoice last quarter brp?
  sql:
  - select avg(untaxed) from revenue where kind='out_invoice' and during(day,'quarter',-1)
  - select avg(total) from revenue where kind='out_invoice' and during(day,'quarter',-1)
- ask: Show my unfinished tasks
  sql: select name from task where is_open and login='director'
- ask: Penjualan per bulan untuk kategori Tea selama {last_year}
  sql: select to_char(day,'YYYY-MM'),sum(untaxed) from sale_line where status='confirmed' and category='Tea' and during(day,'year',-1) group by 1
