model: account.move
area: finance
company: company_id
visibility: { all: [account.group_account_invoice, account.group_account_readonly] }
fields:
  invoice: id
  invoice_date: invoice_date
  customer: commercial_partner_id
  document_type: move_type
  status: state
  total: amount_total_signed
  untaxed: amount_untaxed_signed
  tax: amount_tax_signed
  amount_due: amount_residual_signed
  due_date: invoice_date_due
  payment_status: payment_state
  bill: id
  credit_note: id
  name: name
  vendor: commercial_partner_id
  partner: commercial_partner_id
  salesperson: invoice_user_id
  team: team_id
  city: commercial_partner_id.city
  country: commercial_partner_id.country_id
  currency: currency_id
  source_document: invoice_origin
unused:
  payment_status: [not_paid, in_payment, paid, reversed, blocked, invoicing_legacy]
  document_type: [entry]
writes:
  fields:
    customer: partner_id
    untaxed: amount_untaxed
    tax: amount_tax
    total: amount_total
  lines: { field: invoice_line_ids, table: account.move.line, parent: move_id }
