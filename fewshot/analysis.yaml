# The forms of a Query that analysts need. A model is shown the three that are nearest to its question.
- ask: top 2 vendors in each product category
  query: { of: purchase_orders, measures: [purchases], by: [category, vendor], order: { by: purchases, descending: true }, limit: 2, limit_per: [category] }
  needs_model: true
- ask: ratio of this year's purchases to last year's sales, side by side
  query: { of: purchase_orders, let: { sold: { measure: sales, when: last_year } }, measures: [purchases, sold, purchases / sold], when: this_year }
  needs_model: true
- ask: teams whose sales are above the average
  query: { of: orders, measures: [sales], by: [team], having: [{ measure: sales, is: above, value: mean(sales) }] }
  needs_model: true
- ask: how many repeat customers, with more than 3 orders
  query: { of: orders, measures: [count], by: [customer], having: [{ measure: count, is: above, value: 3 }], count_groups: true }
  needs_model: true
- ask: sales to customers whose first order was this year
  query: { of: orders, measures: [sales], where: [{ field: first_order_date, during: this_year }] }
  needs_model: true
- ask: what percent of purchases is from the 3 largest vendors
  query: { of: purchase_orders, measures: [purchases], part: [{ field: vendor, in: { of: purchase_orders, measures: [purchases], by: [vendor], order: { by: purchases, descending: true }, limit: 3 } }] }
  needs_model: true
- ask: cumulative revenue and growth month on month
  query: { of: invoices, measures: [running(revenue), growth(revenue)], by: [month], when: this_year }
  needs_model: true
- ask: what we owed each vendor at the end of last quarter
  query: { of: bills, measures: [payables], by: [vendor], when: last_quarter }
  needs_model: true
