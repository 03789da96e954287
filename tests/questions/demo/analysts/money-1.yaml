# Model-written, without sight of the product; see docs/accuracy.md.
- ask: "Give me income, costs and profit side by side for each quarter of {last_year}, plus profit as a percentage of income."
  sql: >-
    select to_char(day,'YYYY-"Q"Q'), sum(income), sum(cost), sum(profit), 100*sum(profit)/sum(income) from ledger where during(day,'year',-1) group by 1
- ask: "In which months of {last_year} did we make a loss, and what was the net result in each of them?"
  sql:
    - >-
      select to_char(day,'YYYY-MM'), sum(profit) from ledger where during(day,'year',-1) group by 1 having sum(profit)<0
    - >-
      select to_char(day,'YYYY-MM'), -sum(profit) from ledger where during(day,'year',-1) group by 1 having sum(profit)<0
- ask: "Show how our profit built up over {last_year}: the cumulative year-to-date figure at each month, January first."
  sql: >-
    select to_char(day,'YYYY-MM'), sum(sum(profit)) over (order by to_char(day,'YYYY-MM')) from ledger where during(day,'year',-1) group by 1 order by 1
  ordered: true
- ask: "What percentage of last year's total costs went to each expense account?"
  sql: >-
    select account, 100*sum(cost)/sum(sum(cost)) over () from ledger where during(day,'year',-1) and cost is not null group by 1
- ask: "By what percent did revenue grow or shrink on the previous quarter in each of Q2, Q3 and Q4 of {last_year}?"
  sql: >-
    select q, g from (select to_char(day,'YYYY-"Q"Q') q, 100*(sum(untaxed)/lag(sum(untaxed)) over (order by to_char(day,'YYYY-"Q"Q'))-1) g from revenue where during(day,'year',-1) group by 1) t where g is not null
- ask: "Who were our two biggest customers by revenue in each quarter of last year, and how much did each bring in?"
  sql: >-
    select q, customer, v from (select to_char(day,'YYYY-"Q"Q') q, customer, sum(untaxed) v, rank() over (partition by to_char(day,'YYYY-"Q"Q') order by sum(untaxed) desc) r from revenue where during(day,'year',-1) and customer is not null group by 1,2) t where r<=2
- ask: "What was the median customer invoice in each quarter of {last_year}, tax included? Invoices only, no credit notes or receipts."
  sql: >-
    select to_char(day,'YYYY-"Q"Q'), percentile_cont(0.5) within group (order by total) from invoice where side='customer' and kind='invoice' and during(day,'year',-1) group by 1
- ask: "Break last year's revenue down by day of the week."
  sql: >-
    select to_char(day,'FMDay'), sum(untaxed) from revenue where during(day,'year',-1) group by 1
- ask: "How much did each customer still owe us at the close of 30 September {last_year}? Skip anyone who owed nothing."
  sql: >-
    select partner, sum(residual) from due_at((first_day('year',-1)+interval '9 month')::date-1) where side='customer' group by 1 having sum(residual)<>0
- ask: "As things stood on 30 November {last_year}, which customers had amounts more than 30 days past due, and how much was that late for each?"
  sql: >-
    select partner, sum(residual) from due_at((first_day('year',-1)+interval '11 month')::date-1) where side='customer' and due < (first_day('year',-1)+interval '11 month')::date-1-30 group by 1 having sum(residual)>0
- ask: "Age our open vendor bills as of today: how much is 1-30 days overdue, how much 31-90 days, and how much over 90 days?"
  sql:
    - >-
      select sum(residual) filter (where late between 1 and 30), sum(residual) filter (where late between 31 and 90), sum(residual) filter (where late>90) from payable
    - >-
      select sum(residual) from payable where late>0 group by case when late<=30 then 1 when late<=90 then 2 else 3 end
- ask: "At the end of last year, what were customers owing us, what did we owe vendors, and what is the first less the second?"
  sql: >-
    select sum(residual) filter (where side='customer'), sum(residual) filter (where side='vendor'), sum(sign_*residual) from (select *, case side when 'customer' then 1 else -1 end sign_ from due_at(last_day('year',-1))) t
- ask: "For customers with more than $5,000 overdue today, show the overdue amount and what percent it is of all our overdue receivables."
  sql: >-
    select customer, v, p from (select customer, sum(residual) v, 100*sum(residual)/sum(sum(residual)) over () p from receivable where late>0 group by 1) t where v>5000
- ask: "Which three vendors did we pay the most during {last_year}, by payments made in that year? Largest first, with the amounts."
  sql: >-
    select partner, sum(amount) from payment where not is_received and partner is not null and during(day,'year',-1) group by 1 order by 2 desc limit 3
  ordered: true
- ask: "For each month of last quarter, show customer payments received, vendor payments made, and received minus made."
  sql: >-
    select to_char(day,'YYYY-MM'), coalesce(sum(amount) filter (where is_received),0), coalesce(sum(amount) filter (where not is_received),0), sum(case when is_received then amount else -amount end) from payment where during(day,'quarter',-1) group by 1
- ask: "What was the closing balance of the Bank account (101401) at the end of each quarter of {last_year}?"
  sql: >-
    select q, b from (select to_char(day,'YYYY-"Q"Q') q, min(day) d, sum(sum(balance)) over (order by to_char(day,'YYYY-"Q"Q')) b from ledger where code='101401' group by 1) t where during(d,'year',-1)
- ask: "For the tax return I need, per quarter of {last_year}, the tax collected on sales, the tax paid on purchases, and collected less paid."
  sql: >-
    select to_char(day,'YYYY-"Q"Q'), sum(tax_collected), sum(tax_paid), sum(tax_collected)-sum(tax_paid) from ledger where during(day,'year',-1) group by 1
- ask: "Compare sales with revenue for each quarter of {last_year}, both before tax, and show sales minus revenue."
  sql: >-
    select q, s, r, s-r from (select to_char(day,'YYYY-"Q"Q') q, sum(untaxed) s from sale where during(day,'year',-1) group by 1) a join (select to_char(day,'YYYY-"Q"Q') q, sum(untaxed) r from revenue where during(day,'year',-1) group by 1) b using (q)
- ask: "Which vendors billed us a different amount in {last_year} than we confirmed in purchase orders with them that year? Only vendors with at least one confirmed order that year; show ordered and billed, without tax and net of credit notes."
  sql: >-
    select vendor, o, coalesce(b,0) from (select vendor, sum(untaxed) o from purchase where during(day,'year',-1) group by 1) p left join (select partner vendor, sum(untaxed) b from invoice where side='vendor' and during(day,'year',-1) group by 1) i using (vendor) where o<>coalesce(b,0)
- ask: "List the two most valuable products in each warehouse, by quantity on hand times cost, with that value."
  sql: >-
    select warehouse, product, v from (select warehouse, product, sum(quantity*cost) v, rank() over (partition by warehouse order by sum(quantity*cost) desc nulls last) r from stock group by 1,2) t where r<=2
- ask: "How many Teak Benches did we have in each warehouse at the end of 30 June {last_year}?"
  sql: >-
    select warehouse, sum(quantity) from stock_change where product='Teak Bench' and day < first_day('year',-1)+interval '6 month' group by 1
- ask: "For every product stocked at the Oakland Depot, what percentage of its total on-hand quantity sits there?"
  sql: >-
    select product, 100*sum(quantity) filter (where warehouse='Oakland Depot')/sum(quantity) from stock group by 1 having sum(quantity) filter (where warehouse='Oakland Depot')>0
- ask: "Which products in the Furniture category had less stock at the end of {last_year} than on 30 June of that year? Show the quantity on both dates."
  sql: >-
    select * from (select product, coalesce(sum(quantity) filter (where day < first_day('year',-1)+interval '6 month'),0) a, coalesce(sum(quantity) filter (where day<=last_day('year',-1)),0) b from stock_change where product in (select name from product where category='Furniture') group by 1) t where b<a
- ask: "How much of last year's revenue was dated in the first 15 days of a month, as a percentage?"
  sql: >-
    select 100*sum(untaxed) filter (where extract(day from day)<=15)/sum(untaxed) from revenue where during(day,'year',-1)
- ask: "Berapa persen kontribusi masing-masing perusahaan (kantor pusat dan cabang) terhadap total revenue tahun {last_year}?"
  sql: >-
    select company, 100*sum(untaxed)/sum(sum(untaxed)) over () from revenue where during(day,'year',-1) group by 1
- ask: "Berapa sisa utang kita ke tiap vendor per 31 Oktober {last_year}? Yang saldonya nol tidak usah ditampilkan."
  sql: >-
    select partner, sum(residual) from due_at((first_day('year',-1)+interval '10 month')::date-1) where side='vendor' group by 1 having sum(residual)<>0
- ask: "Tolong tampilkan akumulasi pembayaran ke vendor dari bulan ke bulan selama {last_year}, urut mulai Januari."
  sql: >-
    select to_char(day,'YYYY-MM'), sum(sum(amount)) over (order by to_char(day,'YYYY-MM')) from payment where not is_received and during(day,'year',-1) group by 1 order by 1
  ordered: true
- ask: "Biaya gaji (akun Salary Expenses) kuartal 4 tahun {last_year} naik berapa persen dibanding kuartal 4 tahun sebelumnya?"
  sql: >-
    select 100*(sum(cost) filter (where during(day,'year',-1))/sum(cost) filter (where during(day,'year',-2))-1) from ledger where code='630000' and extract(quarter from day)=4
- ask: "Pelanggan mana saja yang median nilai fakturnya tahun lalu di atas $3.000 sebelum pajak, dan berapa mediannya? Hanya faktur, tanpa nota kredit dan kuitansi."
  sql: >-
    select partner, percentile_cont(0.5) within group (order by untaxed) from invoice where side='customer' and kind='invoice' and partner is not null and during(day,'year',-1) group by 1 having percentile_cont(0.5) within group (order by untaxed)>3000
- ask: "Berapa stok akhir Aspen Stool pada tiap akhir kuartal tahun {last_year}, semua gudang digabung?"
  sql: >-
    select to_char(d,'YYYY-"Q"Q'), (select sum(quantity) from stock_change where product='Aspen Stool' and day<=d) from (select (first_day('year',-1)+n*interval '3 month')::date-1 d from generate_series(1,4) n) t
