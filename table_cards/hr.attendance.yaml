model: hr.attendance
area: hr
visibility: { all: [hr_attendance.group_hr_attendance_user, hr_attendance.group_hr_attendance_manager], own: employee }
fields:
  employee: employee_id
  check_in: check_in
  check_out: check_out
  hours: worked_hours
  department: employee_id.department_id
  attendance: id
  check_in_refused: state
values:
  check_in_refused: { "true": [refused] }
unused:
  check_in_refused: [draft, validated]
