# Model-written, without sight of the product; see docs/accuracy.md.
- ask: "For each quarter of {last_year}, put our revenue next to our purchases and give me the gap between them."
  sql: >-
    select to_char(day, 'YYYY-"Q"Q'), sum(r), sum(p), sum(r) - sum(p)
    from (select day, untaxed r, 0 p from revenue union all select day, 0, untaxed from purchase) x
    where during(day, 'year', -1) group by 1 order by 1
- ask: "How did revenue build up over {last_year}? I want the cumulative total at the end of each month."
  sql: >-
    select to_char(day, 'YYYY-MM'), sum(sum(untaxed)) over (order by to_char(day, 'YYYY-MM'))
    from revenue where during(day, 'year', -1) group by 1 order by 1
- ask: "Berapa persen omzet tahun lalu yang berasal dari tiga pelanggan dengan omzet terbesar, kalau digabung?"
  sql: >-
    select 100 * sum(v) / (select sum(untaxed) from revenue where during(day, 'year', -1))
    from (select sum(untaxed) v from revenue where during(day, 'year', -1) and customer is not null
    group by customer order by 1 desc limit 3) x
- ask: "Which customers brought in more revenue in Q4 {last_year} than in Q4 {year_before_last}, counting only those
    with revenue in both? Show the increase in dollars."
  sql: >-
    select customer, b - a from (select customer,
    sum(untaxed) filter (where during(day, 'year', -2)) a, sum(untaxed) filter (where during(day, 'year', -1)) b
    from revenue where extract(quarter from day) = 4 and customer is not null group by 1) x where b > a
- ask: "What was the median customer invoice in {last_year}, and the average, both before tax?"
  sql: >-
    select percentile_cont(0.5) within group (order by untaxed), avg(untaxed) from invoice
    where side = 'customer' and kind = 'invoice' and during(day, 'year', -1)
- ask: "Tampilkan 2 produk dengan omzet tertinggi di tiap kuartal tahun {last_year}, beserta omzetnya."
  sql: >-
    select q, product, v from (select to_char(day, 'YYYY-"Q"Q') q, product, sum(untaxed) v,
    rank() over (partition by to_char(day, 'YYYY-"Q"Q') order by sum(untaxed) desc) n
    from revenue where during(day, 'year', -1) and product is not null group by 1, 2) x where n <= 2 order by q, n
- ask: "Credit notes to customers last year came to what percentage of the customer invoices we issued that year,
    by value before tax?"
  sql:
    - >-
      select -100 * sum(untaxed) filter (where kind = 'refund') / sum(untaxed) filter (where kind = 'invoice')
      from invoice where side = 'customer' and during(day, 'year', -1)
    - >-
      select -100 * sum(untaxed) filter (where kind = 'refund') / sum(untaxed) filter (where kind <> 'refund')
      from invoice where side = 'customer' and during(day, 'year', -1)
- ask: "Which customers got their very first invoice from us in {last_year}, and on what date?"
  sql: >-
    select partner, min(day) from invoice where side = 'customer' and kind = 'invoice' and partner is not null
    group by 1 having during(min(day), 'year', -1) order by 2
- ask: "At the close of 30 September {last_year}, what did customers owe us, what did we owe suppliers,
    and what was the net?"
  sql: >-
    select r, p, r - p from (select sum(residual) filter (where side = 'customer') r,
    sum(residual) filter (where side = 'vendor') p from due_at(make_date({last_year}, 9, 30))) x
- ask: "Pelanggan mana saja yang piutangnya sekarang lebih besar daripada posisi 30 November {last_year}?
    Naiknya berapa?"
  sql: >-
    select partner, sum(v) from (select partner, residual v from receivable union all
    select partner, -residual from due_at(make_date({last_year}, 11, 30)) where side = 'customer') x
    group by 1 having sum(v) > 0 order by 2 desc
- ask: "What share of our payables is more than 60 days past due?"
  sql: select 100 * sum(residual) filter (where late > 60) / sum(residual) from payable
- ask: "For the auditors: as of 31 October {last_year}, which customers had amounts already past due,
    and how much each?"
  sql: >-
    select partner, sum(residual) from due_at(make_date({last_year}, 10, 31))
    where side = 'customer' and due < make_date({last_year}, 10, 31) group by 1 having sum(residual) <> 0
- ask: "List the customer invoices that are part-paid and where the amount still due is more than half of the invoice
    total, with the amount still due."
  sql: >-
    select name, residual from invoice
    where side = 'customer' and kind = 'invoice' and residual < total and residual > total / 2
- ask: "Saldo utang ke pemasok pada akhir setiap kuartal tahun {last_year} berapa?"
  sql: >-
    select to_char(d, 'YYYY-"Q"Q'), (select sum(residual) from due_at(d) where side = 'vendor')
    from (select (first_day('year', -1) + n * interval '3 month')::date - 1 d from generate_series(1, 4) n) x
    order by 1
- ask: "In which months of {last_year} did our payments to vendors exceed the payments we received from customers,
    and by how much?"
  sql:
    - >-
      select to_char(day, 'YYYY-MM'), sum(case when is_received then -amount else amount end) from payment
      where during(day, 'year', -1) group by 1 having sum(case when is_received then -amount else amount end) > 0
    - >-
      select to_char(day, 'YYYY-MM'), sum(case when is_received then -amount else amount end) from payment
      where during(day, 'year', -1) and partner is not null
      group by 1 having sum(case when is_received then -amount else amount end) > 0
- ask: "On which day of the week did we pay out the most money to vendors last year, and how much was it?"
  sql: >-
    select to_char(day, 'FMDay'), sum(amount) from payment where not is_received and during(day, 'year', -1)
    group by 1 order by 2 desc limit 1
- ask: "For every vendor that billed us in {last_year}: that year's bills including tax, and the payments we made
    to them in the same year."
  sql:
    - >-
      select partner, sum(total), (select coalesce(sum(amount), 0) from payment y
      where not is_received and y.partner = i.partner and during(y.day, 'year', -1))
      from invoice i where side = 'vendor' and kind = 'invoice' and during(day, 'year', -1) group by 1
    - >-
      select partner, sum(total), (select coalesce(sum(amount), 0) from payment y
      where not is_received and y.partner = i.partner and during(y.day, 'year', -1))
      from invoice i where side = 'vendor' and during(day, 'year', -1) group by 1
- ask: "Di bulan apa saja kita rugi sepanjang {last_year}, dan berapa ruginya?"
  sql:
    - >-
      select to_char(day, 'YYYY-MM'), sum(profit) from ledger where during(day, 'year', -1)
      group by 1 having sum(profit) < 0 order by 1
    - >-
      select to_char(day, 'YYYY-MM'), -sum(profit) from ledger where during(day, 'year', -1)
      group by 1 having sum(profit) < 0 order by 1
- ask: "Net profit as a percentage of income, quarter by quarter for {last_year}, please."
  sql: >-
    select to_char(day, 'YYYY-"Q"Q'), 100 * sum(profit) / sum(income) from ledger
    where during(day, 'year', -1) group by 1 order by 1
- ask: "Which expense accounts each made up more than 10% of total costs last year? Give their shares, largest first."
  sql: >-
    select account, s from (select account, 100 * sum(cost) / sum(sum(cost)) over () s from ledger
    where cost is not null and during(day, 'year', -1) group by 1) x where s > 10 order by 2 desc
  ordered: true
- ask: "Total biaya semester kedua {last_year} naik berapa persen dibanding semester pertamanya?"
  sql: >-
    select 100 * (sum(cost) filter (where extract(month from day) > 6)
    / sum(cost) filter (where extract(month from day) <= 6) - 1) from ledger where during(day, 'year', -1)
- ask: "I need tax collected on sales, tax paid on purchases and the net of the two for each quarter of {last_year}."
  sql: >-
    select to_char(day, 'YYYY-"Q"Q'), sum(tax_collected), sum(tax_paid), sum(tax_collected) - sum(tax_paid)
    from ledger where during(day, 'year', -1) group by 1 order by 1
- ask: "Looking at the month-end balances of account 101401 Bank in {last_year}, which month closed lowest,
    and at what balance?"
  sql: >-
    select to_char(d, 'YYYY-MM'), (select sum(balance) from ledger where code = '101401' and day <= d)
    from (select (first_day('year', -1) + n * interval '1 month')::date - 1 d from generate_series(1, 12) n) x
    order by 2 limit 1
- ask: "What percentage of income went on the Salary Expenses and Rent accounts together
    in the previous fiscal year?"
  sql: >-
    select 100 * sum(cost) filter (where account in ('Salary Expenses', 'Rent')) / sum(income)
    from ledger where fiscal(day, -1)
- ask: "Which vendors have sent us a bill but have never had a confirmed purchase order from us?"
  sql: >-
    select distinct partner from invoice where side = 'vendor' and kind = 'invoice'
    and partner not in (select vendor from purchase)
- ask: "Untuk tiap pemasok, berapa nilai PO terbesarnya di tahun {last_year} (sebelum pajak), dan itu berapa persen
    dari total pembelian kita ke pemasok tersebut di tahun yang sama?"
  sql: >-
    select vendor, max(untaxed), 100 * max(untaxed) / sum(untaxed) from purchase
    where during(day, 'year', -1) group by 1
- ask: "Of the products we purchased in {last_year}, which did we buy more units of than we sold that year?
    Show both quantities."
  sql: >-
    select product, b, coalesce(s, 0) from
    (select product, sum(quantity) b from purchase_line where during(day, 'year', -1) group by 1) p left join
    (select product, sum(quantity) s from sale where during(day, 'year', -1) group by 1) x using (product)
    where b > coalesce(s, 0)
- ask: "For each product held at Oakland Depot, what percentage of our total on-hand quantity of it sits there?"
  sql: >-
    select product, 100 * sum(quantity) filter (where warehouse = 'Oakland Depot') / sum(quantity) from stock
    group by 1 having sum(quantity) filter (where warehouse = 'Oakland Depot') > 0
- ask: "Stok Teak Bench dan Aspen Stool per 30 Juni {last_year} masing-masing berapa, dan sekarang berapa?"
  sql: >-
    select product, sum(quantity) filter (where day <= make_date({last_year}, 6, 30)),
    (select sum(quantity) from stock s where s.product = c.product)
    from stock_change c where product in ('Teak Bench', 'Aspen Stool') group by 1
- ask: "Which products have more than 100 on hand right now but sold fewer than 50 units in {last_year},
    including those that sold none? Show the quantity on hand."
  sql: >-
    select product, sum(quantity) from stock k group by 1 having sum(quantity) > 100 and
    (select coalesce(sum(quantity), 0) from sale s where s.product = k.product and during(day, 'year', -1)) < 50
