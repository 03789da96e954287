# What an invoice or a bill makes due, with one row for each due date.
model: account.move.line
name: instalments
lines: true
listed_in: line_ids
company: company_id
visibility: { all: [account.group_account_invoice, account.group_account_readonly] }
fields:
  invoice: move_id
  bill: move_id
  credit_note: move_id
  customer: partner_id
  vendor: partner_id
  partner: partner_id
  invoice_date: move_id.invoice_date
  due_date: date_maturity
  document_type: move_id.move_type
  status: parent_state
  payment_status: move_id.payment_state
  untaxed: move_id.amount_untaxed_signed
  total: move_id.amount_total_signed
  salesperson: move_id.invoice_user_id
  team: move_id.team_id
  city: partner_id.city
  country: partner_id.country_id
  currency: move_id.currency_id
  account_type: account_id.account_type|account_id.internal_type
  amount_due: amount_residual
  entry_date: date
  balance: balance
values:
  account_type: { trade: [asset_receivable, liability_payable, receivable, payable] }
unused:
  payment_status: [not_paid, in_payment, paid, reversed, blocked, invoicing_legacy]
  document_type: [entry]
  account_type:
    [other, liquidity, asset_cash, asset_current, asset_non_current, asset_prepayments, asset_fixed, liability_credit_card,
     liability_current, liability_non_current, equity, equity_unaffected, income, income_other, expense, expense_other,
     expense_depreciation, expense_direct_cost, off_balance]
