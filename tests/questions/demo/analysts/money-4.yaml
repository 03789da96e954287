# Model-written, without sight of the product; see docs/accuracy.md.
- ask: "Put revenue and purchases side by side for each quarter of {last_year}, with purchases as a percentage of revenue."
  sql: >-
    with r as (select to_char(day, 'YYYY-"Q"Q') q, sum(untaxed) v from revenue where during(day,
    'year', -1) group by 1),
    p as (select to_char(day, 'YYYY-"Q"Q') q, sum(untaxed) v from purchase where during(day, 'year', -1) group by 1)
    select q, coalesce(r.v, 0) revenue, coalesce(p.v, 0) purchases, 100 * coalesce(p.v, 0) / nullif(r.v, 0) pct
    from r full join p using (q) order by 1
- ask: "Tolong tampilkan omzet kumulatif per bulan sepanjang tahun {last_year}."
  sql: >-
    select to_char(day, 'YYYY-MM') as month, sum(sum(untaxed)) over (order by to_char(day, 'YYYY-MM')) cumulative
    from revenue where during(day, 'year', -1) group by 1 order by 1
- ask: "Which customers each brought in more than 5% of our total revenue last year, and what was their share?"
  sql: >-
    select customer, pct from (select customer, 100 * sum(untaxed) / sum(sum(untaxed)) over () pct
    from revenue where during(day, 'year', -1) group by 1) t where customer is not null and pct > 5 order by 2 desc
- ask: "For every quarter of last year, give me the two products that earned the most revenue and how much each made."
  sql: >-
    select q, product, v from (select to_char(day, 'YYYY-"Q"Q') q, product, sum(untaxed) v,
    rank() over (partition by to_char(day, 'YYYY-"Q"Q') order by sum(untaxed) desc) n
    from revenue where during(day, 'year', -1) and product is not null group by 1, 2) t where n <= 2 order by 1, n
- ask: "A few huge invoices distort our average. What was the median customer invoice in {last_year}, including tax?"
  sql: >-
    select percentile_cont(0.5) within group (order by total) median from invoice
    where side = 'customer' and kind = 'invoice' and during(day, 'year', -1)
- ask: "Pelanggan mana saja yang invoice pertamanya baru terbit di tahun {last_year}?"
  sql: >-
    select partner from invoice where side = 'customer' and kind = 'invoice' and partner is not null
    group by 1 having during(min(day), 'year', -1) order by 1
- ask: "By what percentage did revenue in Q4 {last_year} grow over Q4 {year_before_last}?"
  sql: >-
    select 100 * (sum(untaxed) filter (where during(day, 'year', -1))
    / sum(untaxed) filter (where during(day, 'year', -2)) - 1) growth from revenue where extract(quarter from day) = 4

- ask: "For each customer who is behind on payments, what percentage of everything they owe us is overdue?"
  sql: >-
    select customer, 100 * sum(residual) filter (where late > 0) / sum(residual) pct from receivable
    group by 1 having sum(residual) filter (where late > 0) > 0 order by 2 desc
- ask: "Split our overdue receivables into 1-30, 31-60, 61-90 and over 90 days late. How much sits in each band?"
  sql:
    - >-
      select sum(residual) amount from receivable where late > 0
      group by least((late - 1) / 30, 3) order by least((late - 1) / 30, 3)
    - >-
      select sum(residual) filter (where late between 1 and 30) a, sum(residual) filter (where late
      between 31 and 60) b,
      sum(residual) filter (where late between 61 and 90) c, sum(residual) filter (where late > 90) d from receivable
- ask: "Per 30 September {last_year}, berapa selisih antara total piutang dan total utang kita?"
  sql: >-
    select sum(case side when 'customer' then residual else -residual end) difference
    from due_at(make_date({last_year}, 9, 30))
- ask: "Show how receivables stood at the close of each quarter of {last_year}."
  sql: >-
    select to_char(d, 'YYYY-"Q"Q') q, (select sum(residual) from due_at(d) where side = 'customer') receivables
    from generate_series(1, 4) n, cast(first_day('year', -1) + n * interval '3 month' - interval '1 day' as date) d
    order by 1
- ask: "Whose receivable balance is higher today than it was on 30 November {last_year}, and by how much?"
  sql: >-
    select partner, sum(v) increase from (select partner, residual v from receivable union all
    select partner, -residual from due_at(make_date({last_year}, 11, 30)) where side = 'customer') t
    group by 1 having sum(v) > 0 order by 2 desc
- ask: "List the customer invoices where the amount still due is above zero but less than the invoice total, with what is left on each."
  sql: >-
    select name, residual from invoice where side = 'customer' and kind = 'invoice'
    and residual > 0 and residual < total order by 1
- ask: "Utang ke pemasok mana saja yang sudah lewat jatuh tempo lebih dari 60 hari, dan berapa jumlah yang telat selama itu per pemasok?"
  sql: >-
    select vendor, sum(residual) amount from payable where late > 60 group by 1 order by 2 desc
- ask: "The auditors want to know how much of our receivables was already past due as at 31 October {last_year}."
  sql: >-
    select sum(residual) overdue from due_at(make_date({last_year}, 10, 31))
    where side = 'customer' and due < make_date({last_year}, 10, 31)

- ask: "Customer payments received versus vendor payments made, per quarter in {last_year}, and the net of the two please."
  sql:
    - >-
      select to_char(day, 'YYYY-"Q"Q') q, coalesce(sum(amount) filter (where is_received), 0) received,
      coalesce(sum(amount) filter (where not is_received), 0) paid,
      sum(case when is_received then amount else -amount end) net
      from payment where during(day, 'year', -1) group by 1 order by 1
    - >-
      select to_char(day, 'YYYY-"Q"Q') q, coalesce(sum(amount) filter (where is_received), 0) received,
      coalesce(sum(amount) filter (where not is_received), 0) paid,
      sum(case when is_received then amount else -amount end) net
      from payment where during(day, 'year', -1) and partner is not null group by 1 order by 1
- ask: "On which day of the week did we pay out the most money to vendors last year, and how much was it?"
  sql: >-
    select to_char(day, 'FMDay') weekday, sum(amount) paid from payment
    where not is_received and during(day, 'year', -1) group by 1 order by 2 desc limit 1
- ask: "Siapa saja pelanggan yang masih punya piutang lewat jatuh tempo tapi tidak ada pembayaran sama sekali sejak 1 Desember {last_year}?"
  sql: >-
    select customer from receivable where late > 0 group by 1 having sum(residual) > 0 except
    select partner from payment where is_received and day >= make_date({last_year}, 12, 1) order by 1

- ask: "In which months of {last_year} did we make a loss? Show the profit figure for each of them."
  sql: >-
    select to_char(day, 'YYYY-MM') as month, sum(profit) profit from ledger where during(day, 'year', -1)
    group by 1 having sum(profit) < 0 order by 1
- ask: "Berapa persen margin laba bersih (laba dibagi total penghasilan di buku besar) tiap kuartal tahun lalu?"
  sql: >-
    select to_char(day, 'YYYY-"Q"Q') q, 100 * sum(profit) / sum(income) margin from ledger
    where during(day, 'year', -1) group by 1 order by 1
- ask: "What share of last year's total costs did salaries and rent make up together?"
  sql: >-
    select 100 * sum(cost) filter (where account in ('Salary Expenses', 'Rent')) / sum(cost) pct
    from ledger where during(day, 'year', -1)
- ask: "Which three cost accounts rose the most in dollars from Q3 to Q4 of {last_year}? Biggest increase first."
  ordered: true
  sql: >-
    select account, sum(case extract(quarter from day) when 4 then cost else -cost end) increase from ledger
    where cost is not null and during(day, 'year', -1) and extract(quarter from day) in (3, 4)
    group by 1 order by 2 desc limit 3
- ask: "I need tax collected on sales less tax paid on purchases, quarter by quarter, for {last_year}."
  sql: >-
    select to_char(day, 'YYYY-"Q"Q') q, coalesce(sum(tax_collected), 0) - coalesce(sum(tax_paid), 0) net_tax
    from ledger where during(day, 'year', -1) group by 1 order by 1
- ask: "What was the closing balance of account 101401 Bank at each month end from July to December {last_year}?"
  sql: >-
    select to_char(m, 'YYYY-MM') as month,
    (select sum(balance) from ledger where code = '101401' and day < m + interval '1 month') balance
    from generate_series(7, 12) n, make_date({last_year}, n, 1) m order by 1

- ask: "For each supplier we ordered from in {last_year}, which product did we spend the most on that year, and how much?"
  sql: >-
    select vendor, product, v from (select vendor, product, sum(untaxed) v,
    rank() over (partition by vendor order by sum(untaxed) desc) n
    from purchase_line where during(day, 'year', -1) group by 1, 2) t where n = 1 order by 1
- ask: "Berapa persen porsi tiap pemasok dari total pembelian kita tahun lalu? Urutkan dari yang terbesar."
  ordered: true
  sql: >-
    select vendor, 100 * sum(untaxed) / sum(sum(untaxed)) over () pct from purchase
    where during(day, 'year', -1) group by 1 order by 2 desc
- ask: "Are there vendors who billed us in {last_year} although we confirmed no purchase order with them that year? Name them."
  sql: >-
    select partner from invoice where side = 'vendor' and kind = 'invoice' and during(day, 'year', -1)
    and partner is not null except select vendor from purchase where during(day, 'year', -1) order by 1

- ask: "Which products have more units still to be received from suppliers than we have on hand? Show both quantities."
  sql: >-
    with p as (select product, sum(to_receive) v from purchase_line group by 1 having sum(to_receive) > 0),
    s as (select product, sum(quantity) v from stock group by 1)
    select product, p.v to_receive, coalesce(s.v, 0) on_hand from p left join s using (product)
    where p.v > coalesce(s.v, 0) order by 1
- ask: "Produk apa saja yang stoknya ada di Main Warehouse sekaligus di Oakland Depot?"
  sql: >-
    select product from stock where warehouse = 'Main Warehouse' group by 1 having sum(quantity) > 0 intersect
    select product from stock where warehouse = 'Oakland Depot' group by 1 having sum(quantity) > 0 order by 1
- ask: "How many Brass Hinges did we hold on 30 June {last_year} compared with 31 December {last_year}?"
  sql:
    - >-
      select sum(quantity) filter (where day <= make_date({last_year}, 6, 30)) june,
      sum(quantity) filter (where day <= make_date({last_year}, 12, 31)) december
      from stock_change where product = 'Brass Hinge'
    - >-
      select (select sum(quantity) from stock_change where product = 'Brass Hinge' and day <= d) quantity
      from (values (make_date({last_year}, 6, 30)), (make_date({last_year}, 12, 31))) t (d)
