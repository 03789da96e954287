# Ordinary words in combinations that invite a wrong reading. Model-written.
- ask: Who do we owe the most?
  sql: select vendor, sum(residual) from bill group by 1 order by 2 desc limit 1
- ask: Who did we buy Arabica Gayo from?
  sql: select distinct vendor from purchase_line where status = 'confirmed' and product = 'Arabica Gayo 1kg'
- ask: Who does Dewi Lestari report to?
  sql: select manager from employee where name = 'Dewi Lestari'
- ask: Who is in Sales?
  sql: select name from employee where department = 'Sales'
- ask: siapa yang belum bayar?
  sql: select distinct customer from revenue where kind = 'out_invoice' and residual > 0
- ask: how many times was French Press ordered last year
  kind: clarify
  sql: select count(distinct name) from sale_line where status = 'confirmed' and product = 'French Press' and during(day, 'year', -1)
- ask: products that sold less than 300 last year
  sql: select product from sale_line where status = 'confirmed' and during(day, 'year', -1) group by 1 having sum(quantity) < 300
- ask: top customer and top product last year
  sql: select customer from sale where status = 'confirmed' and during(day, 'year', -1) group by 1 order by sum(untaxed) desc limit 1
- ask: how many invoices and how many are overdue
  sql: select count(*) from revenue where kind = 'out_invoice'
- { ask: Invoices we haven't paid, kind: &declined [clarify, unanswered] }
- { ask: Orders we placed last month, kind: *declined }
- { ask: "How much does PT Toraja Agro owe us?", kind: *declined }
- { ask: Invoices paid last month, kind: *declined }
- { ask: Tasks finished last week, kind: *declined }
- { ask: "Is the last invoice of Toko Maju Jaya paid?", kind: *declined }
- { ask: "Do we still have Kopi Luwak?", sql: "select on_hand from product where name = 'Kopi Luwak 250g'" }
- ask: Customers whose first order was in {last_year}
  sql: select customer from sale where status = 'confirmed' group by 1 having during(min(day), 'year', -1)
- { ask: "Which customers have paid all their invoices?", kind: *declined }
- { ask: "Which customers ordered again last month?", kind: *declined }
- ask: Customers who ordered every month last year
  sql: select customer from sale where status = 'confirmed' and during(day, 'year', -1)
       group by 1 having count(distinct to_char(day, 'MM')) = 12
- ask: Customers who ordered in November {last_year} and December {last_year}
  sql: select customer from sale where status = 'confirmed' and to_char(day, 'YYYY-MM') in ('{last_year}-11', '{last_year}-12')
       group by 1 having count(distinct to_char(day, 'MM')) = 2
- { ask: "What share of customers ordered last month?", kind: *declined }
- { ask: how many Paper Filter did we receive last year, kind: *declined }
- turns:
    - { ask: sales last month, sql: "select sum(untaxed) from sale where status = 'confirmed' and during(day, 'month', -1)" }
    - { ask: "how many orders?", sql: "select count(*) from sale where status = 'confirmed' and during(day, 'month', -1)" }
    - { ask: "which customers?", sql: "select distinct customer from sale where status = 'confirmed' and during(day, 'month', -1)" }
- turns:
    - { ask: sales to Kedai Senja, sql: "select sum(untaxed) from sale where status = 'confirmed' and customer = 'Kedai Senja'" }
    - { ask: "and everyone?", sql: "select sum(untaxed) from sale where status = 'confirmed'" }
    - { ask: "no I meant revenue", sql: "select sum(untaxed) from revenue" }
    - { ask: top 5 customers, kind: clarify }
- turns:
    - { ask: sales to Kedai Senja, kind: answer }
    - { ask: "any overdue invoices?", sql: "select name from revenue where kind = 'out_invoice' and residual > 0 and due < today()" }
- turns:
    - { ask: best selling product last year, kind: answer }
    - ask: its price
      sql: select price from product where name = (select product from sale_line where status = 'confirmed'
           and during(day, 'year', -1) group by 1 order by sum(quantity) desc limit 1)
- turns:
    - { ask: stock of Matcha Powder, kind: answer }
    - ask: how many sold last year?
      kind: clarify
      sql: select sum(quantity) from sale_line where status = 'confirmed' and product = 'Matcha Powder 100g' and during(day, 'year', -1)
- turns:
    - { ask: how many invoices over 20 million, kind: answer }
    - { ask: over 5 million, sql: "select count(*) from revenue where kind = 'out_invoice' and total > 5000000" }
- ask: Which customers have at some point ordered an Espresso Machine but never a Burr Grinder?
  sql: select customer from sale_line where status = 'confirmed' and product = 'Espresso Machine' and customer in (select name from customer)
       except select customer from sale_line where status = 'confirmed' and product = 'Burr Grinder'
- ask: sales last month at that point
  kind: [clarify, unanswered]
- ask: sales in March, April and May {last_year}
  sql: select sum(untaxed) from sale where status = 'confirmed' and day between '{last_year}-03-01' and '{last_year}-05-31'
       group by date_trunc('month', day)
- { ask: "sales in January, April and June", kind: [clarify, unanswered] }
- { ask: sales of Coffee Beans and Paper Filter, kind: [clarify, unanswered] }
- { ask: sales in Bandung plus Toko Maju Jaya, kind: [clarify, unanswered] }
- { ask: sales of Horeca minus Retail, kind: [clarify, unanswered] }
- ask: orders with Espresso Machine and Milk Frother
  sql: select name from sale_line where status = 'confirmed' and product in ('Espresso Machine', 'Milk Frother')
       group by 1 having count(distinct product) = 2
- { ask: "how are customers invoiced?", kind: [clarify, unanswered] }
- ask: cuti Joko Susilo masih berapa
  sql: select remaining from leave_balance where employee = 'Joko Susilo'
- turns:
    - { ask: forecast revenue in Jakarta, kind: answer }
    - { ask: "and purchases?", kind: clarify }
- turns:
    - { ask: cash flow forecast, kind: answer }
    - { ask: next 2 weeks, kind: answer }
- { ask: Toko Maju Jaya, sql: "select name from customer where name = 'Toko Maju Jaya'" }
- ask: What did we sell to customers outside Indonesia last year, in total?
  sql: select sum(untaxed) from sale where status = 'confirmed' and during(day, 'year', -1) and country <> 'Indonesia'
- ask: How many opportunities are open, and what do they add up to?
  sql: select count(*), sum(expected) from opportunity where status = 'open'
- { ask: "how many opportunities are open, and what do they bring in?", kind: [clarify, unanswered] }
- { ask: "What is the total our customers still have to pay us?", sql: select sum(residual) from revenue }
- ask: Which products are still in stock but below 20 units?
  sql: select name, on_hand from product where on_hand > 0 and on_hand < 20
- { ask: "# of confirmed SOs last month?", sql: "select count(*) from sale where status = 'confirmed' and during(day, 'month', -1)" }
- { ask: Show me the overdue invoices of the first one., kind: [clarify, unanswered] }
