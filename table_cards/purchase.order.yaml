model: purchase.order
area: purchasing
company: company_id
fields:
  purchase_order: id
  order_date: date_order
  vendor: partner_id.commercial_partner_id
  status: state
  own_total: amount_total
  currency: currency_id
  name: name
shown:
  vendor: partner_id
