model: account.analytic.line
area: finance
company: company_id
visibility: { all: [account.group_account_invoice, account.group_account_readonly] }
fields:
  analytic_item: id
  entry_date: date
  analytic_account: account_id
  analytic_amount: amount
  partner: partner_id
  product: product_id
  account: general_account_id
# From Odoo 17 each further plan has a column of its own.
further:
  analytic_account: x_plan*_id
