# Who is away, which every internal user may read. It does not say why.
model: hr.leave.report.calendar
area: hr
company: company_id
fields:
  employee: employee_id
  first_day: start_datetime|request_date_from
  last_day: stop_datetime|request_date_to
  status: state
  department: department_id
unused:
  status: [draft, cancel]
