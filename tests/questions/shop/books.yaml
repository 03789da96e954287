# The shop of dev/shop.py, on Odoo 14 to 18. Each figure is worked out from that script, so it holds on every version.
# The questions are model-written.

- &shopkeeper
  as: shopkeeper
  ask: Sales by month from March to May 2024
  query: { of: orders, measures: [sales], by: [month], when: 2024-03..2024-05 }
  sql: values ('2024-03', 1600 + 60 + 90 - 30), ('2024-04', 0), ('2024-05', 250 + 120 + 80 / 2)
- <<: *shopkeeper
  ask: Sales by product in 2024
  query: { of: orders, measures: [sales], by: [product], when: "2024" }
  sql: values ('Zinc Bucket', 1100), ('Yard Broom', 780), ('Roofing Nails', 250)
- <<: *shopkeeper
  ask: Sales of Zinc Bucket by variant in 2024
  query: { of: orders, measures: [sales], by: [variant], where: [{ field: product, equals: Zinc Bucket }], when: "2024" }
  sql: values ('Zinc Bucket (Low)', 640), ('Zinc Bucket (Tall)', 460)
- <<: *shopkeeper
  ask: Sales by fiscal year
  query: { of: orders, measures: [sales], by: [fiscal_year] }
  sql: values (1720), (410)
- <<: *shopkeeper
  ask: Sales to Wandering Walker in 2024
  query: { of: orders, measures: [sales], where: [{ field: customer, equals: Wandering Walker }], when: "2024" }
  sql: select 90
- <<: *shopkeeper
  ask: How much did we sell in 2024 in each unit of measure?
  query: { of: orders, measures: [quantity_sold], when: "2024" }
  sql: values ('Units', 81), ('kg', 2.5)
- <<: *shopkeeper
  ask: Revenue by month in 2024
  query: { of: invoices, measures: [revenue], by: [month], when: "2024" }
  sql: values ('2024-03', 400 + 1000 + 120), ('2024-05', 120 + 70 + 40)
- <<: *shopkeeper
  ask: How much is left to invoice?
  query: { of: orders, measures: [left_to_invoice] }
  sql: select 1600 - 400 + 250
- <<: *shopkeeper
  ask: What is left to deliver?
  query: { of: orders, measures: [left_to_deliver], by: [product] }
  sql: values ('Yard Broom', 8)
- <<: *shopkeeper
  ask: Order fulfilment
  query: { of: orders, measures: [order_fulfilment] }
  sql: values ('Ashford Abbey', 'Yard Broom', 8, 20, 12)
- <<: *shopkeeper
  ask: Late deliveries report
  query: { of: deliveries, measures: [late_deliveries] }
  sql: values ('Ashford Abbey', '2024-03-25', 'TRK-7731')

- <<: *shopkeeper
  ask: Receivables
  query: { of: invoices, measures: [receivables] }
  sql: select 1000 - 150 + 70
- <<: *shopkeeper
  ask: Overdue receivables
  query: { of: invoices, measures: [receivables], where: [{ is: overdue }] }
  sql: select 400 - 150 + 70
- <<: *shopkeeper
  ask: Receivables on 10 March 2024
  query: { of: invoices, measures: [receivables], when: 2024-03-10 }
  sql: select 400 + 1000
- <<: *shopkeeper
  ask: Overdue receivables at the end of March 2024
  query: { of: invoices, measures: [receivables], where: [{ is: overdue }], when: 2024-03 }
  sql: select 400
- <<: *shopkeeper
  ask: What did we owe at the end of each month from February to May 2024?
  query: { of: bills, measures: [payables], by: [month], when: 2024-02..2024-05 }
  sql: values ('2024-02', 0), ('2024-03', 500), ('2024-04', 300), ('2024-05', 345)
- <<: *shopkeeper
  ask: Income in 2024
  query: { of: journal_items, measures: [income], when: "2024" }
  sql: select 400 + 1000 + 70 + 120
- <<: *shopkeeper
  ask: Analytic accounts report
  query: { of: analytic_items, measures: [analytic_report] }
  sql: values ('Yard works', 245, 320, 75)

- <<: *shopkeeper
  ask: Purchases by month in 2024
  query: { of: purchase_orders, measures: [purchases], by: [month], when: "2024" }
  sql: values ('2024-03', 400)
- <<: *shopkeeper
  ask: What is left to receive?
  query: { of: purchase_orders, measures: [left_to_receive], by: [product] }
  sql: values ('Roofing Nails', 6)
- <<: *shopkeeper
  ask: Stock of Zinc Bucket
  query: { of: stock_records, measures: [stock], where: [{ field: product, equals: Zinc Bucket }] }
  sql: select 150 - 50
- <<: *shopkeeper
  ask: Stock of Yard Broom by warehouse
  query: { of: stock_records, measures: [stock], by: [warehouse], where: [{ field: product, equals: Yard Broom }] }
  sql: values ('Front Store', 80 - 12 - 15), ('Back Yard', 15)
- <<: *shopkeeper
  ask: Stock of Yard Broom in Back Yard
  query: { of: stock_records, measures: [stock], where: [{ field: product, equals: Yard Broom }, { field: warehouse, equals: Back Yard }] }
  sql: select 15
- <<: *shopkeeper
  ask: Stock of Yard Broom, except in Back Yard
  query: { of: stock_records, measures: [stock], where: [{ field: product, equals: Yard Broom }, { not: { field: warehouse, equals: Back Yard } }] }
  sql: select 80 - 12 - 15
- <<: *shopkeeper
  ask: Stock of Yard Broom at the end of each month from February to April 2024
  query: { of: stock_records, measures: [stock], by: [month], where: [{ field: product, equals: Yard Broom }], when: 2024-02..2024-04 }
  sql: values ('2024-02', 80), ('2024-03', 68), ('2024-04', 68)
- <<: *shopkeeper
  ask: My leave balance
  query: { of: leave, measures: [leave_balance], where: [{ field: employee, equals: "@me" }] }
  sql: select 12 - 2
