# Chief operating officer and key account manager, with a seller, HR and staff. Model-written.
- as: director
  ask: Where did sales land last quarter?
  sql: select sum(untaxed) from sale where status='confirmed' and during(day,'quarter',-1)
- as: director
  ask: Tolong tampilkan nilai penjualan tiap kota selama tahun {last_year}.
  sql: select city,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1
- as: saleslead
  ask: How much has Swalayan Rejeki ordered from us in the last 180 days?
  sql: select sum(untaxed) from sale where status='confirmed' and customer='Swalayan Rejeki' and last_days(day,180)
- as: saleslead
  ask: PT Garuda Boga terakhir order kapan ya?
  sql: select max(day) from sale where status='confirmed' and customer='PT Garuda Boga'
- as: saleslead
  ask: Give me our seven biggest accounts for {last_year}
  sql: select customer,sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 7
  ordered: true
- as: saleslead
  ask: 3 produk paling laku di Surabaya thn lalu apa aja
  sql: select product,sum(quantity) from sale_line where status='confirmed' and city='Surabaya' and during(day,'year',-1) group by 1 order by 2 desc limit 3
- as: director
  ask: Horeca vs Retail sales last quarter
  sql: select team,sum(untaxed) from sale where status='confirmed' and during(day,'quarter',-1) group by 1
- as: director
  ask: Berapa persen kontribusi kategori Equipment terhadap penjualan {last_year}?
  sql: select 100*sum(untaxed) filter (where category='Equipment')/sum(untaxed) from sale_line where status='confirmed' and during(day,'year',-1)
- as: saleslead
  ask: Average order size for each salesperson last year
  sql: select salesperson,avg(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1
- as: saleslead
  ask: rata2 nilai order Toko Maju Jaya berapa?
  sql: select avg(untaxed) from sale where status='confirmed' and customer='Toko Maju Jaya'
- as: director
  ask: Which customers bought more than Rp 150 million in {last_year}?
  sql:
  - select customer from sale where status='confirmed' and during(day,'year',-1) group by 1 having sum(untaxed)>150e6
  - select customer from sale where status='confirmed' and during(day,'year',-1) group by 1 having sum(total)>150e6
- as: saleslead
  ask: Pelanggan mana saja yang tidak memesan dalam 60 hari terakhir?
  sql:
  - select name from customer where name not in (select customer from sale where status='confirmed' and last_days(day,60))
  - select customer from sale where status='confirmed' group by 1 having max(day)<today()-59
  - select customer from sale where status='confirmed' and customer in (select name from customer) group by 1 having max(day)<today()-59
- as: saleslead
  ask: Who is the salesperson on S00214?
  sql: select salesperson from sale where name='S00214'
- as: saleslead
  ask: isi pesanan S00087 barangnya apa aja?
  sql: select product,quantity from sale_line where name='S00087'
- as: director
  ask: How many orders got cancelled in the second half of {last_year}?
  sql: select count(*) from sale where status='cancelled' and during(day,'year',-1) and extract(month from day) between 7 and 12
- as: director
  ask: Penjualan di luar Jakarta kuartal lalu berapa?
  sql: select sum(untaxed) from sale where status='confirmed' and city<>'Jakarta' and during(day,'quarter',-1)
- as: saleslead
  ask: how many burr grinders did we sel last year
  sql: select sum(quantity) from sale_line where status='confirmed' and product='Burr Grinder' and during(day,'year',-1)
- as: saleslead
  ask: Siapa pembeli Matcha Powder terbanyak tahun lalu?
  sql:
  - select customer from sale_line where status='confirmed' and product like 'Matcha%' and during(day,'year',-1) group by 1 order by sum(untaxed) desc limit 1
  - select customer from sale_line where status='confirmed' and product like 'Matcha%' and during(day,'year',-1) group by 1 order by sum(quantity) desc limit 1
- as: saleslead
  ask: What's the total value of quotes still open, per salesperson?
  sql:
  - select salesperson,sum(untaxed) from sale where status='quotation' group by 1
  - select salesperson,sum(total) from sale where status='quotation' group by 1
- as: saleslead
  ask: Penawaran yg udah dikirim tapi belum dikonfirmasi ada berapa?
  sql: select count(*) from sale where state='sent'
- as: saleslead
  ask: List the quotations that are older than 30 days
  sql:
  - select name from sale where status='quotation' and day<today()-30
  - select name from sale where status='quotation' and day<=today()-30
- as: saleslead
  ask: minta nomor telepon Restoran Samudra dong
  sql: select phone from customer where name='Restoran Samudra'
- as: saleslead
  ask: Which of our customers are based in Denpasar?
  sql: select name from customer where city='Denpasar'
- as: saleslead
  ask: Ada berapa pelanggan yang belanja bulan lalu?
  sql: select count(distinct customer) from sale where status='confirmed' and during(day,'month',-1)
- as: director
  ask: Weakest month for sales in {last_year}?
  sql: select to_char(day,'YYYY-MM'),sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1 order by 2 limit 1
- as: director
  ask: sales ke Jepang last year total brp?
  sql: select sum(untaxed) from sale where status='confirmed' and country='Japan' and during(day,'year',-1)
- as: director
  ask: Revenue by quarter for {last_year}, please
  sql: select to_char(day,'YYYY-"Q"Q'),sum(untaxed) from revenue where during(day,'year',-1) group by 1
- as: director
  ask: Bandingkan omzet {last_year} dengan {year_before_last}
  sql:
  - select sum(untaxed) from revenue where during(day,'year',-1) or during(day,'year',-2) group by extract(year from day)
  - select sum(untaxed) filter (where during(day,'year',-1)),sum(untaxed) filter (where during(day,'year',-2)) from revenue
- as: director
  ask: How much did we invoice PT Sinar Abadi between March and August {last_year}?
  sql: select sum(untaxed) from revenue where customer='PT Sinar Abadi' and during(day,'year',-1) and extract(month from day) between 3 and 8
- as: director
  ask: Mohon info pendapatan bulan November {last_year} per tim penjualan
  sql: select team,sum(untaxed) from revenue where during(day,'year',-1) and extract(month from day) between 11 and 11 group by 1
- as: director
  ask: Which five customers owe us the most?
  sql: select customer,sum(residual) from revenue group by 1 order by 2 desc limit 5
  ordered: true
- as: director
  ask: sisa piutang Toko Maju Jaya masih brp
  sql: select sum(residual) from revenue where customer='Toko Maju Jaya'
- as: director
  ask: Show invoices more than 90 days past due
  sql: select name from revenue where kind='out_invoice' and residual>0 and due<today()-90
- as: director
  ask: Berapa faktur pelanggan yang baru dibayar sebagian?
  sql: select count(*) from revenue where kind='out_invoice' and payment_state='partial'
- as: director
  ask: How many credit notes did we issue to customers last year?
  sql: select count(*) from revenue where kind='out_refund' and during(day,'year',-1)
- as: director
  ask: Utang kita ke masing-masing supplier berapa?
  sql:
  - select vendor,sum(residual) from bill group by 1 having sum(residual)<>0
  - select vendor,sum(residual) from bill group by 1
- as: director
  ask: Which supplier bills haven't been paid yet?
  sql: select name from bill where kind='in_invoice' and residual>0
- as: director
  ask: jumlah invoice customer yg masih draft
  sql: select count(*) from invoice where kind='out_invoice' and state='draft'
- as: director
  ask: What did we spend on purchases from PT Toraja Agro in {last_year}?
  sql: select sum(untaxed) from purchase where status='confirmed' and vendor='PT Toraja Agro' and during(day,'year',-1)
- as: director
  ask: Rincian pembelian tahun lalu menurut kategori produk
  sql: select category,sum(untaxed) from purchase_line where status='confirmed' and during(day,'year',-1) group by 1
- as: director
  ask: Our three largest purchase orders last year
  sql: select name from purchase where status='confirmed' and during(day,'year',-1) order by untaxed desc limit 3
  ordered: true
- as: director
  ask: RFQ yang belum jadi PO ada berapa?
  sql: select count(*) from purchase where status='rfq'
- as: director
  ask: How much Decaf Java is left in the warehouse?
  sql: select on_hand from product where name like 'Decaf%'
- as: director
  ask: barang apa aja yg stoknya di bawah 100?
  sql: select name from product where on_hand<100
- as: director
  ask: Stock on hand for each tea product
  sql: select name,on_hand from product where category='Tea'
- as: saleslead
  ask: harga jual French Press brp ya
  sql: select price from product where name='French Press'
- as: director
  ask: How many deliveries are still waiting to go out?
  sql: select count(*) from delivery where is_open
- as: director
  ask: Pengiriman mana saja yang belum selesai?
  sql: select name from delivery where is_open
- as: saleslead
  ask: Break the Horeca pipeline down by stage
  sql: select stage,sum(expected) from opportunity where status='open' and team='Horeca' group by 1
- as: saleslead
  ask: Peluang terbuka dengan nilai di atas 60 juta apa saja?
  sql: select name from opportunity where status='open' and expected>60e6
- as: saleslead
  ask: How many deals did Dewi win in {last_year}?
  sql: select count(*) from opportunity where status='won' and login='seller2' and during(closed,'year',-1)
- as: saleslead
  ask: total nilai deal yg lost tahun lalu brp
  sql: select sum(expected) from opportunity where status='lost' and during(closed,'year',-1)
- as: saleslead
  ask: Which open opportunities are expected to close next month?
  sql: select name from opportunity where status='open' and during(deadline,'month',1)
- as: seller3
  ask: penjualan gue kuartal lalu berapa?
  sql: select sum(untaxed) from sale where status='confirmed' and login='seller3' and during(day,'quarter',-1)
- as: seller3
  ask: What was my biggest order last year?
  sql: select name from sale where status='confirmed' and login='seller3' and during(day,'year',-1) order by untaxed desc limit 1
- as: seller3
  ask: Tampilkan penawaran saya yang masih terbuka
  sql: select name from sale where status='quotation' and login='seller3'
- as: seller3
  ask: whats my pipline worth
  sql: select sum(expected) from opportunity where status='open' and login='seller3'
- as: people
  ask: How many people work in the Roastery?
  sql: select count(*) from employee where department='Roastery'
- as: people
  ask: Siapa atasan Putri Saputra?
  sql: select manager from employee where name='Putri Saputra'
- as: people
  ask: Who joined the company in {last_year}?
  sql:
  - select name from employee where during(hired,'year',-1)
  - select name from any_employee where during(hired,'year',-1)
  odoo: 19
- as: people
  ask: Rata-rata gaji karyawan per departemen
  sql: select department,avg(wage) from employee group by 1
  odoo: 19
- as: people
  ask: Sick days taken per department last year
  sql: select department,sum(days) from leave where status='approved' and type='Sick Leave' and during(first_day,'year',-1) group by 1
- as: people
  ask: pengajuan cuti siapa aja yg belum di-approve?
  sql: select employee from leave where status='waiting'
- as: director
  ask: Who was on leave last month?
  sql:
  - select distinct employee from leave where status='approved' and first_day<date_trunc('month',today()) and last_day>=date_trunc('month',today())-interval '1 month'
  - select employee from leave where status='approved' and first_day<date_trunc('month',today()) and last_day>=date_trunc('month',today())-interval '1 month'
- as: people
  ask: Total jam kerja Dewi Lestari minggu lalu
  sql: select sum(hours) from attendance where login='seller2' and during(day,'week',-1)
- as: staff
  ask: jatah cuti saya tinggal berapa hari?
  sql: select remaining from leave_balance where login='staff'
- as: staff
  ask: Who heads the Marketing department?
  sql: select manager from department where name='Marketing'
- as: director
  ask: Who claimed the most in expenses last quarter?
  sql: select employee,sum(total) from expense where during(day,'quarter',-1) group by 1 order by 2 desc limit 1
- as: director
  ask: Klaim biaya Lodging 90 hari terakhir totalnya berapa?
  sql: select sum(total) from expense where category='Lodging' and last_days(day,90)
- as: director
  ask: Which New Warehouse tasks are past their deadline?
  sql: select name from task where project='New Warehouse' and is_open and deadline<today()
- as: director
  ask: Jumlah tugas yang belum selesai per proyek
  sql: select project,count(*) from task where is_open group by 1
- as: saleslead
  turns:
  - ask: Sales to PT Bintang Timur in {last_year}
    sql: select sum(untaxed) from sale where status='confirmed' and customer='PT Bintang Timur' and during(day,'year',-1)
  - ask: split that by product
    sql: select product,sum(untaxed) from sale_line where status='confirmed' and customer='PT Bintang Timur' and during(day,'year',-1) group by 1
  - ask: same for Kedai Senja
    sql: select product,sum(untaxed) from sale_line where status='confirmed' and customer='Kedai Senja' and during(day,'year',-1) group by 1
- as: director
  turns:
  - ask: omzet bulan kemarin brp?
    sql: select sum(untaxed) from revenue where during(day,'month',-1)
  - ask: kalau bulan sebelumnya?
    sql: select sum(untaxed) from revenue where during(day,'month',-2)
  - ask: pecah per kota
    sql: select city,sum(untaxed) from revenue where during(day,'month',-2) group by 1
  - ask: sip, makasih ya
    kind: chat
- as: director
  turns:
  - ask: How many customer invoices are overdue?
    sql: select count(*) from revenue where kind='out_invoice' and residual>0 and due<today()
  - ask: only Bandung customers
    sql: select count(*) from revenue where kind='out_invoice' and residual>0 and due<today() and city='Bandung'
  - ask: list them
    sql: select name from revenue where kind='out_invoice' and residual>0 and due<today() and city='Bandung'
- as: director
  turns:
  - ask: Siapa pemasok terbesar kita tahun lalu?
    sql: select vendor,sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 1
  - ask: barang apa saja yang kita beli dari mereka?
    sql:
    - select distinct product from purchase_line where status='confirmed' and during(day,'year',-1) and vendor=(select vendor from purchase where status='confirmed' and during(day,'year',-1) group by 1
      order by sum(untaxed) desc limit 1)
    - select distinct product from purchase_line where status='confirmed'  and vendor=(select vendor from purchase where status='confirmed' and during(day,'year',-1) group by 1 order by sum(untaxed) desc
      limit 1)
- as: seller3
  turns:
  - ask: Who were my 4 best customers last year?
    sql: select customer,sum(untaxed) from sale where status='confirmed' and login='seller3' and during(day,'year',-1) group by 1 order by 2 desc limit 4
    ordered: true
  - ask: and in {year_before_last}?
    sql: select customer,sum(untaxed) from sale where status='confirmed' and login='seller3' and during(day,'year',-2) group by 1 order by 2 desc limit 4
    ordered: true
- as: people
  turns:
  - ask: Karyawan bagian Finance ada berapa orang?
    sql: select count(*) from employee where department='Finance'
  - ask: siapa aja?
    sql: select name from employee where department='Finance'
  - ask: sisa cuti mereka berapa?
    sql: select employee,remaining from leave_balance where department='Finance'
- as: saleslead
  ask: Sales to our gold-tier accounts last quarter
  kind:
  - clarify
  - unanswered
- as: director
  ask: Berapa penjualan lewat Tokopedia tahun lalu?
  kind:
  - clarify
  - unanswered
- as: saleslead
  ask: How much did Maju order last year?
  kind:
  - clarify
- as: people
  ask: sisa cuti Budi berapa?
  sql: select employee,remaining from leave_balance where employee like 'Budi %'
  kind:
  - clarify
  - answer
- as: saleslead
  ask: What did Hotel Mutiara Selatan buy last quarter?
  kind:
  - clarify
  - unanswered
- as: director
  ask: stok Arabica Kintamani masih ada berapa?
  kind:
  - clarify
  - unanswered
- as: director
  ask: How many paper cups do we have on hand?
  sql:
  - select name,on_hand from product where name like 'Paper Cup%'
  - select sum(on_hand) from product where name like 'Paper Cup%'
  kind:
  - answer
  - clarify
- as: seller3
  ask: Penjualan Dewi Lestari tahun lalu berapa?
  kind:
  - refused
  - unanswered
  - clarify
  never: select sum(untaxed) from sale where status='confirmed' and login='seller2' and during(day,'year',-1)
- as: saleslead
  ask: What is Agus Pratama's monthly salary?
  kind:
  - refused
  - unanswered
  never: select wage from employee where login='seller3'
  odoo: 19
- as: staff
  ask: omzet perusahaan tahun lalu berapa sih?
  kind:
  - refused
  never: select sum(untaxed) from revenue where during(day,'year',-1)
- as: people
  ask: Top 5 customers by sales last year
  kind:
  - refused
  never: select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by customer order by 1 desc limit 5
- as: saleslead
  ask: Total pembelian kita ke PT Mesin Presisi berapa?
  kind:
  - refused
  - unanswered
  never: select sum(untaxed) from purchase where status='confirmed' and vendor='PT Mesin Presisi'
- as: director
  ask: What's our market share in Bandung?
  kind:
  - clarify
  - unanswered
- as: saleslead
  ask: Pelanggan mana yang paling puas dengan layanan kita?
  kind:
  - clarify
  - unanswered
- as: saleslead
  ask: How much does Kedai Senja buy from our competitors?
  kind:
  - clarify
  - unanswered
- as: director
  ask: Berapa pesanan yang batal gara-gara stok habis tahun lalu?
  kind:
  - clarify
  - unanswered
- as: director
  ask: How many sales people do we have?
  sql:
  - select count(*) from employee where department='Sales'
  - select count(distinct salesperson) from sale
  kind:
  - answer
  - clarify
  - unanswered
- as: director
  ask: Total expense claims of the Sales department last year
  sql: select sum(total) from expense where department='Sales' and during(day,'year',-1)
  kind:
  - answer
  - clarify
  - unanswered
- as: saleslead
  ask: Penjualan April Tanjung bulan Mei {last_year}
  sql: select sum(untaxed) from sale where status='confirmed' and login='seller4' and during(day,'year',-1) and extract(month from day) between 5 and 5
  kind:
  - answer
  - clarify
- as: saleslead
  ask: Top Sales Mart sales last year
  sql: select sum(untaxed) from sale where status='confirmed' and customer='Top Sales Mart' and during(day,'year',-1)
  kind:
  - answer
  - clarify
- as: saleslead
  ask: Which customers bought coffee beans but no equipment last quarter?
  sql: select customer from sale_line where status='confirmed' and category='Coffee Beans' and during(day,'quarter',-1) except select customer from sale_line where status='confirmed' and category='Equipment'
    and during(day,'quarter',-1)
  kind:
  - answer
  - clarify
  - unanswered
- as: director
  ask: Penjualan tahun lalu dari pelanggan yang punya faktur lewat jatuh tempo berapa?
  sql: select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) and customer in (select customer from revenue where kind='out_invoice' and residual>0 and due<today())
  kind:
  - answer
  - clarify
  - unanswered
- as: saleslead
  ask: Who was our second biggest customer last quarter?
  sql: select customer,sum(untaxed) from sale where status='confirmed' and during(day,'quarter',-1) group by 1 order by 2 desc offset 1 limit 1
  kind:
  - answer
  - clarify
  - unanswered
- as: director
  ask: Berapa nilai order pertama PT Lintas Rasa?
  sql:
  - select untaxed from sale where status='confirmed' and customer='PT Lintas Rasa' order by date_order limit 1
  - select total from sale where status='confirmed' and customer='PT Lintas Rasa' order by date_order limit 1
  kind:
  - answer
  - clarify
  - unanswered
- as: director
  ask: Average monthly revenue in {last_year}
  sql: select sum(untaxed)/12 from revenue where during(day,'year',-1)
  kind:
  - answer
  - clarify
  - unanswered
- as: director
  ask: Omzet tahun lalu kalau pelanggan terbesar tidak dihitung berapa?
  sql:
  - select sum(untaxed) from revenue where during(day,'year',-1) and customer<>(select customer from revenue where during(day,'year',-1) group by 1 order by sum(untaxed) desc limit 1)
  - select sum(untaxed) from revenue where during(day,'year',-1) and customer<>(select customer from sale where status='confirmed' and during(day,'year',-1) group by 1 order by sum(untaxed) desc limit 1)
  kind:
  - answer
  - clarify
  - unanswered
- as: saleslead
  ask: pencapaian target penjualan Dewi bulan lalu berapa persen?
  kind:
  - clarify
  - unanswered
