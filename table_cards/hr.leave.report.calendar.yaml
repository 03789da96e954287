# Who is away, which every internal user may read. It does not say why.
model: hr.leave.report.calendar
area: hr
company: company_id
fields:
  employee: employee_id
  first_day: start_datetime
  last_day: stop_datetime
  status: state
  department: department_id
unused:
  status: [draft, cancel]
