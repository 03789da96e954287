# Model-written, without sight of the product; see docs/accuracy.md.
- ask: "For each quarter of {last_year}, show our sales, our purchases, and sales minus purchases."
  sql: >-
    select to_char(day,'YYYY-"Q"Q'), sum(s), sum(p), sum(s)-sum(p) from (select day, untaxed s, 0 p from sale
    union all select day, 0, untaxed from purchase) x where during(day,'year',-1) group by 1
- ask: "Take the products that we both purchased and sold in {last_year}. For each, how many units did we purchase, how many did we sell, and what is purchased minus sold?"
  sql: >-
    select product, p.q, s.q, p.q-s.q from (select product, sum(quantity) q from purchase_line where during(day,'year',-1) group by 1) p
    join (select product, sum(quantity) q from sale where during(day,'year',-1) group by 1) s using (product)
- ask: "Which companies have both bought from us and had a confirmed purchase order from us? Give all-time sales to them and purchases from them."
  sql: >-
    select customer, s, p from (select customer, sum(untaxed) s from sale group by 1) a
    join (select vendor, sum(untaxed) p from purchase group by 1) b on vendor = customer
- ask: "Berapa persen total pembelian dibandingkan total penjualan pada kuartal lalu?"
  sql: >-
    select 100*(select sum(untaxed) from purchase where during(day,'quarter',-1))/(select sum(untaxed) from sale where during(day,'quarter',-1))
- ask: "What share of last year's sales came from the Furniture category?"
  sql: >-
    select 100*sum(untaxed) filter (where category in ('Furniture','Office','Outdoor'))/sum(untaxed) from sale where during(day,'year',-1)
- ask: "How dependent are we on our three biggest customers of {last_year}? Give me one number: their combined percentage of all that year's sales, anonymous till sales included in the total."
  sql: >-
    select 100*sum(s)/(select sum(untaxed) from sale where during(day,'year',-1)) from (select sum(untaxed) s from sale
    where during(day,'year',-1) and customer is not null group by customer order by 1 desc limit 3) x
- ask: "Berapa persen porsi tiap pemasok dari total nilai pembelian tahun lalu? Urutkan dari yang terbesar."
  sql: >-
    select vendor, 100*sum(untaxed)/sum(sum(untaxed)) over () from purchase where during(day,'year',-1) group by 1 order by 2 desc
  ordered: true
- ask: "Month-over-month sales growth in percent for each month from July to December {last_year}, please."
  sql: >-
    select to_char(m,'YYYY-MM'), g from (select m, 100*(s/lag(s) over (order by m)-1) g from
    (select date_trunc('month',day)::date m, sum(untaxed) s from sale group by 1) a) b where during(m,'year',-1) and extract(month from m) >= 7
- ask: "Among customers who bought in both {last_year} and the year before it, whose sales grew the most in dollars from the one year to the next, and by how much?"
  sql: >-
    select customer, b-a from (select customer, sum(untaxed) filter (where during(day,'year',-2)) a, sum(untaxed) filter (where during(day,'year',-1)) b
    from sale where customer is not null group by 1) x where a is not null and b is not null order by 2 desc limit 1
- ask: "By what percentage did our purchases in Q4 {last_year} change against the same quarter a year earlier?"
  sql: >-
    select 100*(sum(untaxed) filter (where during(day,'year',-1))/sum(untaxed) filter (where during(day,'year',-2))-1)
    from purchase where extract(quarter from day) = 4
- ask: "Tampilkan penjualan kumulatif per bulan sepanjang tahun {last_year}, urut dari Januari."
  sql: >-
    select to_char(day,'YYYY-MM'), sum(sum(untaxed)) over (order by to_char(day,'YYYY-MM')) from sale where during(day,'year',-1) group by 1 order by 1
  ordered: true
- ask: "On what date did our running total of purchases for {last_year} first pass $20,000?"
  sql: >-
    select min(day) from (select day, sum(sum(untaxed)) over (order by day) r from purchase where during(day,'year',-1) group by 1) x where r > 20000
- ask: "List last year's top 5 products by sales value, biggest first, with each one's sales and the cumulative percentage of that year's total sales."
  sql: >-
    select product, s, 100*sum(s) over (order by s desc)/sum(s) over () from (select product, sum(untaxed) s from sale
    where during(day,'year',-1) group by 1) x order by s desc limit 5
  ordered: true
- ask: "Median versus average order value before tax, by salesperson, for orders in {last_year}."
  sql: >-
    select salesperson, percentile_cont(0.5) within group (order by untaxed), avg(untaxed) from sales_order
    where status = 'confirmed' and during(day,'year',-1) group by 1
- ask: "What did the median customer spend with us last year, counting only customers who bought that year?"
  sql: >-
    select percentile_cont(0.5) within group (order by s) from (select sum(untaxed) s from sale where during(day,'year',-1) and customer is not null group by customer) x
- ask: "Which customers placed at least 3 orders last year with an average order value above $5,000 before tax?"
  sql: >-
    select customer from sales_order where status = 'confirmed' and during(day,'year',-1) group by 1 having count(*) >= 3 and avg(untaxed) > 5000
- ask: "Produk apa saja yang tahun lalu dibeli oleh minimal 3 pelanggan berbeda dan total penjualannya di atas 5.000 dolar?"
  sql: >-
    select product from sale where during(day,'year',-1) group by 1 having count(distinct customer) >= 3 and sum(untaxed) > 5000
- ask: "For each salesperson, who were their two biggest customers by order value before tax in {last_year}, and how much did each order from them?"
  sql: >-
    select salesperson, customer, s from (select salesperson, customer, sum(untaxed) s, rank() over (partition by salesperson order by sum(untaxed) desc) r
    from sales_order where status = 'confirmed' and during(day,'year',-1) group by 1,2) x where r <= 2
- ask: "What was the best-selling product by value in each quarter of last year?"
  sql: >-
    select q, product from (select to_char(day,'YYYY-"Q"Q') q, product, rank() over (partition by to_char(day,'YYYY-"Q"Q') order by sum(untaxed) desc) r
    from sale where during(day,'year',-1) group by 1,2) x where r = 1
- ask: "Untuk setiap pemasok yang kita beli darinya tahun lalu, produk apa yang nilai pembeliannya paling besar tahun itu, dan berapa nilainya?"
  sql: >-
    select vendor, product, s from (select vendor, product, sum(untaxed) s, rank() over (partition by vendor order by sum(untaxed) desc) r
    from purchase_line where during(day,'year',-1) group by 1,2) x where r = 1
- ask: "Which products in the Home Construction category have a cost higher than their list price, and by how much?"
  sql: >-
    select name, cost-price from product where active and category = 'Home Construction' and cost > price
- ask: "On which confirmed purchase orders is there a line where we've received less than we ordered? Just the order numbers."
  sql: >-
    select distinct name from purchase_line where to_receive > 0
- ask: "Which day of the week brought in the most sales last year, and how much?"
  sql: >-
    select to_char(day,'FMDay'), sum(untaxed) from sale where during(day,'year',-1) group by 1 order by 2 desc limit 1
- ask: "What percentage of last year's orders, by count, were dated on a Saturday or Sunday?"
  sql: >-
    select 100.0*count(*) filter (where extract(isodow from day) >= 6)/count(*) from sales_order where status = 'confirmed' and during(day,'year',-1)
- ask: "In {last_year}, how much did we sell in total during the first ten days of the month (1st to 10th), all months together?"
  sql: >-
    select sum(untaxed) from sale where during(day,'year',-1) and extract(day from day) <= 10
- ask: "Who bought from us for the very first time last month, and how much did each of them spend that month?"
  sql: >-
    select customer, sum(untaxed) filter (where during(day,'month',-1)) from sale where customer is not null group by 1 having during(min(day),'month',-1)
- ask: "Pelanggan mana yang pernah membeli tetapi tidak membeli apa pun dalam 60 hari terakhir, dan kapan tanggal pembelian terakhirnya?"
  sql: >-
    select customer, max(day) from sale where customer is not null group by 1 having max(day) < today()-59
- ask: "Which customers have bought a Teak Bench but never a Brass Hinge?"
  sql: >-
    select customer from sale where product = 'Teak Bench' and customer is not null except select customer from sale where product = 'Brass Hinge'
- ask: "Of the customers who placed an order in {last_year}, what percentage ordered more than once that year?"
  sql: >-
    select 100.0*count(*) filter (where n > 1)/count(*) from (select count(*) n from sales_order where status = 'confirmed' and during(day,'year',-1) group by customer) x
- ask: "Group our customers by the year of their first-ever purchase from us. For each cohort, how many customers are there and what are their lifetime sales?"
  sql: >-
    select y, count(*), sum(s) from (select to_char(min(day),'YYYY') y, sum(untaxed) s from sale where customer is not null group by customer) x group by 1
