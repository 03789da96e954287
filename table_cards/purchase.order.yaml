model: purchase.order
area: purchasing
company: company_id
fields:
  purchase_order: id
  order_date: date_order
  confirmation_date: date_approve
  vendor: partner_id.commercial_partner_id
  partner: partner_id.commercial_partner_id
  status: state
  own_total: amount_total
  currency: currency_id
  name: name
shown:
  vendor: partner_id
writes:
  fields:
    untaxed: amount_untaxed
    tax: amount_tax
    total: amount_total
    payment_terms: payment_term_id
  filled: [company_id, date_order, currency_id, fiscal_position_id, payment_term_id, user_id, picking_type_id]
  lines: { field: order_line, table: purchase.order.line, parent: order_id }
