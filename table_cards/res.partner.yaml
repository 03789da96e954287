model: res.partner
area: sales
company: company_id
shared: true
fields:
  customer: id
  city: city
  country: country_id
  phone: phone
  email: email
  address: street
  vendor: id
  name: name
  active: active
  is_company: is_company
  parent: parent_id
  customer_rank: customer_rank
  vendor_rank: supplier_rank
  external: partner_share
  created: create_date
  payment_terms: property_payment_term_id
  # Computed by Odoo for each record: it can be shown, but not added up or sorted by Odoo.
  credit_limit: credit_limit
  order_status: sale_order_ids.state
  contact_order_status: child_ids.sale_order_ids.state
  till_status: pos_order_ids.state
  contact_till_status: child_ids.pos_order_ids.state
unused:
  order_status: &unconfirmed [draft, sent, cancel]
  contact_order_status: *unconfirmed
  till_status: *unconfirmed
  contact_till_status: *unconfirmed
writes:
  fields:
    contact: id
