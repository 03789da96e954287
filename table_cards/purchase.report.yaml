model: purchase.report
area: purchasing
lines: true
company: company_id
fields:
  purchase_order: order_id
  order_date: date_order
  confirmation_date: date_approve
  vendor: commercial_partner_id
  partner: commercial_partner_id
  product: product_id
  quantity: qty_ordered
  untaxed: untaxed_total
  total: price_total
  status: state
  category: category_id
  product_template: product_tmpl_id
  unit: product_uom_id|uom_id|product_uom|uom_id
  received: qty_received
  is_service: product_id.type
values:
  is_service: { "true": [service, combo] }
unused:
  is_service: [consu, product]
