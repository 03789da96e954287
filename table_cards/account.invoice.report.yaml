model: account.invoice.report
area: finance
lines: true
company: company_id
visibility: { all: [account.group_account_invoice, account.group_account_readonly] }
fields:
  invoice: move_id
  invoice_date: invoice_date
  customer: commercial_partner_id
  product: product_id
  quantity: quantity
  unit: product_uom_id
  untaxed: price_subtotal
  # Before Odoo 19, price_total is in the invoice's own currency.
  total: price_total if price_total_currency
  margin: price_margin
  bill: move_id
  credit_note: move_id
  vendor: commercial_partner_id
  partner: commercial_partner_id
  document_type: move_type
  status: state
  # Before Odoo 17, which brought price_margin, the report may not list all of an invoice's payment states.
  payment_status: payment_state if price_margin|move_id.payment_state
  due_date: invoice_date_due
  category: product_categ_id
  salesperson: invoice_user_id
  team: team_id
  city: commercial_partner_id.city
  country: commercial_partner_id.country_id
unused:
  payment_status: [not_paid, in_payment, paid, reversed, blocked, invoicing_legacy]
unlisted:
  document_type: [out_receipt, in_receipt]
