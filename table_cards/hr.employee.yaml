model: hr.employee
area: hr
company: company_id
visibility: { all: [hr.group_hr_user] }
fields:
  employee: id
  department: department_id
  job: job_id
  manager: parent_id
  email: work_email
  phone: work_phone
  active: active
  hire_date: first_contract_date|contract_date_start
  wage: wage|contract_id.wage
