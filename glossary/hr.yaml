area:
  id: hr
  label: { en: people, id: SDM }
  starters:
    en: [Headcount by department, Who is on leave today?, My leave balance]
    id: [Jumlah karyawan per departemen, Siapa yang cuti hari ini?, Sisa cuti saya]

subjects:
  employees:
    label: { en: employees, id: karyawan }
    means: { en: employees, id: karyawan }
    sources: [{ table: hr.employee.public }, { table: hr.employee }]
    default: [active]
    key: employee
    who: [employee]
    mine: employee
    list: [employee, department, job, manager]
    verbs:
      en: [work, works, working, employ, employs, employed, belong, belongs]
      id: [kerja, bekerja, ditempatkan, menjabat]
  departments:
    label: { en: departments, id: departemen }
    means: { en: departments, id: departemen }
    sources: [{ table: hr.department }]
    default: [active]
    key: department
    list: [department, manager]
  leave:
    label: { en: leave, id: cuti }
    means: { en: leave requests, id: pengajuan cuti }
    sources: [{ table: hr.leave }, { table: hr.leave.report.calendar, holds: approved_leave }]
    default: [approved_leave]
    key: leave_request
    date: first_day
    until: last_day
    party: employee
    mine: employee
    value: leave_days
    held: leave_balance
    units: { day: leave_days }
    list: [employee, leave_type, first_day, last_day, days, status]
    words:
      en: [leave, time off, leave|vacation|holiday|PTO request|application, time off request, vacation, PTO, request]
      id: [cuti, pengajuan|permohonan|permintaan|request cuti, pengajuan]
    verbs:
      en: [take, takes, took, taken, taking, used, use]
      id: [ambil, diambil, mengambil, ngambil, dipakai, terpakai, pakai, digunakan]
  allocations:
    label: { en: leave allocations, id: jatah cuti }
    means: { en: approved leave allocations, id: jatah cuti yang disetujui }
    sources: [{ table: hr.leave.allocation }]
    where: [{ field: status, equals: validate }]
    key: allocation
    party: employee
    mine: employee
    value: leave_allocated
    units: { day: leave_allocated }
    list: [employee, leave_type, days]
  attendances:
    label: { en: attendance, id: kehadiran }
    means: { en: recorded check-ins, id: catatan kehadiran }
    sources: [{ table: hr.attendance }]
    where_present: [{ field: check_in_refused, equals: false }]
    key: attendance
    date: check_in
    party: employee
    mine: employee
    value: worked_hours
    units: { hour: worked_hours, day: days_present }
    list: [employee, check_in, check_out, hours]
    words:
      en: [attendance, attendance record, check ins, checkin]
      id: [kehadiran, absensi, presensi]
    verbs:
      en: [check|checked|clock|clocked|checks|checking|punched in, present, attended, came|come in, came|come to work, at work, showed|show|turned up, worked, work, arrived, arrive, clock, clocked, put in]
      id: [hadir, masuk, masuk kerja|kantor, datang, check in, checkin, absen masuk, ngantor, kerja, bekerja]
  expenses:
    label: { en: employee expenses, id: klaim biaya karyawan }
    means: { en: employee expense claims, id: klaim biaya karyawan }
    sources: [{ table: hr.expense }]
    default: [standing_expense]
    key: expense
    date: expense_date
    party: employee
    mine: employee
    value: sum:total
    totalled: true
    fallback: own_currency
    list: [expense, expense_date, employee, expense_category, status, own_total]
    words:
      en: [expense, employee|staff expense, expense claim|report, claim, reimbursement]
      id: [reimburse, reimbursement, klaim, expense, klaim biaya|reimburse|expense, klaim? biaya|pengeluaran|reimburse|klaim|expense karyawan|pegawai, penggantian biaya]
    verbs:
      en: [claimed, expensed, spent, spend]
      id: [mengklaim, diklaim, ngeklaim]

measures:
  headcount:
    label: { en: headcount, id: jumlah karyawan }
    means: { en: employees, id: karyawan }
    of: employees
    is: count
    words: { en: [headcount, head count, workforce, staffing], id: [headcount] }
  leave_days:
    label: { en: days of leave taken, id: hari cuti yang diambil }
    means: { en: leave counted in the period of its first day, id: cuti yang dihitung pada periode hari pertamanya }
    of: leave
    date: first_day
    is: sum:days
    words: { en: [leave|vacation days, days off, days of leave, leave|time off? taken|used|usage], id: [hari cuti, pemakaian|penggunaan cuti] }
  leave_allocated:
    label: { en: days of leave allocated, id: jatah cuti }
    means: { en: approved leave allocations that are valid today, id: jatah cuti yang disetujui dan berlaku hari ini }
    of: allocations
    where:
      - &current_staff { field: employee, in: { of: employees } }
      - &begun { not: { field: valid_from, during: tomorrow.. } }
      - &not_expired { not: { field: valid_to, during: ..yesterday } }
    is: sum:days
    balance: true
    apart: leave_type
    by: employee
    words: { en: [leave allocation|allocations|allowance|entitlement|quota], id: [jatah|alokasi|kuota|hak cuti|libur] }
  allocated_leave_taken:
    label: { en: days taken from allocations, id: hari yang diambil dari jatah }
    means: { en: approved leave within allocations that are valid today, id: cuti yang disetujui dalam jatah yang berlaku hari ini }
    of: leave
    where:
      - *current_staff
      - &allocated { field: first_day, in: { of: allocations, show: [employee, leave_type, valid_from, valid_to], where: [*begun, *not_expired] } }
    is: sum:days
  waiting_leave_days:
    label: { en: "days requested, still waiting and not deducted", id: "hari yang diajukan, masih menunggu dan belum dikurangkan" }
    means: { en: requests that wait for approval, id: pengajuan yang menunggu persetujuan }
    of: leave
    where: [*current_staff, *allocated, { field: status, equals: [confirm, validate1] }]
    is: sum:days
  leave_balance:
    label: { en: leave balance in days, id: sisa cuti dalam hari }
    means: { en: approved allocations that are valid today minus approved leave within them, id: jatah yang disetujui dan berlaku hari ini dikurangi cuti yang disetujui di dalamnya }
    of: leave
    is: leave_allocated - allocated_leave_taken
    aside: waiting_leave_days
    if_none:
      en: "No such leave is allocated; a type that needs no allocation has no balance, and can still be requested"
      id: "Tidak ada jatah untuk cuti itu; jenis yang tidak memerlukan jatah tidak punya sisa, dan tetap bisa diajukan"
    balance: true
    by: employee
    words:
      en:
        - leave|vacation|holiday|PTO balance|balances
        - time off balance|balances
        - remaining|unused|available leave|vacation days?
        - leave|vacation|days days? left|remaining
        - days off left|remaining
        - left|remaining|balance|balances
      id: [sisa|saldo cuti, sisa jatah|hari|kuota cuti|libur, cuti tersisa, sisa, tersisa, tinggal, saldo]
  worked_hours:
    label: { en: hours worked, id: jam kerja }
    means: { en: recorded attendance, id: catatan kehadiran }
    of: attendances
    is: sum:hours
    words: { en: [hours worked, working|work|worked|attendance hours], id: [jam kerja] }
  days_present:
    label: { en: days present, id: hari hadir }
    means: { en: days with a recorded check-in, id: hari yang memiliki catatan kehadiran }
    of: attendances
    is: distinct:check_in

filters:
  former:
    label: { en: no longer employed, id: tidak lagi bekerja }
    of: [employees]
    where: [{ field: active, equals: false }]
    words:
      en: [former, ex, inactive, resigned, who have? left, left the company, no longer work|works|working|employed|active]
      id: [mantan, resign, nonaktif, non aktif, sudah keluar|berhenti]
  hired:
    label: { en: hired, id: direkrut }
    of: [employees]
    date: hire_date
    implies: [employees]
    words:
      en: [hire, hired, hires, joined, join, new hire|hires|joiner|joiners, recruited, started|start working|work?]
      id: [bergabung, gabung, join, direkrut, rekrut, mulai kerja|bekerja]
  new_employee:
    label: { en: hired, id: direkrut }
    of: [employees]
    date: hire_date
    words: { en: [new], id: [baru] }
  my_department:
    label: { en: in your department, id: di departemen Anda }
    of: [employees, leave, attendances, expenses]
    where: [{ field: department, in: { of: employees, show: [department], where: [{ field: employee, equals: "@me" }] } }]
    words: { en: [in|of|for|from my department], id: [di|dari departemen|divisi|bagian saya|aku|ku] }
  my_reports:
    label: { en: reporting to you, id: bawahan Anda }
    of: [employees, leave, attendances, expenses]
    where: [{ field: employee, in: { of: employees, where: [{ field: manager, equals: "@me" }] } }]
    words: { en: [my team], id: [tim saya|aku|ku] }
  approved_leave:
    label: { en: approved, id: disetujui }
    of: [leave]
    where: [{ field: status, equals: validate }]
    opposite: waiting_leave
    words: { en: [approved], id: [disetujui, diapprove, approve, acc, diacc] }
  waiting_leave:
    label: { en: waiting for approval, id: menunggu persetujuan }
    of: [leave]
    where: [{ field: status, equals: [confirm, validate1] }]
    words: &waiting
      en: [pending, unapproved, waiting|awaiting|pending for? my? approval, to be? approved|approve, need|needs|needing approval|approving, waiting to be approved, waiting]
      id: [pending, menunggu|nunggu|perlu|butuh persetujuan|approval|disetujui|diapprove|approve|acc, menunggu, tertunda]
  refused_leave:
    label: { en: refused, id: ditolak }
    of: [leave]
    where: [{ field: status, equals: refuse }]
    words: &refused { en: [refused, rejected, denied, declined, turned down], id: [ditolak, direject, reject, tolak] }
  away:
    label: { en: on leave, id: sedang cuti }
    of: [leave]
    implies: [leave]
    when: today
    words:
      en: [on leave|vacation|holiday, "off", away, out of the? office, off work]
      id: [sedang|lagi|yang|akan cuti]
  standing_expense:
    label: { en: not refused, id: tidak ditolak }
    of: [expenses]
    where: [{ not: { field: status, equals: refused } }]
  draft_expense:
    label: { en: draft, id: draf }
    of: [expenses]
    where: [{ field: status, equals: draft }]
    words: { en: [draft, unsubmitted, not yet? been? submitted], id: [draf, draft, belum diajukan|disubmit] }
  waiting_expense:
    label: { en: waiting for approval, id: menunggu persetujuan }
    of: [expenses]
    where: [{ field: status, equals: submitted }]
    words: *waiting
  approved_expense:
    label: { en: approved, id: disetujui }
    of: [expenses]
    where: [{ field: status, equals: [approved, posted, in_payment, paid, done] }]
    words: { en: [approved], id: [disetujui, diapprove] }
  refused_expense:
    label: { en: refused, id: ditolak }
    of: [expenses]
    where: [{ field: status, equals: refused }]
    words: *refused

fields:
  employee:
    label: { en: employee, id: karyawan }
    kind: record
    me: employee
    names: { table: hr.employee.public, read: [name], search: true }
    words:
      en: [employee, staff, staff member, person, worker, colleague, personnel, member, direct report]
      id: [karyawan, pegawai, staf, staff, pekerja, orang, anggota, personel, karyawati, bawahan langsung?]
  department:
    label: { en: department, id: departemen }
    kind: record
    tree: true
    words:
      en: [department, dept, division, team]
      id: [departemen, divisi, bagian, dept, department, tim]
    names:
      table: hr.department
      read: [name]
      ordinary: true
      aliases:
        Human Resources: [HR, HRD, SDM, personalia, sumber daya manusia]
        Finance: [keuangan]
        Accounting: [akuntansi]
        Warehouse: [gudang]
        Sales: [penjualan]
        Marketing: [pemasaran]
        Production: [produksi]
        Purchasing: [pembelian]
        Administration: [administrasi]
  job:
    label: { en: job position, id: jabatan }
    kind: record
    of: employees
    names: { table: hr.job, read: [name], aliases: { Accountant: [akuntan], Driver: [sopir], Cashier: [kasir] } }
    words: { en: [job, job title|position|role, position, role, title], id: [jabatan, posisi, pekerjaan] }
  manager:
    label: { en: manager, id: atasan }
    kind: record
    me: employee
    names_of: employee
    words:
      en: [manager, boss, supervisor, line manager, head, heads, in charge of, manages, who leads, runs]
      id: [atasan, manajer, manager, kepala, bos, pimpinan, supervisor, atasan langsung, memimpin, mengepalai]
    relation: { en: [direct reports, subordinate, subordinates], id: [bawahan, anak buah, bawahan langsung] }
    relation_verbs:
      en: [reports|report|reporting directly? to, managed|supervised by, works|work|working under]
      id: [melapor|lapor ke|kepada]
  hire_date:
    label: { en: contract start date, id: tanggal mulai kontrak }
    kind: date
    of: employees
    words: { en: [hire|start|joining|join date], id: [tanggal masuk|bergabung|gabung] }
    lowest: { en: [longest serving, most senior, been with the company|us the? longest], id: [paling lama bekerja|kerja, paling senior] }
  wage:
    label: { en: wage, id: gaji }
    kind: money
    private: true
    of: employees
    words: { en: [wage, salary, monthly salary|wage, wage bill, payroll], id: [gaji, upah, gaji pokok|bulanan, gaji per bulan, bergaji] }
    highest: { en: [highest|best|top paid] }
    lowest: { en: [lowest paid] }
  user: { label: { en: Odoo user, id: pengguna Odoo }, kind: record, names_of: salesperson }
  valid_from: { label: { en: valid from, id: berlaku sejak }, kind: date }
  valid_to: { label: { en: valid until, id: berlaku sampai }, kind: date, ahead: true }
  leave_request:
    label: { en: leave request, id: pengajuan cuti }
    kind: record
    words: { id: [pengajuan|permohonan|permintaan|request cuti, pengajuan] }
  allocation: { label: { en: allocation, id: jatah }, kind: record }
  leave_type:
    label: { en: leave type, id: jenis cuti }
    kind: record
    private: true
    of: leave
    words: { en: [leave type, type of leave, type, time off type], id: [jenis|tipe cuti, jenis, tipe] }
    names:
      table: hr.leave.type
      read: [name]
      ordinary: true
      where: [{ field: active, equals: true }]
      aliases:
        Annual Leave: &annual [cuti tahunan, tahunan, annual]
        Paid Time Off: *annual
        Sick Leave: &sick [cuti sakit, izin sakit, sakit, sick]
        Sick Time Off: *sick
  first_day:
    label: { en: first day, id: hari pertama }
    kind: date
    ahead: true
    words: { en: [starting, starts, start], id: [dimulai] }
  last_day: { label: { en: last day, id: hari terakhir }, kind: date, ahead: true }
  days: { label: { en: days, id: hari }, kind: number }
  attendance: { label: { en: check-in, id: kehadiran }, kind: record }
  check_in: { label: { en: check-in, id: jam masuk }, kind: date }
  check_in_refused: { label: { en: refused, id: ditolak }, kind: flag }
  check_out: { label: { en: check-out, id: jam pulang }, kind: date }
  hours: { label: { en: hours, id: jam }, kind: number }
  expense: { label: { en: expense, id: klaim }, kind: record }
  expense_date: { label: { en: expense date, id: tanggal klaim }, kind: date }
  expensable: { label: { en: can be expensed, id: dapat diklaim }, kind: flag }
  expense_category:
    label: { en: expense category, id: kategori biaya }
    kind: record
    of: expenses
    words: { en: [category, expense category|type, type], id: [kategori, kategori|jenis biaya|klaim, jenis] }
    names:
      table: product.product
      read: [name]
      where: [{ field: expensable, equals: true }]
      aliases: { Fuel: [petrol, gasoline, bensin, BBM, bahan bakar], Lodging: [penginapan] }
