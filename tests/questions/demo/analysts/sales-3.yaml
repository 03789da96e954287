# Model-written, without sight of the product; see docs/accuracy.md.
- ask: "Put sales and purchases next to each other for every quarter of {last_year}, with sales minus purchases too."
  sql: >-
    select to_char(day, 'YYYY-"Q"Q'), sum(s), sum(p), sum(s - p)
    from (select day, untaxed s, 0 p from sale union all select day, 0, untaxed from purchase) x
    where during(day, 'year', -1) group by 1 order by 1
- ask: "Berapa persen penjualan tahun lalu yang datang dari kasir (POS)?"
  sql:
    - >-
      select 100 * sum(untaxed) filter (where source = 'pos') / sum(untaxed) from sale where during(day, 'year', -1)
    - >-
      select 100 * (select sum(untaxed) from pos_line where during(day, 'year', -1)) / sum(untaxed)
      from sale where during(day, 'year', -1)
- ask: "How did our sales build up over {last_year}? I'd like the cumulative total at the end of each month."
  sql: >-
    select to_char(day, 'YYYY-MM'), sum(sum(untaxed)) over (order by to_char(day, 'YYYY-MM'))
    from sale where during(day, 'year', -1) group by 1 order by 1
- ask: "A few big deals skew the average. What was each salesperson's median sales order before tax last year?"
  sql: >-
    select salesperson, percentile_cont(0.5) within group (order by untaxed) from sales_order
    where status = 'confirmed' and during(day, 'year', -1) group by 1
- ask: "Tampilkan 2 produk dengan nilai penjualan tertinggi di tiap kategori untuk tahun {last_year}."
  sql: >-
    select category, product, amount from (
    select category, product, sum(untaxed) amount, rank() over (partition by category order by sum(untaxed) desc) r
    from sale where during(day, 'year', -1) group by 1, 2) x where r <= 2
- ask: "Who has bought the Teak Bench from us but never a Linen Cushion?"
  sql: >-
    select customer from sale where product = 'Teak Bench' and customer is not null
    except select customer from sale where product = 'Linen Cushion'
- ask: "I need a call list: customers who bought from us last year but have bought nothing in the last 30 days."
  sql: >-
    select customer from sale where during(day, 'year', -1) and customer is not null
    except select customer from sale where last_days(day, 30)
- ask: "How many customers bought from us for the very first time in each month of last quarter?"
  sql: >-
    select to_char(first, 'YYYY-MM'), count(*)
    from (select customer, min(day) as first from sale where customer is not null group by 1) x
    where during(first, 'quarter', -1) group by 1 order by 1
- ask: "Dari semua pelanggan yang pernah punya pesanan penjualan terkonfirmasi, berapa persen yang pesan lebih dari sekali?"
  sql: >-
    select 100.0 * count(*) filter (where n > 1) / count(*)
    from (select customer, count(*) n from sales_order where status = 'confirmed' group by 1) x
- ask: "Break last year's till sales down by day of the week, biggest day first."
  sql:
    - >-
      select to_char(day, 'FMDay'), sum(untaxed) from sale
      where source = 'pos' and during(day, 'year', -1) group by 1 order by 2 desc
    - >-
      select to_char(day, 'FMDay'), sum(untaxed) from pos_line where during(day, 'year', -1) group by 1 order by 2 desc
  ordered: true
- ask: "For the goods in the Furniture category, show units sold last quarter against units on hand right now."
  sql: >-
    select product, sum(sold), sum(held) from (
    select product, quantity sold, 0 held from sale where category = 'Furniture' and during(day, 'quarter', -1)
    union all select product, 0, quantity from stock where category = 'Furniture') x group by 1
- ask: "Produk apa saja yang stoknya masih ada tapi belum pernah terjual sama sekali?"
  sql: >-
    select product from stock group by 1 having sum(quantity) > 0 except select product from sale
- ask: "Are there products where we still have to deliver more units than we have on hand? Show both quantities."
  sql: >-
    select d.product, d.due, coalesce(s.held, 0)
    from (select product, sum(to_deliver) due from order_line where is_goods group by 1) d
    left join (select product, sum(quantity) held from stock group by 1) s using (product)
    where d.due > coalesce(s.held, 0)
- ask: "How dependent are we on our three biggest customers? Give me their combined share of all {last_year} sales."
  sql: >-
    select 100 * sum(amount) / (select sum(untaxed) from sale where during(day, 'year', -1))
    from (select sum(untaxed) amount from sale where during(day, 'year', -1) and customer is not null
    group by customer order by 1 desc limit 3) x
- ask: "Pertumbuhan penjualan dibanding bulan sebelumnya, dalam persen, untuk tiap bulan Juli sampai Desember {last_year}?"
  sql: >-
    select to_char(m, 'YYYY-MM'), growth from (
    select date_trunc('month', day)::date m,
    100 * (sum(untaxed) / lag(sum(untaxed)) over (order by date_trunc('month', day)::date) - 1) growth
    from sale group by 1) x where during(m, 'year', -1) and extract(month from m) >= 7 order by 1
- ask: "Which products had lower sales value in Q3 {last_year} than in Q2, and by how much did each drop?"
  sql:
    - >-
      select product, sum(case extract(quarter from day) when 2 then untaxed else -untaxed end) from sale
      where during(day, 'year', -1) and extract(quarter from day) in (2, 3) group by 1
      having sum(case extract(quarter from day) when 2 then untaxed else -untaxed end) > 0
    - >-
      select product, sum(case extract(quarter from day) when 3 then untaxed else -untaxed end) from sale
      where during(day, 'year', -1) and extract(quarter from day) in (2, 3) group by 1
      having sum(case extract(quarter from day) when 3 then untaxed else -untaxed end) < 0
- ask: "Which customers placed at least 3 sales orders last year, and what was their average order before tax?"
  sql: >-
    select customer, avg(untaxed) from sales_order where status = 'confirmed' and during(day, 'year', -1)
    group by 1 having count(*) >= 3
- ask: "Siapa pelanggan nomor satu tiap salesperson tahun lalu, dihitung dari sales order saja? Sertakan nilainya."
  sql: >-
    select salesperson, customer, amount from (
    select salesperson, customer, sum(untaxed) amount,
    rank() over (partition by salesperson order by sum(untaxed) desc) r
    from sale where source = 'order' and during(day, 'year', -1) group by 1, 2) x where r = 1
- ask: "For customers with an open quotation, compare what's quoted with their confirmed orders to date, both before tax."
  sql: >-
    select customer, sum(untaxed) filter (where status = 'quotation'),
    coalesce(sum(untaxed) filter (where status = 'confirmed'), 0)
    from sales_order group by 1 having count(*) filter (where status = 'quotation') > 0
- ask: "Of the value of last quarter's sales orders, what percentage is still left to invoice?"
  sql:
    - >-
      select 100 * sum(to_invoice) / sum(untaxed) from order_line where during(day, 'quarter', -1)
    - >-
      select 100 * sum(invoiceable) / sum(untaxed) from order_line where during(day, 'quarter', -1)
- ask: "Which sales orders are marked as fully delivered but are still waiting to be invoiced?"
  sql: >-
    select name from sales_order
    where status = 'confirmed' and delivery_status = 'full' and invoice_status = 'to invoice'
- ask: "Teak Bench, Brass Hinge and Beeswax Polish: average selling price per unit versus average purchase price per unit in {last_year}, weighted by quantity."
  sql: >-
    select product, s.price, p.price
    from (select product, sum(untaxed) / sum(quantity) price from sale where during(day, 'year', -1) group by 1) s
    join (select product, sum(untaxed) / sum(quantity) price from purchase_line
    where during(day, 'year', -1) group by 1) p using (product)
    where product in ('Teak Bench', 'Brass Hinge', 'Beeswax Polish')
- ask: "Tahun lalu, produk mana yang jumlah unit dibelinya dari pemasok lebih banyak daripada yang terjual? Selisihnya berapa unit?"
  sql: >-
    select product, sum(q) from (
    select product, day, quantity q from purchase_line union all select product, day, -quantity from sale) x
    where during(day, 'year', -1) group by 1 having sum(q) > 0
- ask: "Which of our customers have shopped at the till as well as placing a confirmed sales order?"
  sql:
    - >-
      select customer from pos where customer is not null
      intersect select customer from sales_order where status = 'confirmed'
    - >-
      select customer from sale where source = 'pos' and customer is not null
      intersect select customer from sales_order where status = 'confirmed'
- ask: "Bandingkan Bakery Shop dan Furniture Shop kuartal lalu: jumlah transaksi kasir dan rata-rata nilai per transaksinya."
  sql:
    - >-
      select shop, count(*), avg(untaxed) from pos where during(day, 'quarter', -1) group by 1
    - >-
      select shop, count(*), avg(total) from pos where during(day, 'quarter', -1) group by 1
- ask: "At the Furniture Shop till, what was the percentage split of last year's takings between cash and card?"
  sql: >-
    select method, 100 * sum(amount) / sum(sum(amount)) over () from till_payment
    where shop = 'Furniture Shop' and during(day, 'year', -1) group by 1
- ask: "Take the customers whose first purchase from us was in {year_before_last}. How much did we sell to each of them in {last_year}?"
  sql: >-
    select customer, coalesce(sum(untaxed) filter (where during(day, 'year', -1)), 0) from sale
    where customer is not null group by 1 having during(min(day), 'year', -2)
- ask: "What else goes on the same sales order as the Teak Bench? Count the confirmed orders for each other product."
  sql: >-
    select product, count(distinct name) from order_line where product <> 'Teak Bench' and not is_down_payment
    and name in (select name from order_line where product = 'Teak Bench') group by 1
- ask: "Who bought at least three different products from us in {last_year}, and how many different ones each?"
  sql: >-
    select customer, count(distinct product) from sale where during(day, 'year', -1) and customer is not null
    group by 1 having count(distinct product) >= 3
- ask: "For our top 5 customers by sales in {last_year}, show that year's sales, that year's revenue and the gap (sales minus revenue)."
  sql: >-
    select customer, s.amount, coalesce(r.amount, 0), s.amount - coalesce(r.amount, 0)
    from (select customer, sum(untaxed) amount from sale where during(day, 'year', -1) and customer is not null
    group by 1 order by 2 desc limit 5) s
    left join (select customer, sum(untaxed) amount from revenue where during(day, 'year', -1) group by 1) r
    using (customer) order by 2 desc
