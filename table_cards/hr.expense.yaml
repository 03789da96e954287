model: hr.expense
area: hr
company: company_id
visibility: { all: [hr_expense.group_hr_expense_user, account.group_account_user], own: employee }
fields:
  expense: id
  expense_date: date
  employee: employee_id
  expense_category: product_id
  # On older versions total_amount is in the expense's own currency, and total_amount_company
  # stays zero until the expense is on a report.
  total: total_amount if total_amount_currency
  own_total: total_amount_currency|total_amount
  currency: currency_id
  status: state
  department: employee_id.department_id
values:
  # `reported` means submitted until Odoo 16. On 17 and 18, which have both, it means on a report that is still a draft.
  status: { draft: [draft, reported if submitted], submitted: [submitted|reported] }
writes:
  fields:
    description: name
    amount: total_amount_currency|total_amount if product_has_cost|unit_amount
    fixed_cost: product_has_cost
    expense_report: sheet_id
    approver: manager_id
    may_approve: can_approve
  # Odoo 15 requires unit_amount, also where it is zero.
  filled: [company_id, currency_id, product_uom_id, quantity, unit_amount]
