model: hr.expense
area: hr
company: company_id
sight: { all: [hr_expense.group_hr_expense_user, account.group_account_user], own: employee }
fields:
  expense: id
  expense_date: date
  employee: employee_id
  expense_category: product_id
  # On older versions total_amount is in the expense's own currency.
  total: total_amount_company|total_amount
  status: state
  department: employee_id.department_id
