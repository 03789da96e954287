# Model-written, without sight of the product; see docs/accuracy.md.
- ask: "For each quarter of {last_year}, show sales, purchases, and sales minus purchases."
  sql: >-
    select to_char(day,'YYYY-"Q"Q'), sum(s), sum(p), sum(s)-sum(p) from (select day, untaxed s, 0 p from sale union all select day, 0, untaxed from purchase) x where during(day,'year',-1) group by 1
- ask: "Take the products we both bought and sold last year. How many units of each did we buy that year, and how many did we sell?"
  sql: >-
    select product, b.q, s.q from (select product, sum(quantity) q from purchase_line where during(day,'year',-1) group by 1) b join (select product, sum(quantity) q from sale where during(day,'year',-1) group by 1) s using (product)
- ask: "Which companies have we both sold to and purchased from? Give me all-time sales and all-time purchases for each."
  sql: >-
    select customer, s, p from (select customer, sum(untaxed) s from sale group by 1) a join (select vendor, sum(untaxed) p from purchase group by 1) b on vendor=customer
- ask: "Berapa persen nilai pembelian dibandingkan nilai penjualan pada kuartal lalu?"
  sql: >-
    select 100*(select sum(untaxed) from purchase where during(day,'quarter',-1))/(select sum(untaxed) from sale where during(day,'quarter',-1))
- ask: "How dependent are we on each supplier? I'd like each one's percentage of {last_year} purchase spend, biggest first."
  sql: >-
    select vendor, 100*sum(untaxed)/sum(sum(untaxed)) over () from purchase where during(day,'year',-1) group by 1 order by 2 desc
  ordered: true
- ask: "Of everything we sold last year, walk-in sales included, what percentage of the value came from our three biggest customers combined?"
  sql: >-
    select 100*sum(s)/(select sum(untaxed) from sale where during(day,'year',-1)) from (select sum(untaxed) s from sale where during(day,'year',-1) and customer is not null group by customer order by 1 desc limit 3) x
- ask: "For each month of last quarter, what percentage of that month's sales was in the Furniture category?"
  sql: >-
    select to_char(day,'YYYY-MM'), 100*coalesce(sum(untaxed) filter (where category='Furniture'),0)/sum(untaxed) from sale where during(day,'quarter',-1) group by 1
- ask: "Tampilkan kategori produk yang menyumbang lebih dari 10% nilai penjualan tahun lalu, beserta persentasenya."
  sql: >-
    select * from (select category, 100*sum(untaxed)/sum(sum(untaxed)) over () p from sale where during(day,'year',-1) group by 1) x where p>10
- ask: "Give me the month-on-month percentage change in sales for each month from April to September {last_year}."
  sql: >-
    select to_char(m,'YYYY-MM'), g from (select m, 100*(s/nullif(lag(s) over (order by m),0)-1) g from (select date_trunc('month',day)::date m, sum(untaxed) s from sale group by 1) a) b where during(m,'year',-1) and extract(month from m) between 4 and 9
- ask: "Among customers who bought in both {last_year} and the year before, whose sales grew the most in percentage terms, and by what percent?"
  sql: >-
    select customer, 100*(a/b-1) from (select customer, sum(untaxed) filter (where during(day,'year',-1)) a, sum(untaxed) filter (where during(day,'year',-2)) b from sale where customer is not null group by 1) x where a is not null and b>0 order by 2 desc limit 1
- ask: "In which months of {last_year} did sales fall compared with the month before?"
  sql: >-
    select to_char(m,'YYYY-MM') from (select m, s, lag(s) over (order by m) p from (select date_trunc('month',day)::date m, sum(untaxed) s from sale group by 1) a) b where during(m,'year',-1) and s<p
- ask: "Berapa persen pertumbuhan pembelian kuartal lalu dibanding kuartal yang sama setahun sebelumnya?"
  sql: >-
    select 100*(sum(untaxed) filter (where during(day,'quarter',-1))/sum(untaxed) filter (where during(day,'quarter',-5))-1) from purchase
- ask: "Show how our purchase spend built up over {last_year}: the cumulative total at the end of each quarter, in date order."
  sql: >-
    select q, sum(s) over (order by q) from (select to_char(day,'YYYY-"Q"Q') q, sum(untaxed) s from purchase where during(day,'year',-1) group by 1) x order by 1
  ordered: true
- ask: "On what date did our year-to-date sales first pass $150,000 in {last_year}?"
  sql: >-
    select min(day) from (select day, sum(sum(untaxed)) over (order by day) r from sale where during(day,'year',-1) group by 1) x where r>150000
- ask: "Tampilkan penjualan kumulatif per bulan sepanjang tahun {last_year}, urut dari Januari sampai Desember."
  sql: >-
    select to_char(day,'YYYY-MM'), sum(sum(untaxed)) over (order by to_char(day,'YYYY-MM')) from sale where during(day,'year',-1) group by 1 order by 1
  ordered: true
- ask: "A few huge deals skew the average, so show me both the median and the average order value before tax for each salesperson last year."
  sql: >-
    select salesperson, percentile_cont(0.5) within group (order by untaxed), avg(untaxed) from sales_order where status='confirmed' and during(day,'year',-1) group by 1
- ask: "What was the median of sales per customer in {last_year}, among customers who bought something that year?"
  sql: >-
    select percentile_cont(0.5) within group (order by s) from (select sum(untaxed) s from sale where during(day,'year',-1) and customer is not null group by customer) x
- ask: "Which of last year's purchase orders were worth more than twice that year's median purchase order? List the order numbers and amounts."
  sql: >-
    select name, untaxed from purchase where during(day,'year',-1) and untaxed > 2*(select percentile_cont(0.5) within group (order by untaxed) from purchase where during(day,'year',-1))
- ask: "Who placed at least three orders last year with an average order value above $5,000 before tax?"
  sql: >-
    select customer from sales_order where status='confirmed' and during(day,'year',-1) group by 1 having count(*)>=3 and avg(untaxed)>5000
- ask: "What were the two best-selling products by value in each product category last year, and how much did each bring in?"
  sql: >-
    select category, product, s from (select category, product, sum(untaxed) s, rank() over (partition by category order by sum(untaxed) desc) r from sale where during(day,'year',-1) group by 1,2) x where r<=2
- ask: "Untuk setiap salesperson, siapa pelanggan dengan total nilai sales order terbesar tahun lalu, dan berapa nilainya sebelum pajak?"
  sql: >-
    select salesperson, customer, s from (select salesperson, customer, sum(untaxed) s, rank() over (partition by salesperson order by sum(untaxed) desc) r from sales_order where status='confirmed' and during(day,'year',-1) group by 1,2) x where r=1
- ask: "Name the supplier we spent the most with in each quarter of {last_year}, with the amount."
  sql: >-
    select q, vendor, s from (select q, vendor, sum(untaxed) s, rank() over (partition by q order by sum(untaxed) desc) r from (select *, to_char(day,'YYYY-"Q"Q') q from purchase where during(day,'year',-1)) p group by 1,2) x where r=1
- ask: "Which confirmed purchase orders have a line where we've received some, but less than the quantity ordered? Give the order number, the product and the units still to come."
  sql: >-
    select name, product, to_receive from purchase_line where to_receive>0 and to_receive<quantity
- ask: "Do we have any active products whose cost is higher than their list price in the Home Construction category? Show each with the gap per unit."
  sql:
    - select distinct name, cost-price from product where active and category='Home Construction' and cost>price
    - select distinct name, price-cost from product where active and category='Home Construction' and cost>price
- ask: "Rank the days of the week by total sales in {last_year}, best day first, with the amounts."
  sql: >-
    select to_char(day,'FMDay'), sum(untaxed) from sale where during(day,'year',-1) group by 1 order by 2 desc
  ordered: true
- ask: "What percentage of last year's orders, by count, were placed in the first ten days of a month?"
  sql: >-
    select 100.0*count(*) filter (where extract(day from day)<=10)/count(*) from sales_order where status='confirmed' and during(day,'year',-1)
- ask: "How many customers bought from us for the very first time in each month of last quarter?"
  sql: >-
    select to_char(d,'YYYY-MM'), count(*) from (select min(day) d from sale where customer is not null group by customer) x where during(d,'quarter',-1) group by 1
- ask: "I need a call list: customers who have bought from us before but not in the last 45 days, with the date they last bought."
  sql: >-
    select customer, max(day) from sale where customer is not null group by 1 having not last_days(max(day),45)
- ask: "Pelanggan mana saja yang pernah membeli Teak Bench tetapi belum pernah membeli Beeswax Polish?"
  sql: >-
    select customer from sale where customer is not null group by 1 having bool_or(product='Teak Bench') and not bool_or(product='Beeswax Polish')
- ask: "What's our repeat rate for {last_year}? I mean, of the customers who placed an order that year, the percentage who placed two or more that year."
  sql: >-
    select 100.0*count(*) filter (where n>=2)/count(*) from (select count(*) n from sales_order where status='confirmed' and during(day,'year',-1) group by customer) x
