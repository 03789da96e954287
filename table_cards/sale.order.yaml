model: sale.order
area: sales
company: company_id
visibility: { all: [sales_team.group_sale_salesman_all_leads], own: salesperson }
# Amounts here are in each order's own currency. Those in company currency are on sale.report.
fields:
  order: name
  order_date: date_order
  customer: partner_id.commercial_partner_id
  partner: partner_id.commercial_partner_id
  salesperson: user_id
  status: state
  own_total: amount_total
  currency: currency_id
  team: team_id
  city: partner_id.commercial_partner_id.city
  country: partner_id.commercial_partner_id.country_id
  invoice_status: invoice_status
  expiry_date: validity_date
  promised_date: commitment_date
  delivery_status: picking_ids.state
shown:
  customer: partner_id
unused:
  invoice_status: [upselling, no]
  delivery_status: [cancel]
writes:
  fields:
    sales_order: id
    untaxed: amount_untaxed
    tax: amount_tax
    total: amount_total
    price_list: pricelist_id
    payment_terms: payment_term_id
    locked: locked
  filled: [company_id, date_order, pricelist_id, fiscal_position_id, partner_invoice_id, partner_shipping_id, payment_term_id, user_id, team_id]
  lines: { field: order_line, table: sale.order.line, parent: order_id }
