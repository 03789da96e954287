model: hr.department
area: hr
company: company_id
fields:
  department: id
  manager: manager_id
  name: name
  active: active
