model: hr.leave
area: hr
visibility: { all: [hr_holidays.group_hr_holidays_user], own: employee }
fields:
  employee: employee_id
  first_day: request_date_from
  last_day: request_date_to
  days: number_of_days
  status: state
  department: department_id
  leave_type: holiday_status_id|work_entry_type_id
  leave_request: id
unused:
  status: [draft, cancel]
writes:
  fields:
    reason: name
    may_approve: can_approve
    may_validate: can_validate
    may_refuse: can_refuse|can_approve
    validation: validation_type
  # Odoo 14 takes the days only from these.
  filled: [date_from, date_to, number_of_days]
