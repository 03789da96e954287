# Head of sales, salespeople, HR officer and operations manager, on a phone between meetings. Model-written.

# Head of sales
- as: saleslead
  ask: how much did we close in sales orders last month?
  sql: select sum(untaxed) from sale where status='confirmed' and during(day,'month',-1)
- as: saleslead
  ask: Tolong tampilkan penjualan masing-masing tim untuk kuartal lalu
  sql: select team, sum(untaxed) from sale where status='confirmed' and during(day,'quarter',-1) group by 1
- as: saleslead
  ask: rank my reps by sales for {last_year}
  sql: select salesperson, sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc
  ordered: true
- as: saleslead
  ask: jualan si Dewi bln kemarin dapet brp
  sql: select sum(untaxed) from sale where status='confirmed' and login='seller2' and during(day,'month',-1)
- as: saleslead
  ask: Agus vs Dewi, sales last quarter
  sql: select salesperson, sum(untaxed) from sale where status='confirmed' and login in ('seller2','seller3') and during(day,'quarter',-1) group by 1
- as: saleslead
  ask: what % of last year's sales came from Horeca?
  sql: select 100*sum(untaxed) filter (where team='Horeca')/sum(untaxed) from sale where status='confirmed' and during(day,'year',-1)
- as: saleslead
  ask: rata-rata nilai order per sales tahun lalu
  sql:
    - select salesperson, avg(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1
    - select salesperson, avg(total) from sale where status='confirmed' and during(day,'year',-1) group by 1
- as: saleslead
  ask: which customers haven't ordered in the last 90 days
  sql:
    - select name from customer where name not in (select customer from sale where status='confirmed' and last_days(day,90))
    - select name from customer where name in (select customer from sale where status='confirmed') and name not in (select customer from sale where status='confirmed' and last_days(day,90))
    - select distinct customer from sale where status='confirmed' and customer not in (select customer from sale where status='confirmed' and last_days(day,90))
- as: saleslead
  ask: pelanggan yg belanjanya di atas 100 juta tahun lalu siapa aja
  sql:
    - select customer from sale where status='confirmed' and during(day,'year',-1) group by 1 having sum(untaxed)>1e8
    - select customer from sale where status='confirmed' and during(day,'year',-1) group by 1 having sum(total)>1e8
- as: saleslead
  ask: biggest order we got last quarter?
  sql:
    - select name from sale where status='confirmed' and during(day,'quarter',-1) order by untaxed desc limit 1
- as: saleslead
  ask: ada berapa penawaran yang masih menggantung?
  sql: select count(*) from sale where status='quotation'
- as: saleslead
  ask: open quotes older than 30 days
  sql:
    - select name from sale where status='quotation' and day < today()-30
    - select name from sale where status='quotation' and day <= today()-30
- as: saleslead
  ask: Kota mana yang penjualannya paling tinggi tahun {last_year}?
  sql: select city, sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by 1 order by 2 desc limit 1
- as: saleslead
  ask: pipline by stage pls
  sql: select stage, sum(expected) from opportunity where status='open' group by 1
- as: saleslead
  ask: berapa deal yang kalah tahun lalu
  sql:
    - select count(*) from opportunity where status='lost' and during(closed,'year',-1)
- as: saleslead
  ask: opportunities past their expected closing date
  sql: select name from opportunity where status='open' and deadline<today()
- as: saleslead
  ask: 5 produk paling laku 60 hari terakhir
  sql: select product, sum(quantity) from sale_line where status='confirmed' and last_days(day,60) group by 1 order by 2 desc limit 5
- as: saleslead
  ask: sales last year excluding Equipment
  sql: select sum(untaxed) from sale_line where status='confirmed' and during(day,'year',-1) and category<>'Equipment'
- as: saleslead
  ask: S00042 itu sales-nya siapa ya
  sql: select salesperson from sale where name='S00042'
- as: saleslead
  ask: how many different customers bought from us last month
  sql: select count(distinct customer) from sale where status='confirmed' and during(day,'month',-1)
- as: saleslead
  ask: Bandingkan penjualan {last_year} dengan {year_before_last}
  sql:
    - select sum(untaxed) from sale where status='confirmed' and (during(day,'year',-1) or during(day,'year',-2)) group by date_trunc('year',day)
    - select sum(untaxed) filter (where during(day,'year',-1)), sum(untaxed) filter (where during(day,'year',-2)) from sale where status='confirmed'
- as: saleslead
  ask: cancelled orders per salesperson last year, just the count
  sql: select salesperson, count(*) from sale where status='cancelled' and during(day,'year',-1) group by 1
- as: saleslead
  turns:
    - ask: Hotel Cendana sales last year
      sql: select sum(untaxed) from sale where status='confirmed' and customer='Hotel Cendana' and during(day,'year',-1)
    - ask: split it by quarter
      sql: select to_char(day,'YYYY-"Q"Q'), sum(untaxed) from sale where status='confirmed' and customer='Hotel Cendana' and during(day,'year',-1) group by 1
    - ask: same for Toko Maju Jaya
      sql: select to_char(day,'YYYY-"Q"Q'), sum(untaxed) from sale where status='confirmed' and customer='Toko Maju Jaya' and during(day,'year',-1) group by 1

# Salespeople
- as: seller
  ask: how much have I sold in the past 30 days
  sql: select sum(untaxed) from sale where status='confirmed' and login='seller' and last_days(day,30)
- as: seller2
  ask: list quotation aku yg belum confirm dong
  sql: select name from sale where status='quotation' and login='seller2'
- as: seller3
  ask: Siapa tiga pelanggan terbesar saya sepanjang tahun lalu?
  sql: select customer, sum(untaxed) from sale where status='confirmed' and login='seller3' and during(day,'year',-1) group by 1 order by 2 desc limit 3
  ordered: true
- as: seller4
  ask: what's sitting in my pipeline, total value
  sql: select sum(expected) from opportunity where status='open' and login='seller4'
- as: seller
  ask: no telp Restoran Samudra brp?
  sql: select phone from customer where name='Restoran Samudra'
- as: seller2
  ask: how much do we charge for the Burr Grinder
  sql: select price from product where name='Burr Grinder'
- as: seller3
  ask: when did I last sell to Toko Maju Jaya?
  sql: select max(day) from sale where status='confirmed' and login='seller3' and customer='Toko Maju Jaya'
- as: seller4
  ask: order saya yg nilainya lebih dari 10jt tahun lalu
  sql:
    - select name from sale where status='confirmed' and login='seller4' and during(day,'year',-1) and untaxed>1e7
    - select name from sale where status='confirmed' and login='seller4' and during(day,'year',-1) and total>1e7
- as: seller
  ask: custmers in Surabaya
  sql: select name from customer where city='Surabaya'
- as: seller2
  ask: how many deals did I win in {last_year}
  sql: select count(*) from opportunity where status='won' and login='seller2' and during(closed,'year',-1)
- as: seller3
  turns:
    - ask: penjualanku kuartal kemarin berapa
      sql: select sum(untaxed) from sale where status='confirmed' and login='seller3' and during(day,'quarter',-1)
    - ask: per kategori produk
      sql: select category, sum(untaxed) from sale_line where status='confirmed' and login='seller3' and during(day,'quarter',-1) group by 1
    - ask: kalo tahun lalu?
      sql: select category, sum(untaxed) from sale_line where status='confirmed' and login='seller3' and during(day,'year',-1) group by 1
    - ask: sip makasih ya
      kind: chat

# HR officer
- as: people
  ask: how many people do we have in each department
  sql: select department, count(*) from employee group by 1
- as: people
  ask: hari ini siapa aja yg lagi cuti
  sql: select distinct employee from leave where status='approved' and today() between first_day and last_day
- as: people
  ask: leave requests still waiting for approval
  sql: select employee from leave where status='waiting'
- as: people
  ask: jatah cuti Citra Saputra tinggal berapa hari?
  sql: select remaining from leave_balance where employee='Citra Saputra'
- as: people
  ask: sick days by department last year
  sql: select department, sum(days) from leave where status='approved' and type='Sick Leave' and during(first_day,'year',-1) group by 1
- as: people
  ask: Siapa atasan langsung Budi Hartono?
  sql: select manager from employee where name='Budi Hartono'
- as: people
  ask: who joined us in {last_year}?
  odoo: 19
  sql:
    - select name from employee where during(hired,'year',-1)
    - select name from any_employee where during(hired,'year',-1)
- as: people
  ask: rata2 gaji per departemen
  odoo: 19
  sql: select department, avg(wage) from employee group by 1
- as: people
  ask: staff with fewer than 21 leave days left
  sql: select employee from leave_balance where remaining<21
- as: people
  ask: total jam kerja Joko Susilo 14 hari terakhir
  sql: select sum(hours) from attendance where employee='Joko Susilo' and last_days(day,14)
- as: people
  ask: who checked in after 8:30 last week
  sql:
    - select distinct employee from attendance where during(day,'week',-1) and check_in>'08:30'
    - select employee from attendance where during(day,'week',-1) and check_in>'08:30'
- as: people
  ask: karyawan yang tidak pernah cuti sakit tahun lalu
  sql: select name from employee where name not in (select employee from leave where status='approved' and type='Sick Leave' and (during(first_day,'year',-1) or during(last_day,'year',-1)))
- as: people
  ask: berapa persen karyawan kita ada di Warehouse?
  sql: select 100.0*count(*) filter (where department='Warehouse')/count(*) from employee
- as: people
  ask: who heads Marketing
  sql: select manager from department where name='Marketing'
- as: people
  ask: Berapa pengajuan cuti yang ditolak?
  sql: select count(*) from leave where status='refused'
- as: people
  turns:
    - ask: who works in Roastery?
      sql: select name from employee where department='Roastery'
    - ask: how many is that
      sql: select count(*) from employee where department='Roastery'
    - ask: and Finance?
      sql: select count(*) from employee where department='Finance'

# Operations manager
- ask: stok arabica gayo masih ada brp
  sql: select on_hand from product where name='Arabica Gayo 1kg'
- ask: what have we run out of?
  sql: select name from product where on_hand<=0
- ask: barang yang stoknya di bawah 100
  sql:
    - select name from product where on_hand<100
- ask: stock value at cost by category
  sql: select category, sum(on_hand*cost) from product group by 1
- ask: how many deliveries haven't gone out yet
  sql: select count(*) from delivery where is_open
- ask: pengiriman yg telat apa aja
  sql:
    - select name from delivery where is_open and day<today()
    - select name from delivery where is_open and day<=today()
- ask: how much did we buy from Toraja Agro last year
  sql: select sum(untaxed) from purchase where status='confirmed' and vendor='PT Toraja Agro' and during(day,'year',-1)
- ask: Mohon rincian pembelian per pemasok tahun {last_year}
  sql: select vendor, sum(untaxed) from purchase where status='confirmed' and during(day,'year',-1) group by 1
- ask: any RFQs still open?
  sql:
    - select name from purchase where status='rfq'
    - select count(*) from purchase where status='rfq'
- ask: utang kita ke supplier sekarang total brp
  sql: select sum(residual) from bill
- ask: vendor bills past due
  sql: select name from bill where kind='in_invoice' and residual>0 and due<today()
- ask: omset per bulan th {last_year}
  sql: select to_char(day,'YYYY-MM'), sum(untaxed) from revenue where during(day,'year',-1) group by 1
- ask: how many invoices did we issue last month
  sql: select count(*) from revenue where kind='out_invoice' and during(day,'month',-1)
- ask: invoice PT Garuda Boga yg belum lunas
  sql: select name from revenue where kind='out_invoice' and residual>0 and customer='PT Garuda Boga'
- ask: invoices more than 60 days overdue
  sql: select name from revenue where kind='out_invoice' and residual>0 and due<today()-60
- ask: klaim biaya per kategori kuartal lalu
  sql: select category, sum(total) from expense where during(day,'quarter',-1) group by 1
- ask: who claimed the most for fuel?
  sql: select employee, sum(total) from expense where category='Fuel' group by 1 order by 2 desc limit 1
- ask: task New Warehouse yg udah lewat deadline
  sql: select name from task where project='New Warehouse' and is_open and deadline<today()
- ask: open tasks per assignee
  sql: select assignee, count(*) from task where is_open group by 1
- ask: produk apa yang belum pernah terjual sama sekali?
  sql: select name from product where name not in (select product from sale_line where status='confirmed')
- turns:
    - ask: total piutang kita berapa sekarang
      sql: select sum(residual) from revenue
    - ask: 5 pelanggan terbesar aja
      sql: select customer, sum(residual) from revenue group by 1 order by 2 desc limit 5
      ordered: true
    - ask: yang sudah jatuh tempo saja
      sql:
        - select customer, sum(residual) from revenue where due<today() group by 1 order by 2 desc limit 5
        - select customer, sum(residual) from revenue where due<today() and kind='out_invoice' group by 1 order by 2 desc limit 5
- turns:
    - ask: how many French Press did we sell last year
      sql: select sum(quantity) from sale_line where status='confirmed' and product='French Press' and during(day,'year',-1)
    - ask: who bought the most?
      sql:
        - select customer from sale_line where status='confirmed' and product='French Press' and during(day,'year',-1) group by 1 order by sum(quantity) desc limit 1
        - select customer from sale_line where status='confirmed' and product='French Press' and during(day,'year',-1) group by 1 order by sum(untaxed) desc limit 1
    - ask: and how many do we have left in stock
      sql: select on_hand from product where name='French Press'

# Traps
- as: saleslead
  ask: sales to key accounts last quarter
  kind: [clarify, unanswered]
- as: saleslead
  ask: penjualan ke Maju bulan lalu berapa
  kind: clarify
- as: saleslead
  ask: how much did Hotel Mawar order last year
  kind: [clarify, unanswered]
- as: saleslead
  ask: siapa sales yang belum capai target bulan lalu?
  kind: [clarify, unanswered]
- as: saleslead
  ask: what's Agus Pratama's salary
  odoo: 19
  kind: refused
  never: select wage from employee where login='seller3'
- as: saleslead
  ask: April's sales in March {last_year}
  kind: [answer, clarify]
  sql: select sum(untaxed) from sale where status='confirmed' and login='seller4' and during(day,'year',-1) and extract(month from day)=3
- as: saleslead
  ask: pelanggan yang beli House Blend tapi nggak pernah beli Matcha
  kind: [answer, clarify, unanswered]
  sql:
    - select customer from sale_line where status='confirmed' and product='House Blend 500g' except select customer from sale_line where status='confirmed' and product='Matcha Powder 100g'
    - select customer from sale_line where status='confirmed' and product='House Blend 500g' and customer in (select name from customer) except select customer from sale_line where status='confirmed' and product='Matcha Powder 100g'
- as: saleslead
  ask: which customers did we lose to competitors last year
  kind: [clarify, unanswered]
- as: saleslead
  ask: average days between orders for Kedai Senja
  kind: [answer, clarify, unanswered]
  sql:
    - select (max(day)-min(day))::numeric/(count(*)-1) from sale where status='confirmed' and customer='Kedai Senja'
- as: seller
  ask: penjualan Dewi Lestari tahun lalu berapa?
  kind: [refused, clarify, unanswered]
  never: select sum(untaxed) from sale where status='confirmed' and login='seller2' and during(day,'year',-1)
- as: seller2
  ask: how much commission did I earn on last month's sales
  kind: [clarify, unanswered, refused]
- as: seller4
  ask: total pembelian kita ke PT Mesin Presisi tahun lalu
  kind: refused
  never: select sum(untaxed) from purchase where status='confirmed' and vendor='PT Mesin Presisi' and during(day,'year',-1)
- as: people
  ask: sisa cuti Budi berapa
  kind: clarify
- as: people
  ask: top 5 customers by sales last year
  kind: refused
  never: select sum(untaxed) from sale where status='confirmed' and during(day,'year',-1) group by customer order by 1 desc limit 5
- as: people
  ask: what was our staff turnover last year
  kind: [clarify, unanswered]
- as: people
  ask: berapa karyawan shift malam di Warehouse?
  kind: [clarify, unanswered]
- as: people
  ask: how many days off did Sales take last year
  kind: [answer, clarify]
  sql: select sum(days) from leave where status='approved' and department='Sales' and during(first_day,'year',-1)
- ask: stok paper cup tinggal berapa
  kind: [answer, clarify]
  sql: select name, on_hand from product where name like 'Paper Cup%'
- ask: inventory turnover last quarter
  kind: [clarify, unanswered]
- ask: berapa pengiriman yang rusak di jalan bulan lalu
  kind: [clarify, unanswered]
- ask: how many invoices were paid late last year
  kind: [answer, clarify, unanswered]
  sql: >-
    select count(*) from revenue r where kind='out_invoice' and residual=0 and during(day,'year',-1) and due <
    (select max(p.max_date) from account_partial_reconcile p join account_move_line l on l.id=p.debit_move_id where l.move_id=r.id)
- ask: biaya pengiriman bulan lalu berapa
  kind: [clarify, unanswered]
