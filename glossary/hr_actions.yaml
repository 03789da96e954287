area: { id: hr }

actions:
  request_leave:
    label: { en: request leave, id: mengajukan cuti }
    example: { en: request annual leave from 12 to 14 March, id: ajukan cuti tahunan 12 sampai 14 Maret }
    table: hr.leave
    verbs:
      en: [request|book|take|submit|file|create|add|log|record|schedule|extend|move, apply|ask for, put in for?, put me on, put me down for, i need|want, id like, i would like]
      id: [ajukan|ajuin|mengajukan|diajukan|ambil|mengambil|ngambil|buat|buatkan|bikin|input|catat]
    nouns: &leave
      en: [leave|vacation|holiday|PTO request|requests|application?, time|day|days? off request|requests?]
      id: [pengajuan|permohonan|permintaan? cuti, izin|ijin|libur]
    phrases: { id: [saya|aku|gue|gw? mau|ingin|pengen|hendak|minta|izin|ijin|mohon cuti, saya|aku? mau? izin|ijin tidak masuk, saya|aku izin|ijin] }
    inputs:
      employee: { required: true, or: "@me", labelled: true, words: { en: [for, on behalf of], id: [untuk|buat, atas nama] } }
      first_day: { required: true, until: last_day, words: { en: [start|starts it|on?], id: [mulainya] } }
      leave_type: { required: true }
      reason: { rest: true, words: { en: [reason, because of?, due to], id: [alasan|alasannya|karena|keperluan] } }
    shows: [days, status]
    transitions: [{ when: { days: true } }]
    effects:
      - says: { en: Odoo notifies whoever approves it., id: Odoo memberi tahu pihak yang menyetujuinya. }

  approve_leave:
    label: { en: approve leave, id: menyetujui cuti }
    example: { en: approve Jane's leave, id: setujui cuti Siti }
    does: update
    table: hr.leave
    verbs: { en: [approve|accept|grant|validate], id: [setujui|setujuin|disetujui|menyetujui|acc|izinkan|diapprove, di acc|approve] }
    nouns: &request
      en: [leave|leaves|vacation|holiday|PTO request|requests|application?, time|day|days off request|requests?, request|requests]
      id: [pengajuan|permohonan|permintaan? cuti, izin|ijin|pengajuan]
    selectors: &leaves
      leave_request: {}
      employee: {}
      first_day: { until: last_day }
      leave_type: {}
    among: [{ field: status, equals: [confirm, validate1] }]
    shows: &shown [employee, leave_type, first_day, last_day, days, status]
    transitions:
      - { when: { status: [confirm, validate1], may_validate: true }, call: action_approve, becomes: { status: validate } }
      - { when: { status: confirm, may_approve: true, validation: both }, call: action_approve, becomes: { status: validate1 } }
      # Odoo 14 has no field for the right to validate, and a method of its own for the second step.
      - { when: { status: confirm, may_approve: true, may_validate: null }, call: action_approve, becomes: { status: validate } }
      - { when: { status: validate1, may_approve: true, may_validate: null }, call: action_validate, becomes: { status: validate } }
    effects: &tells
      - says: { en: Odoo notifies the employee., id: Odoo memberi tahu karyawannya. }

  refuse_leave:
    label: { en: refuse leave, id: menolak cuti }
    example: { en: refuse Jane's leave, id: tolak cuti Siti }
    does: update
    table: hr.leave
    verbs: { en: [refuse|reject|decline|deny, turn down], id: [tolak|ditolak|menolak] }
    nouns: *request
    selectors: *leaves
    among: [{ field: status, equals: [confirm, validate1] }]
    shows: *shown
    transitions:
      - { when: { status: [confirm, validate1], may_refuse: true }, call: action_refuse, becomes: { status: refuse } }
    effects: *tells

  submit_expense:
    label: { en: submit an expense, id: mengajukan klaim biaya }
    example: { en: submit an expense of 150k for fuel yesterday, id: ajukan klaim bensin 150rb kemarin }
    table: hr.expense
    verbs:
      en: [submit|file|add|create|log|record|enter|claim|new, put in]
      id: [ajukan|ajuin|mengajukan|diajukan|buat|buatkan|bikin|input|catat|tambah|tambahkan|masukkan]
    nouns:
      en: [expense claim|report?, reimbursement|claim request?]
      id: [klaim|reimburse|penggantian biaya?, biaya|pengeluaran]
    phrases: { en: [reimburse me], id: [saya|aku? mau|ingin|minta klaim|reimburse biaya?, klaimkan] }
    hints: { en: [expense claim?, claim|reimburse, i? spent, i paid], id: [klaim|reimburse biaya?] }
    inputs:
      employee: { required: true, or: "@me", labelled: true, words: { en: [for, on behalf of], id: [untuk, atas nama] } }
      amount: { required: true, words: { en: [amount|total|worth], id: [senilai|sebesar|nilai|total|habis] } }
      expense_category: { required: true, words: { en: [category], id: [kategori] } }
      description: { rest: true, required: true, or: expense_category, words: { en: [description], id: [keterangan] } }
      expense_date: { required: true, or: "@today" }
    shows: [amount, approver, status]
    amount: amount
    transitions:
      # Until Odoo 18, it is the expense's report that is submitted.
      - when: { expense_report: false, fixed_cost: [false, null] }
        parent: { link: expense_report, lists: expense_line_ids, copies: [description, employee] }
        call: action_submit_sheet
        becomes: { status: [submitted, approved, done] }
      # With nobody else to approve it, Odoo approves it at once, or else refuses to submit it.
      - { when: { expense_report: null, fixed_cost: false, approver: [false, "@me"], may_approve: true }, call: action_submit, becomes: { status: [approved, submitted] } }
      - { when: &no_approver { expense_report: null, fixed_cost: false, approver: [false, "@me"], may_approve: false } }
      - { when: { expense_report: null, fixed_cost: false }, call: action_submit, becomes: { status: [submitted, approved] } }
    effects:
      - when: { expense_report: false }
        says: { en: Odoo puts it on an expense report of its own and notifies the approver., id: Odoo memasukkannya ke laporan biaya tersendiri dan memberi tahu penyetujunya. }
      - when: { approver: true }
        unless: { approver: "@me" }
        says: { en: Odoo notifies the approver., id: Odoo memberi tahu penyetujunya. }
      - when: *no_approver
        says:
          en: You have no expense approver in Odoo, so it is saved without being submitted. Ask HR to name one.
          id: Anda belum punya penyetuju biaya di Odoo, jadi klaim ini disimpan tanpa diajukan. Minta HR menetapkannya.
