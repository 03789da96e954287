# Model-written, without sight of the product; see docs/accuracy.md.
- ask: "For each quarter of {last_year}, put our sales next to our purchases and show the gap between them."
  sql: >-
    select to_char(day, 'YYYY-"Q"Q'), sum(s), sum(p), sum(s - p)
    from (select day, untaxed s, 0 p from sale union all select day, 0, untaxed from purchase) x
    where during(day, 'year', -1) group by 1 order by 1

- ask: "How concentrated were we last year? What percentage of total sales came from our three biggest customers together?"
  sql: >-
    select 100 * sum(s) / (select sum(untaxed) from sale where during(day, 'year', -1))
    from (select sum(untaxed) s from sale where during(day, 'year', -1) and customer is not null
    group by customer order by 1 desc limit 3) x

- ask: "Tampilkan penjualan kumulatif Teak Bench dari bulan ke bulan selama tahun {last_year}."
  sql:
    - >-
      select to_char(day, 'YYYY-MM'), sum(sum(untaxed)) over (order by to_char(day, 'YYYY-MM'))
      from sale where product = 'Teak Bench' and during(day, 'year', -1) group by 1 order by 1
    - >-
      select to_char(m, 'YYYY-MM'), (select coalesce(sum(untaxed), 0) from sale where product = 'Teak Bench'
      and during(day, 'year', -1) and day < m + interval '1 month')
      from generate_series(first_day('year', -1)::timestamp, last_day('year', -1), '1 month') m

- ask: "A few huge deals skew our numbers. Give me both the median and the mean value of a confirmed sales order in {last_year}, before tax."
  sql: >-
    select (percentile_cont(0.5) within group (order by untaxed))::numeric, avg(untaxed)
    from sales_order where status = 'confirmed' and during(day, 'year', -1)

- ask: "Who were each salesperson's two biggest customers last year, going by confirmed sales orders only, and for how much before tax?"
  sql: >-
    select salesperson, customer, s from (select salesperson, customer, sum(untaxed) s,
    rank() over (partition by salesperson order by sum(untaxed) desc) r
    from sales_order where status = 'confirmed' and during(day, 'year', -1) group by 1, 2) x where r <= 2

- ask: "I'm planning a cross-sell mailing: which customers have bought the Teak Bench but never the Aspen Stool?"
  sql: >-
    select customer from sale where product = 'Teak Bench' and customer is not null
    except select customer from sale where product = 'Aspen Stool'

- ask: "Pelanggan mana saja yang belanja tahun lalu tapi sudah tidak pernah beli lagi dalam 60 hari terakhir?"
  sql: >-
    select customer from sale where during(day, 'year', -1) and customer is not null
    except select customer from sale where last_days(day, 60)

- ask: "How many customers placed their very first sales order with us in each quarter of {last_year}? Skip quarters with none."
  sql: >-
    select to_char(d, 'YYYY-"Q"Q'), count(*)
    from (select min(day) d from sales_order where status = 'confirmed' group by customer) x
    where during(d, 'year', -1) group by 1 order by 1

- ask: "Of the customers who placed a sales order in {last_year}, what percentage ordered at least twice in that year?"
  sql: >-
    select 100.0 * count(*) filter (where n > 1) / count(*)
    from (select count(*) n from sales_order where status = 'confirmed' and during(day, 'year', -1)
    group by customer) x

- ask: "Tahun lalu, pesanan penjualan paling banyak masuk di hari apa dalam seminggu, dan berapa jumlah pesanannya?"
  sql:
    - >-
      select (array['Senin', 'Selasa', 'Rabu', 'Kamis', 'Jumat', 'Sabtu', 'Minggu'])[extract(isodow from day)::int],
      count(*) from sales_order where status = 'confirmed' and during(day, 'year', -1)
      group by 1 order by 2 desc limit 1
    - >-
      select to_char(day, 'FMDay'), count(*) from sales_order where status = 'confirmed' and during(day, 'year', -1)
      group by 1 order by 2 desc limit 1

- ask: "What share of last year's sales, in percent, was made on Saturdays and Sundays?"
  sql: >-
    select 100 * sum(untaxed) filter (where extract(isodow from day) > 5) / sum(untaxed)
    from sale where during(day, 'year', -1)

- ask: "For which products do we still owe customers more units than we have on hand? Physical goods only, please."
  sql: >-
    select product from order_line l where is_goods group by 1
    having sum(to_deliver) > coalesce((select sum(quantity) from stock s where s.product = l.product), 0)

- ask: "Produk apa saja yang tahun {last_year} kita beli dari pemasok lebih banyak daripada yang terjual? Tampilkan kuantitas dibeli dan terjualnya."
  sql: >-
    select product, sum(p), sum(s) from (select day, product, quantity p, 0 s from purchase_line
    union all select day, product, 0, quantity from sale) x
    where during(day, 'year', -1) group by 1 having sum(p) > sum(s)

- ask: "Among customers who bought from us in both {year_before_last} and {last_year}, by what percentage did each one's sales grow?"
  sql: >-
    select customer, 100 * (b - a) / a from (select customer,
    sum(untaxed) filter (where during(day, 'year', -2)) a, sum(untaxed) filter (where during(day, 'year', -1)) b
    from sale where customer is not null group by 1) x where a > 0 and b is not null

- ask: "Peña Hermanos versus Müller & Söhne: how did their sales compare in each quarter of {last_year}? One column per customer."
  sql:
    - >-
      select to_char(day, 'YYYY-"Q"Q'), coalesce(sum(untaxed) filter (where customer = 'Peña Hermanos'), 0),
      coalesce(sum(untaxed) filter (where customer = 'Müller & Söhne'), 0) from sale
      where customer in ('Peña Hermanos', 'Müller & Söhne') and during(day, 'year', -1) group by 1 order by 1
    - >-
      select to_char(day, 'YYYY-"Q"Q'), customer, sum(untaxed) from sale
      where customer in ('Peña Hermanos', 'Müller & Söhne') and during(day, 'year', -1) group by 1, 2 order by 1, 2

- ask: "Which products were bought by at least five different customers last year, and by how many? Don't count anonymous sales as a customer."
  sql: >-
    select product, count(distinct customer) from sale where during(day, 'year', -1)
    group by 1 having count(distinct customer) >= 5

- ask: "Berapa persen kontribusi tiap produk terhadap total penjualan kategori Supplies tahun lalu?"
  sql: >-
    select product, 100 * sum(untaxed) / sum(sum(untaxed)) over ()
    from sale where category = 'Supplies' and during(day, 'year', -1) group by 1

- ask: "For our five top products of {last_year} by sales value, what average price per unit did we actually get, before tax?"
  sql: >-
    select product, sum(untaxed) / sum(quantity) from sale where during(day, 'year', -1)
    group by 1 order by sum(untaxed) desc limit 5

- ask: "Which customers have more than half of their total confirmed order value still not invoiced?"
  sql:
    - >-
      select customer from order_line group by 1 having sum(to_invoice) > sum(untaxed) / 2
    - >-
      select customer from order_line group by 1 having sum(to_invoice * with_tax) > sum(untaxed * with_tax) / 2

- ask: "Untuk tiap pelanggan yang masih punya penawaran terbuka, bandingkan nilai penawarannya dengan nilai pesanan yang sudah dikonfirmasi selama ini, sebelum pajak."
  sql: >-
    select customer, sum(untaxed) filter (where status = 'quotation'),
    coalesce(sum(untaxed) filter (where status = 'confirmed'), 0)
    from sales_order group by 1 having bool_or(status = 'quotation')

- ask: "In which months of {last_year} did sales drop compared with the month before, and by how many dollars?"
  sql:
    - >-
      select to_char(m, 'YYYY-MM'), d from (select m, s - lag(s) over (order by m) d
      from (select date_trunc('month', day)::date m, sum(untaxed) s from sale group by 1) a) b
      where during(m, 'year', -1) and d < 0
    - >-
      select to_char(m, 'YYYY-MM'), -d from (select m, s - lag(s) over (order by m) d
      from (select date_trunc('month', day)::date m, sum(untaxed) s from sale group by 1) a) b
      where during(m, 'year', -1) and d < 0

- ask: "How much of our {last_year} sales came from customers we had already sold to in {year_before_last}?"
  sql: >-
    select sum(untaxed) from sale where during(day, 'year', -1)
    and customer in (select customer from sale where during(day, 'year', -2))

- ask: "What else is on the confirmed sales orders that include a Granite Worktop? List each other product with the number of those orders it appears on."
  sql: >-
    select product, count(distinct name) from order_line where not is_down_payment and product <> 'Granite Worktop'
    and name in (select name from order_line where product = 'Granite Worktop') group by 1

- ask: "Siapa pelanggan dengan penjualan terbesar di masing-masing kota tahun lalu, dan berapa nilainya? Abaikan yang tanpa kota."
  sql: >-
    select city, customer, s from (select city, customer, sum(untaxed) s,
    rank() over (partition by city order by sum(untaxed) desc) r
    from sale where during(day, 'year', -1) and city is not null group by 1, 2) x where r = 1

- ask: "Take our five best-selling products of last year, leaving out services. For each, show the units sold that year and the units we have in stock today."
  sql: >-
    select product, sum(quantity), coalesce((select sum(quantity) from stock k where k.product = s.product), 0)
    from sale s where during(day, 'year', -1) and product in (select name from product where type <> 'service')
    group by 1 order by 2 desc limit 5

- ask: "Which salespeople had an average sales order last year above the company-wide average order for that year? Show their averages, before tax."
  sql: >-
    select salesperson, avg(untaxed) from sales_order where status = 'confirmed' and during(day, 'year', -1)
    group by 1 having avg(untaxed) >
    (select avg(untaxed) from sales_order where status = 'confirmed' and during(day, 'year', -1))

- ask: "On average, how many days pass between one confirmed sales order from Peña Hermanos and their next?"
  sql: >-
    select (max(day) - min(day))::numeric / (count(*) - 1)
    from sales_order where status = 'confirmed' and customer = 'Peña Hermanos'

- ask: "Berapa kali lipat nilai penjualan Aspen Stool dibanding Teak Bench tahun lalu?"
  sql: >-
    select sum(untaxed) filter (where product = 'Aspen Stool') / sum(untaxed) filter (where product = 'Teak Bench')
    from sale where during(day, 'year', -1)

- ask: "Of the customers we sold to last year, whose sales were at least $2,000 higher than the revenue we booked from them that year? Show both figures."
  sql: >-
    select customer, sum(s), sum(r) from (select day, customer, untaxed s, 0 r from sale
    union all select day, customer, 0, untaxed from revenue) x
    where during(day, 'year', -1) and customer is not null group by 1
    having sum(s) > 0 and sum(s) - sum(r) >= 2000

- ask: "Working down from our biggest product of {last_year} by sales, which products does it take to reach 80% of that year's sales? Biggest first, with their sales."
  sql: >-
    select product, s from (select product, sum(untaxed) s, sum(sum(untaxed)) over (order by sum(untaxed) desc) c,
    sum(sum(untaxed)) over () t from sale where during(day, 'year', -1) group by 1) x
    where c - s < 0.8 * t order by s desc
  ordered: true
