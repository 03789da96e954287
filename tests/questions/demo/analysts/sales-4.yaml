# Model-written, without sight of the product; see docs/accuracy.md.
- ask: "For each quarter of {last_year}, put sales next to purchases and show me sales minus purchases."
  sql: >-
    select to_char(day, 'YYYY-"Q"Q'), sum(s), sum(p), sum(s) - sum(p)
    from (select day, untaxed s, 0 p from sale union all select day, 0, untaxed from purchase) x
    where during(day, 'year', -1) group by 1 order by 1

- ask: "How did sales build up over {last_year}? I want the cumulative total at the end of each month."
  sql: >-
    select to_char(day, 'YYYY-MM'), sum(sum(untaxed)) over (order by to_char(day, 'YYYY-MM'))
    from sale where during(day, 'year', -1) group by 1 order by 1

- ask: "Berapa persen pertumbuhan penjualan kuartal 4 {last_year} dibandingkan kuartal 3 tahun yang sama?"
  sql: >-
    select 100 * (sum(untaxed) filter (where extract(quarter from day) = 4)
    / sum(untaxed) filter (where extract(quarter from day) = 3) - 1)
    from sale where during(day, 'year', -1)

- ask: "A few big deals skew our average. What was the median sales order value before tax in {last_year}, and the mean?"
  sql: >-
    select percentile_cont(0.5) within group (order by untaxed)::numeric, avg(untaxed)
    from sales_order where status = 'confirmed' and during(day, 'year', -1)

- ask: "What percentage of all our {last_year} sales came from the three biggest customers combined?"
  sql: >-
    select 100 * sum(v) / (select sum(untaxed) from sale where during(day, 'year', -1))
    from (select sum(untaxed) v from sale where during(day, 'year', -1) and customer is not null
    group by customer order by 1 desc limit 3) x

- ask: "Tampilkan 2 produk dengan nilai penjualan tertinggi di tiap kuartal tahun lalu, beserta nilainya."
  sql: >-
    select q, product, v from (select to_char(day, 'YYYY-"Q"Q') q, product, sum(untaxed) v,
    rank() over (partition by to_char(day, 'YYYY-"Q"Q') order by sum(untaxed) desc) r
    from sale where during(day, 'year', -1) group by 1, 2) x where r <= 2 order by q, r

- ask: "Going by confirmed sales orders in {last_year}, who was each salesperson's biggest customer, and for how much before tax?"
  sql: >-
    select salesperson, customer, v from (select salesperson, customer, sum(untaxed) v,
    rank() over (partition by salesperson order by sum(untaxed) desc) r
    from sales_order where status = 'confirmed' and during(day, 'year', -1) group by 1, 2) x where r = 1

- ask: "Which customers have bought the Teak Bench but never a Linen Cushion?"
  sql: >-
    select customer from sale where product = 'Teak Bench' and customer is not null
    except select customer from sale where product = 'Linen Cushion'

- ask: "Pelanggan mana saja yang pernah beli Aspen Stool dan juga Granite Worktop?"
  sql: >-
    select customer from sale where product = 'Aspen Stool' and customer is not null
    intersect select customer from sale where product = 'Granite Worktop'

- ask: "Who has gone quiet? List customers who have bought from us before but not in the last 60 days, with the date they last bought."
  sql: >-
    select customer, max(day) from sale where customer is not null group by 1
    having not bool_or(last_days(day, 60))

- ask: "How many customers placed their very first sales order with us in December {last_year}?"
  sql: >-
    select count(*) from (select min(day) d from sales_order where status = 'confirmed' group by customer) x
    where during(d, 'year', -1) and extract(month from d) = 12

- ask: "Dari pelanggan yang punya pesanan di tahun {last_year}, berapa persen yang memesan lebih dari sekali pada tahun itu?"
  sql: >-
    select 100.0 * count(*) filter (where n > 1) / count(*)
    from (select count(*) n from sales_order where status = 'confirmed' and during(day, 'year', -1)
    group by customer) x

- ask: "Take the customers who bought from us in {year_before_last}. What were our sales to each of them in {last_year}?"
  sql: >-
    select customer, sum(untaxed) from sale where during(day, 'year', -1)
    and customer in (select customer from sale where during(day, 'year', -2)) group by 1

- ask: "On which day of the week did we get the most sales orders in {last_year}, and how many was that?"
  sql: >-
    select to_char(day, 'FMDay'), count(*) from sales_order where status = 'confirmed' and during(day, 'year', -1)
    group by 1 order by 2 desc fetch first 1 row with ties

- ask: "Berapa total penjualan tahun lalu yang terjadi di hari Sabtu dan Minggu?"
  sql: >-
    select sum(untaxed) from sale where during(day, 'year', -1) and extract(isodow from day) in (6, 7)

- ask: "Which customers placed at least 3 orders in {last_year} and averaged more than $2,000 an order before tax? Show the count and the average."
  sql: >-
    select customer, count(*), avg(untaxed) from sales_order where status = 'confirmed' and during(day, 'year', -1)
    group by 1 having count(*) >= 3 and avg(untaxed) > 2000

- ask: "Which products did we sell more units of than we purchased in {last_year}? Only those we both sold and purchased that year, with both quantities."
  sql: >-
    select product, s.q, p.q
    from (select product, sum(quantity) q from sale where during(day, 'year', -1) group by 1) s
    join (select product, sum(quantity) q from purchase_line where during(day, 'year', -1) group by 1) p
    using (product) where s.q > p.q

- ask: "Produk apa saja yang stoknya masih di atas 100 unit tapi sama sekali tidak terjual selama {last_year}? Sertakan stoknya."
  sql: >-
    select product, sum(quantity) from stock
    where product not in (select product from sale where during(day, 'year', -1) and product is not null)
    group by 1 having sum(quantity) > 100

- ask: "Among the products we have in stock, where is the quantity still to deliver to customers greater than what's on hand? Give me the shortfall for each."
  sql: >-
    select product, d.q - s.q from (select product, sum(to_deliver) q from order_line where is_goods group by 1) d
    join (select product, sum(quantity) q from stock group by 1) s using (product) where s.q > 0 and d.q > s.q

- ask: "For each product in the Supplies category that sold in {last_year}, what's the ratio of today's stock on hand to the units sold that year?"
  sql: >-
    select product, coalesce(k.q, 0) / s.q from (select product, sum(quantity) q from sale
    where category = 'Supplies' and during(day, 'year', -1) group by 1) s
    left join (select product, sum(quantity) q from stock group by 1) k using (product)

- ask: "What share of {last_year} sales did the Furniture category account for?"
  sql:
    - >-
      select 100 * sum(untaxed) filter (where category in ('Furniture', 'Office', 'Outdoor')) / sum(untaxed)
      from sale where during(day, 'year', -1)
    - >-
      select 100 * sum(untaxed) filter (where category = 'Furniture') / sum(untaxed)
      from sale where during(day, 'year', -1)

- ask: "Berapa selisih nilai pesanan sebelum pajak antara Tom Becker dan Inés Muñoz tahun lalu?"
  sql:
    - >-
      select abs(sum(case salesperson when 'Tom Becker' then untaxed else -untaxed end)) from sales_order
      where status = 'confirmed' and during(day, 'year', -1) and salesperson in ('Tom Becker', 'Inés Muñoz')
    - >-
      select -abs(sum(case salesperson when 'Tom Becker' then untaxed else -untaxed end)) from sales_order
      where status = 'confirmed' and during(day, 'year', -1) and salesperson in ('Tom Becker', 'Inés Muñoz')

- ask: "For customers with an open quotation, show the value of their quotations beside the value of their confirmed orders, all time and before tax."
  sql: >-
    select customer, sum(untaxed) filter (where status = 'quotation'),
    coalesce(sum(untaxed) filter (where status = 'confirmed'), 0)
    from sales_order group by 1 having bool_or(status = 'quotation')

- ask: "Of the value of Tom Becker's confirmed orders, what percentage is still left to invoice?"
  sql:
    - >-
      select 100 * sum(to_invoice) / sum(untaxed) from order_line where salesperson = 'Tom Becker'
    - >-
      select 100 * sum(invoiceable) / sum(untaxed) from order_line where salesperson = 'Tom Becker'

- ask: "Which sales orders from {last_year} are fully delivered but still not fully invoiced, and how much is left to invoice on each before tax?"
  sql: >-
    select l.name, sum(l.to_invoice) from order_line l join sales_order o using (name)
    where during(o.day, 'year', -1) and o.delivery_status = 'full' group by 1 having sum(l.to_invoice) > 0

- ask: "Bulan apa saja di {last_year} yang penjualannya turun dibanding bulan sebelumnya?"
  sql: >-
    with m as (select date_trunc('month', day) d, sum(untaxed) v from sale group by 1)
    select to_char(a.d, 'YYYY-MM') from m a join m b on b.d = a.d - interval '1 month'
    where during(a.d::date, 'year', -1) and a.v < b.v order by 1

- ask: "Which customers were invoiced more in {last_year} than we sold to them that year? Show revenue minus sales for each, counting no sales as zero."
  sql: >-
    select customer, sum(v) from (select customer, day, untaxed v from revenue
    union all select customer, day, -untaxed from sale) x
    where during(day, 'year', -1) and customer is not null group by 1 having sum(v) > 0

- ask: "Which products were bought by at least four different named customers in {last_year}, and by how many?"
  sql: >-
    select product, count(distinct customer) from sale where during(day, 'year', -1)
    group by 1 having count(distinct customer) >= 4

- ask: "What else is on the sales orders that include a Teak Bench? For each other product, count those orders."
  sql: >-
    select product, count(distinct name) from order_line where product <> 'Teak Bench'
    and name in (select name from order_line where product = 'Teak Bench') group by 1

- ask: "Top 3 products by increase in sales value from the first half of {last_year} to the second, among those sold in both halves. Biggest increase first, with the amount."
  sql: >-
    select product, sum(case when extract(month from day) > 6 then untaxed else -untaxed end)
    from sale where during(day, 'year', -1) group by 1
    having bool_or(extract(month from day) > 6) and bool_or(extract(month from day) <= 6) order by 2 desc limit 3
  ordered: true
