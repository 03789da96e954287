# What was paid on which document, and when. The cash outlook learns from it how late customers pay.
model: account.partial.reconcile
area: finance
company: company_id
visibility: { all: [account.group_account_invoice, account.group_account_readonly] }
fields:
  customer: debit_move_id.partner_id
  due_date: debit_move_id.date_maturity
  payment_date: max_date
  amount_paid: amount
  document_type: debit_move_id.move_id.move_type
  settled_by: credit_move_id.move_id.move_type
