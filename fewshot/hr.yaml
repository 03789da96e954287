- ask: jumlah karyawan per jabatan
  query: { of: employees, measures: [count], by: [job] }
- ask: who is on leave next week
  query: { of: leave, where: [{ is: away }], when: next_week }
- ask: my leave balance
  query: { of: leave, measures: [leave_balance], where: [{ field: employee, equals: "@me" }] }
- ask: hours worked by department yesterday
  query: { of: attendances, measures: [worked_hours], by: [department], when: yesterday }
