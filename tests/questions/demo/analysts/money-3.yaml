# Model-written, without sight of the product; see docs/accuracy.md.
- ask: "Put revenue next to purchases for each quarter of {last_year}, and show revenue minus purchases."
  sql: >-
    select to_char(day, 'YYYY-"Q"Q'), sum(r), sum(p), sum(r - p)
    from (select day, untaxed r, 0 p from revenue union all select day, 0, untaxed from purchase) x
    where during(day, 'year', -1) group by 1 order by 1

- ask: "How did revenue build up over {last_year}? I'd like the cumulative total at the end of each month."
  sql: >-
    select to_char(day, 'YYYY-MM'), sum(sum(untaxed)) over (order by to_char(day, 'YYYY-MM'))
    from revenue where during(day, 'year', -1) group by 1 order by 1

- ask: "Berapa persen pertumbuhan omzet kuartal 4 {last_year} dibanding kuartal 3 tahun yang sama?"
  sql: >-
    select 100 * (sum(untaxed) filter (where extract(quarter from day) = 4)
    / sum(untaxed) filter (where extract(quarter from day) = 3) - 1) from revenue where during(day, 'year', -1)

- ask: "Which customers each made up more than 5% of our total revenue last year, and what was their share?"
  sql: >-
    select customer, share from (select customer, 100 * sum(untaxed) / sum(sum(untaxed)) over () share
    from revenue where during(day, 'year', -1) group by 1) x where share > 5 and customer is not null

- ask: "For every quarter of last year, give me the two products that brought in the most revenue, with the amounts."
  sql: >-
    select q, product, amount from (select to_char(day, 'YYYY-"Q"Q') q, product, sum(untaxed) amount,
    rank() over (partition by to_char(day, 'YYYY-"Q"Q') order by sum(untaxed) desc) n
    from revenue where during(day, 'year', -1) and product is not null group by 1, 2) x where n <= 2 order by 1, n

- ask: "A few big invoices skew things. What were the median and the mean customer invoice last year, before tax?"
  sql: >-
    select percentile_cont(0.5) within group (order by untaxed), avg(untaxed)
    from invoice where side = 'customer' and kind = 'invoice' and during(day, 'year', -1)

- ask: "Customer credit notes as a percentage of customer invoices in {last_year}, both excluding tax?"
  sql: >-
    select -100 * sum(untaxed) filter (where kind = 'refund') / sum(untaxed) filter (where kind = 'invoice')
    from invoice where side = 'customer' and during(day, 'year', -1)

- ask: "Pelanggan mana saja yang kita kirimi faktur di {last_year}, padahal di {year_before_last} tidak ada fakturnya?"
  sql: >-
    select partner from invoice where side = 'customer' and kind = 'invoice' and during(day, 'year', -1)
    except select partner from invoice where side = 'customer' and kind = 'invoice' and during(day, 'year', -2)

- ask: "Split our overdue receivables by how late they are: 1-30 days, 31-60, 61-90 and over 90."
  sql:
    - >-
      select sum(residual) from receivable where late > 0
      group by case when late <= 30 then 1 when late <= 60 then 2 when late <= 90 then 3 else 4 end
    - >-
      select sum(residual) filter (where late <= 30), sum(residual) filter (where late between 31 and 60),
      sum(residual) filter (where late between 61 and 90), sum(residual) filter (where late > 90)
      from receivable where late > 0

- ask: "Dari total utang kita ke vendor saat ini, berapa persen yang sudah lewat jatuh tempo?"
  sql: >-
    select 100 * sum(residual) filter (where late > 0) / sum(residual) from payable

- ask: "As at 30 September {last_year}, what were receivables and payables, and receivables net of payables?"
  sql: >-
    select r, p, r - p from (select sum(residual) filter (where side = 'customer') r,
    sum(residual) filter (where side = 'vendor') p from due_at(make_date({last_year}, 9, 30))) x

- ask: "Which customers owe us more today than they did on 30 November {last_year}, and by how much?"
  sql: >-
    select partner, sum(amount) from (select partner, residual amount from receivable union all
    select partner, -residual from due_at(make_date({last_year}, 11, 30)) where side = 'customer') x
    group by 1 having sum(amount) > 0

- ask: "Per 31 Oktober {last_year}, berapa piutang yang saat itu sudah lewat jatuh tempo? Rinci per pelanggan ya."
  sql: >-
    select partner, sum(residual) from due_at(make_date({last_year}, 10, 31))
    where side = 'customer' and due < make_date({last_year}, 10, 31) group by 1 having sum(residual) <> 0

- ask: "List the customer invoices that are partly paid, with the percentage of each one's total still outstanding."
  sql: >-
    select name, 100 * residual / total from invoice
    where side = 'customer' and kind = 'invoice' and residual > 0 and residual < total

- ask: "Take the customers we invoiced in {year_before_last}: which of them have an overdue invoice today?"
  sql: >-
    select partner from invoice where side = 'customer' and kind = 'invoice' and during(day, 'year', -2)
    intersect select partner from receivable where kind = 'invoice' and late > 0

- ask: "Bandingkan pembayaran masuk dan pembayaran keluar per kuartal tahun {last_year}, sekalian selisihnya."
  sql:
    - >-
      select to_char(day, 'YYYY-"Q"Q'), sum(amount) filter (where is_received),
      sum(amount) filter (where not is_received), sum(case when is_received then amount else -amount end)
      from payment where during(day, 'year', -1) group by 1 order by 1
    - >-
      select to_char(day, 'YYYY-"Q"Q'), sum(amount) filter (where is_received),
      sum(amount) filter (where not is_received), sum(case when is_received then amount else -amount end)
      from payment where during(day, 'year', -1) and partner is not null group by 1 order by 1

- ask: "On which day of the week did we pay out the most money to vendors last year, and how much was it in total?"
  sql: >-
    select to_char(day, 'FMDay'), sum(amount) from payment
    where not is_received and during(day, 'year', -1) group by 1 order by 2 desc limit 1

- ask: "For each vendor we paid in {last_year}, how large was the biggest single payment and the average one?"
  sql: >-
    select partner, max(amount), avg(amount) from payment
    where not is_received and during(day, 'year', -1) group by 1

- ask: "What was our net profit margin, profit as a percent of income, in each quarter of {last_year}?"
  sql: >-
    select to_char(day, 'YYYY-"Q"Q'), 100 * sum(profit) / sum(income)
    from ledger where during(day, 'year', -1) group by 1 order by 1

- ask: "Tahun lalu kita rugi di bulan apa saja, dan berapa ruginya?"
  sql:
    - >-
      select to_char(day, 'YYYY-MM'), sum(profit) from ledger
      where during(day, 'year', -1) group by 1 having sum(profit) < 0 order by 1
    - >-
      select to_char(day, 'YYYY-MM'), -sum(profit) from ledger
      where during(day, 'year', -1) group by 1 having sum(profit) < 0 order by 1

- ask: "Which three expense accounts, cost of goods sold included, rose most in dollars from Q3 to Q4 {last_year}?
    Show the increase, biggest first."
  ordered: true
  sql: >-
    select account, sum(case when extract(quarter from day) = 4 then cost else -cost end) from ledger
    where cost is not null and during(day, 'year', -1) and extract(quarter from day) >= 3
    group by 1 order by 2 desc limit 3

- ask: "Berapa persen porsi akun Salary Expenses dari seluruh biaya di buku besar pada tahun fiskal lalu?"
  sql: >-
    select 100 * sum(cost) filter (where account = 'Salary Expenses') / sum(cost) from ledger where fiscal(day, -1)

- ask: "Show the closing balance of the Bank account (101401) for each quarter of {last_year}."
  sql:
    - >-
      select to_char(d, 'YYYY-"Q"Q'), (select sum(balance) from ledger where code = '101401' and day <= d)
      from (select (first_day('year', -1) + q * interval '3 month')::date - 1 d from generate_series(1, 4) q) x
    - >-
      select to_char(d, 'YYYY-MM-DD'), (select sum(balance) from ledger where code = '101401' and day <= d)
      from (select (first_day('year', -1) + q * interval '3 month')::date - 1 d from generate_series(1, 4) q) x

- ask: "Tax charged on sales versus tax on purchases, quarter by quarter for last year, with the net amount we owe."
  sql: >-
    select to_char(day, 'YYYY-"Q"Q'), sum(tax_collected), sum(tax_paid), sum(tax_collected) - sum(tax_paid)
    from ledger where during(day, 'year', -1) group by 1 order by 1

- ask: "Which vendors had an average purchase order above $2,000 before tax last year, and what was that average?"
  sql: >-
    select vendor, avg(untaxed) from purchase where during(day, 'year', -1) group by 1 having avg(untaxed) > 2000

- ask: "Untuk tiap vendor, produk apa yang nilai pembeliannya paling besar di {last_year}, dan berapa nilainya?"
  sql: >-
    select vendor, product, amount from (select vendor, product, sum(untaxed) amount,
    rank() over (partition by vendor order by sum(untaxed) desc) n
    from purchase_line where during(day, 'year', -1) group by 1, 2) x where n = 1

- ask: "On confirmed purchase orders, which products have we received less of than we ordered?
    Show quantity ordered and quantity received, all time."
  sql: >-
    select product, sum(quantity), sum(quantity - to_receive) from purchase_line group by 1 having sum(to_receive) > 0

- ask: "For the products in stock at Oakland Depot, what percent of each one's total on-hand quantity sits there?"
  sql: >-
    select product, 100 * sum(quantity) filter (where warehouse = 'Oakland Depot') / sum(quantity)
    from stock group by 1 having sum(quantity) filter (where warehouse = 'Oakland Depot') > 0

- ask: "How much Pine Plank and Brass Hinge did we have on hand on 30 June {last_year} compared with now?
    Include the change for each."
  sql: >-
    select product, past, present, present - past from (select product, sum(quantity) past from stock_change
    where day <= make_date({last_year}, 6, 30) group by 1) a
    join (select product, sum(quantity) present from stock group by 1) b using (product)
    where product in ('Pine Plank', 'Brass Hinge')

- ask: "I'm looking for dead stock: which products do we have on hand now that had no sales at all in {last_year}?"
  sql: >-
    select product from stock group by 1 having sum(quantity) > 0
    except select product from sale where during(day, 'year', -1)
