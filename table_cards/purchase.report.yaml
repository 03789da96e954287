model: purchase.report
area: purchasing
lines: true
company: company_id
fields:
  purchase_order: order_id
  order_date: date_order
  vendor: commercial_partner_id
  product: product_id
  quantity: qty_ordered
  untaxed: untaxed_total
  total: price_total
  status: state
  category: category_id
