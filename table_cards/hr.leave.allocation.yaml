model: hr.leave.allocation
area: hr
sight: { all: [hr_holidays.group_hr_holidays_user], own: employee }
fields:
  employee: employee_id
  days: number_of_days
  status: state
  department: department_id
  leave_type: holiday_status_id|work_entry_type_id
  allocation: id
unused:
  status: [draft, confirm, validate1, refuse, cancel]
