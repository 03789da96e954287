# The staff directory, which every internal user may read.
model: hr.employee.public
area: hr
company: company_id
fields:
  employee: id
  department: department_id
  job: job_id
  manager: parent_id
  email: work_email
  phone: work_phone
  name: name
  user: user_id
  active: active
