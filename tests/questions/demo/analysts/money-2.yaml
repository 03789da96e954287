# Model-written, without sight of the product; see docs/accuracy.md.
- ask: "Show income, costs and profit for each quarter of {last_year}, with profit as a percentage of income."
  sql: >-
    select to_char(day,'YYYY-"Q"Q'), sum(income), sum(cost), sum(profit), 100*sum(profit)/sum(income)
    from ledger where during(day,'year',-1) group by 1
- ask: "Which months of last year did we make a loss in, and what was the (negative) profit in each?"
  sql: >-
    select to_char(day,'YYYY-MM'), sum(profit) from ledger where during(day,'year',-1) group by 1 having sum(profit)<0
- ask: "Cumulative revenue month by month through {last_year}, starting from January"
  sql: >-
    select to_char(day,'YYYY-MM'), sum(sum(untaxed)) over (order by to_char(day,'YYYY-MM'))
    from revenue where during(day,'year',-1) group by 1 order by 1
  ordered: true
- ask: "By what percent did revenue grow in Q4 {last_year} compared with Q4 of the year before?"
  sql: >-
    select 100*(sum(untaxed) filter (where during(day,'year',-1))/sum(untaxed) filter (where during(day,'year',-2))-1)
    from revenue where extract(quarter from day)=4
- ask: "For each quarter of {last_year}, who were our two biggest customers by revenue, and how much did each bring in?"
  sql: >-
    select q, customer, v from (select to_char(day,'YYYY-"Q"Q') q, customer, sum(untaxed) v,
    rank() over (partition by to_char(day,'YYYY-"Q"Q') order by sum(untaxed) desc) r
    from revenue where during(day,'year',-1) and customer is not null group by 1,2) t where r<=2
- ask: "What percentage of last year's total revenue came from the Furniture category?"
  sql: >-
    select 100*sum(untaxed) filter (where category in ('Furniture','Office','Outdoor'))/sum(untaxed)
    from revenue where during(day,'year',-1)
- ask: "What were the median and the average customer invoice in {last_year}, including tax? Posted invoices only, no credit notes or sales receipts."
  sql: >-
    select percentile_cont(0.5) within group (order by total), avg(total) from invoice
    where side='customer' and kind='invoice' and during(day,'year',-1)
- ask: "Break down last year's revenue by day of the week."
  sql: >-
    select to_char(day,'FMDay'), sum(untaxed) from revenue where during(day,'year',-1) group by 1
- ask: "Who owed us money on invoices at the end of September {last_year}, and how much each?"
  sql: >-
    select partner, sum(residual) from due_at((first_day('year',-1)+interval '9 month')::date-1)
    where side='customer' group by 1 having sum(residual)<>0
- ask: "The auditors want our receivables ageing as it stood on 30 November {last_year}. Give me three totals, by due date as of that day: not yet overdue, 1 to 60 days overdue, and more than 60 days overdue."
  sql:
    - >-
      select sum(residual) filter (where d-due<=0), sum(residual) filter (where d-due between 1 and 60), sum(residual) filter (where d-due>60)
      from (select (first_day('year',-1)+interval '11 month')::date-1 d) x, due_at(d) where side='customer'
    - >-
      select sum(residual) from (select (first_day('year',-1)+interval '11 month')::date-1 d) x, due_at(d)
      where side='customer' and residual<>0 group by case when d-due<=0 then 0 when d-due<=60 then 1 else 2 end
- ask: "Which vendors have bills we're more than 60 days late paying, and how much is that late for each?"
  sql: >-
    select vendor, sum(residual) from payable where late>60 group by 1
- ask: "At the close of {last_year}, how much did customers owe us, how much did we owe vendors, and what is the first minus the second? Net of credit notes."
  sql: >-
    select r, p, r-p from (select sum(residual) filter (where side='customer') r, sum(residual) filter (where side='vendor') p
    from due_at(last_day('year',-1))) t
- ask: "Which five customers paid us the most in the fourth quarter of {last_year}? Largest first, with the amounts received."
  sql: >-
    select partner, sum(amount) from payment where is_received and partner is not null and during(day,'year',-1)
    and extract(quarter from day)=4 group by 1 order by 2 desc limit 5
  ordered: true
- ask: "For each quarter of last year, put what vendors billed us (with tax, net of credit notes, purchase receipts included) next to the payments we made to vendors, and show billed minus paid."
  sql: >-
    select to_char(day,'YYYY-"Q"Q'), sum(b), sum(p), sum(b)-sum(p) from (select day, total b, 0 p from invoice where side='vendor'
    union all select day, 0, amount from payment where not is_received) t where during(day,'year',-1) group by 1
- ask: "What was the balance of the Bank account (101401) at the end of each quarter of {last_year}?"
  sql:
    - >-
      select q, b from (select to_char(day,'YYYY-"Q"Q') q, max(day) d, sum(sum(balance)) over (order by to_char(day,'YYYY-"Q"Q')) b
      from ledger where code='101401' group by 1) t where during(d,'year',-1)
    - >-
      select d, (select sum(balance) from ledger where code='101401' and day<=d)
      from (select (first_day('year',-1)+n*interval '3 month')::date-1 d from generate_series(1,4) n) t
- ask: "Which expense accounts made up more than 10% of our total costs last year? Give each one's share."
  sql: >-
    select account, s from (select account, 100*sum(cost)/sum(sum(cost)) over () s from ledger
    where cost is not null and during(day,'year',-1) group by 1) t where s>10
- ask: "Sales tax collected, tax paid on purchases, and collected minus paid, per quarter of {last_year}"
  sql: >-
    select to_char(day,'YYYY-"Q"Q'), sum(tax_collected), sum(tax_paid), sum(tax_collected)-sum(tax_paid)
    from ledger where during(day,'year',-1) group by 1
- ask: "How many Aspen Stools and how many Teak Benches did we have on hand at the end of June {last_year}?"
  sql:
    - >-
      select product, sum(quantity) from stock_change where product in ('Aspen Stool','Teak Bench')
      and day<(first_day('year',-1)+interval '6 month')::date group by 1
    - >-
      select sum(quantity) filter (where product='Aspen Stool'), sum(quantity) filter (where product='Teak Bench')
      from stock_change where day<(first_day('year',-1)+interval '6 month')::date
- ask: "In each warehouse, which three products do we have the most of on hand, and how many? Only products counted in Units."
  sql: >-
    select warehouse, product, q from (select warehouse, product, sum(quantity) q,
    rank() over (partition by warehouse order by sum(quantity) desc) r from stock where unit='Units' group by 1,2) t where r<=3
- ask: "For every product that is stocked at Oakland Depot, what percentage of our total on-hand quantity of that product sits there?"
  sql: >-
    select product, 100*sum(quantity) filter (where warehouse='Oakland Depot')/sum(quantity) from stock
    group by 1 having sum(quantity) filter (where warehouse='Oakland Depot')>0
- ask: "Take the customers who brought in more than $20,000 of revenue in {last_year}. For each, show that revenue and what they still owed us at the end of that year, net of credit notes."
  sql: >-
    select customer, sum(untaxed), (select coalesce(sum(residual),0) from due_at(last_day('year',-1)) d where side='customer' and d.partner=r.customer)
    from revenue r where during(day,'year',-1) and customer is not null group by 1 having sum(untaxed)>20000
- ask: "How did total costs change from one month to the next, in percent, for each month from July to December {last_year}? Compare July with June."
  sql: >-
    select m, g from (select to_char(day,'YYYY-MM') m, max(day) d,
    100*(sum(cost)/lag(sum(cost)) over (order by to_char(day,'YYYY-MM'))-1) g from ledger where cost is not null group by 1) t
    where during(d,'year',-1) and extract(month from d)>=7
- ask: "Of the customer payments we received in {last_year}, what percentage by value came in during the first 10 days of a month?"
  sql:
    - >-
      select 100*sum(amount) filter (where extract(day from day)<=10)/sum(amount) from payment where is_received and during(day,'year',-1)
    - >-
      select 100*sum(amount) filter (where extract(day from day)<=10)/sum(amount) from payment where is_received and partner is not null and during(day,'year',-1)
- ask: "What was our median monthly revenue last year?"
  sql: >-
    select percentile_cont(0.5) within group (order by v) from (select sum(untaxed) v from revenue
    where during(day,'year',-1) group by to_char(day,'YYYY-MM')) t
- ask: "Berapa persen biaya gaji (akun Salary Expenses) terhadap total biaya di setiap kuartal tahun {last_year}?"
  sql: >-
    select to_char(day,'YYYY-"Q"Q'), 100*sum(cost) filter (where code='630000')/sum(cost) from ledger where during(day,'year',-1) group by 1
- ask: "Pelanggan mana saja yang piutangnya sudah lewat jatuh tempo lebih dari 45 hari, dan berapa nilai yang telat lebih dari 45 hari itu? Urutkan dari yang terbesar."
  sql: >-
    select customer, sum(residual) from receivable where late>45 group by 1 order by 2 desc
  ordered: true
- ask: "Berapa stok Linen Cushion di masing-masing gudang per 31 Desember {last_year}?"
  sql: >-
    select warehouse, sum(quantity) from stock_change where product='Linen Cushion' and day<=last_day('year',-1) group by 1 having sum(quantity)<>0
- ask: "Tahun lalu kita bayar berapa ke tiap pemasok, dan masing-masing berapa persen dari total pembayaran ke pemasok?"
  sql: >-
    select partner, sum(amount), 100*sum(amount)/sum(sum(amount)) over () from payment where not is_received and during(day,'year',-1) group by 1
- ask: "Tampilkan laba tiap bulan selama {last_year} beserta laba kumulatifnya sejak Januari."
  sql: >-
    select to_char(day,'YYYY-MM'), sum(profit), sum(sum(profit)) over (order by to_char(day,'YYYY-MM'))
    from ledger where during(day,'year',-1) group by 1
- ask: "Untuk tiap kuartal tahun {last_year}, bandingkan penjualan (pesanan terkonfirmasi ditambah kasir, sebelum pajak) dengan pembelian (PO terkonfirmasi menurut tanggal konfirmasi, sebelum pajak), lalu hitung penjualan dikurangi pembelian."
  sql: >-
    select to_char(day,'YYYY-"Q"Q'), sum(s), sum(p), sum(s)-sum(p) from (select day, untaxed s, 0 p from sale
    union all select day, 0, untaxed from purchase) t where during(day,'year',-1) group by 1
