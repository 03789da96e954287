model: hr.leave.allocation
area: hr
visibility: { all: [hr_holidays.group_hr_holidays_user], own: employee }
fields:
  employee: employee_id
  days: number_of_days
  status: state
  department: department_id
  leave_type: holiday_status_id|work_entry_type_id
  allocation: id
  # On Odoo 14 it is the type that is valid for a time.
  valid_from: holiday_status_id.validity_start|date_from
  valid_to: holiday_status_id.validity_stop|date_to
unused:
  status: [draft, confirm, validate1, refuse, cancel]
