# What was matched to an instalment on the credit side, which is that of a bill or a customer's credit note.
model: account.partial.reconcile
name: credit_matches
lines: true
company: company_id
visibility: { all: [account.group_account_invoice, account.group_account_readonly] }
fields:
  invoice: credit_move_id.move_id
  bill: credit_move_id.move_id
  credit_note: credit_move_id.move_id
  customer: credit_move_id.partner_id
  vendor: credit_move_id.partner_id
  partner: credit_move_id.partner_id
  invoice_date: credit_move_id.move_id.invoice_date
  due_date: credit_move_id.date_maturity
  document_type: credit_move_id.move_id.move_type
  status: credit_move_id.parent_state
  payment_status: credit_move_id.move_id.payment_state
  untaxed: credit_move_id.move_id.amount_untaxed_signed
  total: credit_move_id.move_id.amount_total_signed
  salesperson: credit_move_id.move_id.invoice_user_id
  team: credit_move_id.move_id.team_id
  city: credit_move_id.partner_id.city
  country: credit_move_id.partner_id.country_id
  currency: credit_move_id.move_id.currency_id
  account_type: credit_move_id.account_id.account_type|credit_move_id.account_id.internal_type
  amount_due: credit_move_id.move_id.amount_residual_signed
  settled_by: debit_move_id.move_id.move_type
  payment_date: max_date
  amount_paid: -amount
  entry_date: max_date
  balance: amount
values:
  account_type: { trade: [asset_receivable, liability_payable, receivable, payable] }
unused:
  payment_status: [not_paid, in_payment, paid, reversed, blocked, invoicing_legacy]
  document_type: [entry, out_invoice, out_refund, out_receipt]
  account_type:
    [other, liquidity, asset_cash, asset_current, asset_non_current, asset_prepayments, asset_fixed, liability_credit_card,
     liability_current, liability_non_current, equity, equity_unaffected, income, income_other, expense, expense_other,
     expense_depreciation, expense_direct_cost, off_balance]
  settled_by: [out_invoice, in_invoice, out_refund, in_refund, out_receipt, in_receipt]
