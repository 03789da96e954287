# Commercial director and supply planner, with saleslead, seller4, people and staff. Model-written.
- ask: What did we sell to Restoran Samudra in {last_year}, by product?
  sql:
  - select product,sum(untaxed) from sale_line where status='confirmed' and customer='Restoran Samudra' and during(day,'year',-1) group by 1
  - select product,sum(quantity) from sale_line where status='confirmed' and customer='Restoran Samudra' and during(day,'year',-1) group by 1
- ask: Mohon tampilkan nilai penjualan tiap kota untuk kuartal lalu.
  sql: select city,sum(untaxed) from sale where status='confirmed' and during(day,'quarter',-1) group by 1
- ask: Which three categories brought in the most revenue last year?
  sql: select category,sum(untaxed) from revenue_line where during(day,'year',-1) group by 1 order by 2 desc limit 3
  ordered: true
- ask: omzet oktober {last_year} brp ya
  sql: select sum(untaxed) from revenue where during(day,'year',-1) and extract(month from day) between 10 and 10
- ask: How big was the average order from Surabaya customers last year?
  sql: select avg(untaxed) from sale where status='confirmed' and city='Surabaya' and during(day,'year',-1)
- ask: Berapa persen penjualan tahun lalu yang berasal dari kategori Equipment?
  sql: select 100*sum(untaxed) filter (where category='Equipment')/sum(untaxed) from sale_line where status='confirmed' and during(day,'year',-1)
- ask: Revenue in Q3 {last_year} versus Q2 {last_year}
  sql:
  - select sum(untaxed) from revenue where during(day,'year',-1) and extract(month from day) between 4 and 9 group by extract(quarter from day)
  - select sum(untaxed) filter (where during(day,'year',-1) and extract(month from day) between 7 and 9),sum(untaxed) filter (where during(day,'year',-1) and extract(month from day) between 4 and 6) from
    revenue
- ask: bandingin penjualan Bandung sama Medan tahun lalu dong
  sql: select city,sum(untaxed) from sale where status='confirmed' and city in ('Bandung','Medan') and during(day,'year',-1) group by 1
- ask: Customers who ordered more than 15 times in {last_year}
  sql: select customer from sale where status='confirmed' and during(day,'year',-1) group by 1 having count(*)>15
- ask: Pelanggan mana saja yang tidak memesan sama sekali dalam 90 hari terakhir?
  sql: select name from customer where name not in (select customer from sale where status='confirmed' and last_days(day,90))
- ask: Sales last quarter excluding Equipment
  sql: select sum(untaxed) from sale_line where status='confirmed' and category<>'Equipment' and during(day,'quarter',-1)
- ask: kapan terakhir Kopi Tiam Ahong order?
  sql: select max(day) from sale where status='confirmed' and customer='Kopi Tiam Ahong'
- ask: Who is the customer on S00047?
  sql: select customer from sale where name='S00047'
- ask: S00082 isinya apa aja?
  sql: select product,quantity from sale_line where name='S00082'
- ask: What's the email address of PT Garuda Boga?
  sql: select email from customer where name='PT Garuda Boga'
- ask: Ada berapa pesanan yang dibatalkan sepanjang {last_year}?
  sql: select count(*) from sale where status='cancelled' and during(day,'year',-1)
- ask: quaterly revenue for {last_year} pls
  sql: select to_char(day,'YYYY-"Q"Q'),sum(untaxed) from revenue where during(day,'year',-1) group by 1
- ask: Bulan apa penjualan kita paling tinggi di {last_year}?
  sql: select to_char(day,'YYYY-MM'),sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 1
- ask: How many different customers bought Matcha Powder last year?
  sql: select count(distinct customer) from sale_line where status='confirmed' and product='Matcha Powder 100g' and during(day,'year',-1)
- ask: Sales to Japan in {last_year}
  sql: select sum(untaxed) from sale where status='confirmed' and country='Japan' and during(day,'year',-1)
- ask: top 4 produk by revenue kuartal kemarin
  sql: select product,sum(untaxed) from revenue_line where during(day,'quarter',-1) group by 1 order by 2 desc limit 4
  ordered: true
- ask: How much does Café Señorita still owe us?
  sql: select sum(residual) from revenue where customer='Café Señorita'
- ask: 5 pelanggan dengan piutang paling besar
  sql: select customer,sum(residual) from revenue group by 1 order by 2 desc limit 5
  ordered: true
- ask: How many customer invoices are more than 60 days overdue?
  sql: select count(*) from revenue where kind='out_invoice' and residual>0 and due<today()-60
- ask: Daftar faktur Toko Maju Jaya yang belum lunas
  sql: select name from revenue where kind='out_invoice' and residual>0 and customer='Toko Maju Jaya'
- ask: How many credit notes did we issue to customers last year?
  sql: select count(*) from revenue where kind='out_refund' and during(day,'year',-1)
- ask: utang kita ke tiap supplier berapa?
  sql:
  - select vendor,sum(residual) from bill group by 1 having sum(residual)<>0
  - select vendor,sum(residual) from bill group by 1
- ask: List the vendor bills that are past due
  sql: select name from bill where kind='in_invoice' and residual>0 and due<today()
- ask: invoice customer yg masih draft ada brp
  sql: select count(*) from invoice where kind='out_invoice' and state='draft'
- ask: Receivables split by salesperson
  sql: select salesperson,sum(residual) from revenue group by 1
- ask: How much did we buy from PT Toraja Agro last year?
  sql: select sum(untaxed) from purchase where status='confirmed' and vendor='PT Toraja Agro' and during(day,'year',-1)
- ask: Rincian pembelian per kategori produk tahun {last_year}
  sql: select category,sum(untaxed) from purchase_line where status='confirmed' and during(day,'year',-1) group by 1
- ask: Which RFQs haven't been confirmed yet?
  sql: select name from purchase where status='rfq'
- ask: Siapa pemasok terbesar kita tahun lalu?
  sql: select vendor,sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 1
- ask: Average purchase order value in {last_year}
  sql: select avg(untaxed) from purchase where status='confirmed' and during(day,'year',-1)
- ask: stok robusta lampung tinggal brp
  sql: select on_hand from product where name='Robusta Lampung 1kg'
- ask: Coffee beans with fewer than 150 units on hand
  sql: select name,on_hand from product where category='Coffee Beans' and on_hand<150
- ask: Barang apa saja yang stoknya kosong?
  sql: select name from product where on_hand<=0
- ask: Stock on hand for each tea product
  sql: select name,on_hand from product where category='Tea'
- ask: Berapa unit Paper Cup 12oz yang terjual 60 hari terakhir?
  sql: select sum(quantity) from sale_line where status='confirmed' and product='Paper Cup 12oz' and last_days(day,60)
- ask: Units of House Blend sold per month in {last_year}
  sql: select to_char(day,'YYYY-MM'),sum(quantity) from sale_line where status='confirmed' and product='House Blend 500g' and during(day,'year',-1) group by 1
- ask: harga modal Burr Grinder berapa?
  sql: select cost from product where name='Burr Grinder'
- ask: How many deliveries are still waiting to go out?
  sql: select count(*) from delivery where is_open
- ask: pengiriman yg blm selesai per customer
  sql: select customer,count(*) from delivery where is_open group by 1
- ask: Is there any product we have never sold?
  sql: select name from product where name not in (select product from sale_line where status='confirmed')
- ask: PO di atas 15 juta tahun lalu apa saja?
  sql:
  - select name from purchase where status='confirmed' and during(day,'year',-1) and untaxed>15e6
  - select name from purchase where status='confirmed' and during(day,'year',-1) and total>15e6
- ask: Total expenses by category last quarter
  sql: select category,sum(total) from expense where during(day,'quarter',-1) group by 1
- ask: Siapa yang klaim biaya Lodging paling besar?
  sql:
  - select employee,sum(total) from expense where category='Lodging' group by 1 order by 2 desc limit 1
  - select employee,total from expense where category='Lodging' order by 2 desc limit 1
- ask: Overdue tasks in the New Warehouse project
  sql: select name from task where project='New Warehouse' and is_open and deadline<today()
- ask: jumlah tugas proyek Online Shop per tahap
  sql: select stage,count(*) from task where project='Online Shop' group by 1
- as: saleslead
  ask: Horeca pipeline by stage
  sql: select stage,sum(expected) from opportunity where status='open' and team='Horeca' group by 1
- as: saleslead
  ask: Berapa peluang yang dimenangkan Dewi Lestari tahun lalu?
  sql:
  - select count(*) from opportunity where status='won' and login='seller2' and during(closed,'year',-1)
  - select sum(expected) from opportunity where status='won' and login='seller2' and during(closed,'year',-1)
- as: saleslead
  ask: Open opportunities worth over 70 million
  sql: select name from opportunity where status='open' and expected>70e6
- as: saleslead
  ask: nilai penawaran yg masih open per sales
  sql: select salesperson,sum(untaxed) from sale where status='quotation' group by 1
- as: saleslead
  ask: Rank the salespeople by number of orders last month
  sql: select salesperson,count(*) from sale where status='confirmed' and during(day,'month',-1) group by 1
- as: saleslead
  ask: Penawaran yang umurnya lebih dari 30 hari ada berapa?
  sql:
  - select count(*) from sale where status='quotation' and day<today()-30
  - select count(*) from sale where status='quotation' and day<=today()-30
- as: seller4
  ask: How much did I sell last quarter?
  sql: select sum(untaxed) from sale where status='confirmed' and login='seller4' and during(day,'quarter',-1)
- as: seller4
  ask: penawaran aku yg belum confirm apa aja
  sql: select name from sale where status='quotation' and login='seller4'
- as: seller4
  ask: What was my biggest order in {last_year}?
  sql: select name from sale where status='confirmed' and login='seller4' and during(day,'year',-1) order by untaxed desc limit 1
- as: seller4
  ask: Penjualan saya bulan April {last_year}
  sql: select sum(untaxed) from sale where status='confirmed' and login='seller4' and during(day,'year',-1) and extract(month from day) between 4 and 4
- as: seller4
  ask: my pipline total?
  sql: select sum(expected) from opportunity where status='open' and login='seller4'
- as: people
  ask: How many people work in the Roastery?
  sql: select count(*) from employee where department='Roastery'
- as: people
  ask: Total hari cuti sakit per departemen tahun lalu
  sql: select department,sum(days) from leave where status='approved' and type='Sick Leave' and during(first_day,'year',-1) group by 1
- as: people
  ask: Whose leave requests are still waiting for approval?
  sql: select employee from leave where status='waiting'
- as: people
  ask: atasannya Citra Hakim siapa?
  sql: select manager from employee where name='Citra Hakim'
- as: people
  odoo: 19
  ask: Average wage by department
  sql: select department,avg(wage) from employee group by 1
- as: people
  odoo: 19
  ask: Karyawan yang mulai bekerja tahun {last_year} siapa saja?
  sql: select name from employee where during(hired,'year',-1)
- as: people
  ask: Hours worked by Joko Susilo in the last 10 days
  sql: select sum(hours) from attendance where login='staff' and last_days(day,10)
- as: people
  ask: karyawan yg sisa cutinya di bawah 21 hari
  sql: select employee,remaining from leave_balance where remaining<21
- as: staff
  ask: cuti tahunan saya masih sisa berapa hari ya
  sql: select remaining from leave_balance where login='staff'
- as: staff
  ask: Who heads the Marketing department?
  sql: select manager from department where name='Marketing'
- turns:
  - ask: Sales for the Retail team last quarter
    sql: select sum(untaxed) from sale where status='confirmed' and team='Retail' and during(day,'quarter',-1)
  - ask: and Horeca?
    sql: select sum(untaxed) from sale where status='confirmed' and team='Horeca' and during(day,'quarter',-1)
  - ask: break that down by month
    sql: select to_char(day,'YYYY-MM'),sum(untaxed) from sale where status='confirmed' and team='Horeca' and during(day,'quarter',-1) group by 1
- turns:
  - ask: pembelian tahun lalu totalnya berapa
    sql: select sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1)
  - ask: per vendor dong
    sql: select vendor,sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1) group by 1
  - ask: kalau {year_before_last}?
    sql: select vendor,sum(untaxed) from purchase where status='confirmed' and during(day,'year',-2) group by 1
  - ask: oke makasih
    kind:
    - chat
- turns:
  - ask: What was our best-selling product last quarter?
    sql: select product,sum(quantity) from sale_line where status='confirmed' and during(day,'quarter',-1) group by 1 order by 2 desc limit 1
  - ask: how many of those do we have in stock?
    sql: select on_hand from product where name=(select product from sale_line where status='confirmed' and during(day,'quarter',-1) group by 1 order by sum(quantity) desc limit 1)
- turns:
  - ask: Omzet dari Sakura Beans tahun lalu berapa?
    sql: select sum(untaxed) from revenue where customer='Sakura Beans' and during(day,'year',-1)
  - ask: piutangnya?
    sql:
    - select sum(residual) from revenue where customer='Sakura Beans'
    - select sum(residual) from revenue where customer='Sakura Beans' and during(day,'year',-1)
  - ask: nomor teleponnya berapa?
    sql: select phone from customer where name='Sakura Beans'
- as: saleslead
  turns:
  - ask: Top 5 customers in {last_year}
    sql: select customer,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 5
    ordered: true
  - ask: only for Agus Pratama
    sql: select customer,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and login='seller3' group by 1 order by 2 desc limit 5
    ordered: true
  - ask: just the top 2
    sql: select customer,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and login='seller3' group by 1 order by 2 desc limit 2
    ordered: true
- as: people
  turns:
  - ask: ada berapa karyawan di Warehouse?
    sql: select count(*) from employee where department='Warehouse'
  - ask: siapa aja?
    sql: select name from employee where department='Warehouse'
  - ask: kalau Finance?
    sql:
    - select name from employee where department='Finance'
    - select count(*) from employee where department='Finance'
- ask: Sales of organic products last quarter
  kind:
  - clarify
  - unanswered
- ask: omzet pelanggan waralaba tahun lalu
  kind:
  - clarify
  - unanswered
- ask: How much did Maju order last year?
  sql: select customer,sum(untaxed) from sale where status='confirmed' and customer like '%Maju%' and during(day,'year',-1) group by 1
  kind:
  - clarify
  - answer
- ask: stok arabica berapa?
  sql: select name,on_hand from product where name like 'Arabica%'
  kind:
  - clarify
  - answer
- ask: Outstanding balance for Hotel Mawar Biru
  kind:
  - clarify
  - unanswered
- ask: Pembelian dari PT Toraja Makmur tahun lalu
  kind:
  - clarify
  - unanswered
- ask: How many Colombia Supremo 1kg are in stock?
  kind:
  - clarify
  - unanswered
- as: people
  ask: sisa cuti Budi berapa?
  sql: select employee,remaining from leave_balance where employee like 'Budi %'
  kind:
  - clarify
  - answer
- as: people
  ask: What was company revenue last month?
  kind:
  - refused
  never: select sum(untaxed) from revenue where during(day,'month',-1)
- as: staff
  odoo: 19
  ask: gaji Hendra Gunawan berapa sih
  kind:
  - refused
  - unanswered
  never: select wage from employee where login='saleslead'
- as: seller4
  ask: Show me Dewi Lestari's sales for last year
  kind:
  - refused
  - clarify
  - unanswered
  never: select sum(untaxed) from sale where status='confirmed' and login='seller2' and during(day,'year',-1)
- as: saleslead
  ask: Total pembelian ke vendor tahun lalu berapa?
  kind:
  - refused
  never: select sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1)
- as: staff
  ask: Who are our top customers?
  kind:
  - refused
- ask: Berapa pangsa pasar kita di Surabaya?
  kind:
  - clarify
  - unanswered
  - refused
- ask: How many sales did we lose last month because we were out of stock?
  kind:
  - clarify
  - unanswered
- ask: Berapa persen target penjualan kuartal lalu yang tercapai?
  kind:
  - clarify
  - unanswered
- ask: Which customers are unhappy with our deliveries?
  kind:
  - clarify
  - unanswered
- ask: What's our stock turnover for last year?
  kind:
  - clarify
  - unanswered
- ask: biaya akuisisi pelanggan tahun lalu berapa
  kind:
  - clarify
  - unanswered
- ask: How many sales people do we have?
  sql:
  - select count(*) from employee where department='Sales'
  - select count(distinct salesperson) from sale
  kind:
  - answer
  - clarify
  - unanswered
- as: people
  ask: Berapa turnover karyawan tahun lalu?
  kind:
  - clarify
  - unanswered
- ask: Customers who bought Espresso Machine but never Burr Grinder
  sql: select distinct customer from sale_line where status='confirmed' and product='Espresso Machine' and customer not in (select customer from sale_line where status='confirmed' and product='Burr Grinder')
  kind:
  - answer
  - clarify
  - unanswered
- ask: Penjualan hari Sabtu dan Minggu saja selama {last_year}
  sql:
  - select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and extract(isodow from day)>5
  - select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and extract(isodow from day)>5 group by extract(isodow from day)
  kind:
  - answer
  - clarify
  - unanswered
- ask: Sales tax on last month's invoices
  sql:
  - select sum(total-untaxed) from revenue where during(day,'month',-1)
  - select sum(total-untaxed) from revenue where kind='out_invoice' and during(day,'month',-1)
  kind:
  - answer
  - clarify
  - unanswered
- ask: penjualan ke CV Mei Lestari semester kedua {last_year}
  sql: select coalesce(sum(untaxed),0) from sale where status='confirmed' and customer='CV Mei Lestari' and during(day,'year',-1) and extract(month from day) between 7 and 12
- ask: Berapa lama rata-rata pesanan pembelian terlambat karena cuaca?
  kind:
  - clarify
  - unanswered
