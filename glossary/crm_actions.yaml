area: { id: crm }

actions:
  create_lead:
    label: { en: create a lead, id: membuat lead }
    example: { en: "create a lead for Acme: office refit, worth 50 million", id: "buat lead untuk PT Contoh: renovasi kantor, senilai 50 juta" }
    table: crm.lead
    verbs:
      en: [create|make|add|new|log|enter|register|record|open|put, set up]
      id: [buat|buatkan|buatin|bikin|bikinin|membuat|dibuatkan|tambah|tambahkan|tambahin|menambahkan|input|masukkan|catat|daftarkan]
    nouns: { en: [sales|CRM? lead|opportunity|deal], id: [peluang|prospek] }
    inputs:
      title: { rest: true, required: true, or: customer, words: { en: [title|titled|named|called], id: [judul|berjudul|bernama] } }
      customer: { from: contact, labelled: true, words: { en: [for|from|with|customer|client], id: [untuk|buat|dari|dengan|pelanggan] } }
      expected_revenue: { words: { en: [worth|value|valued, expected? revenue], id: [senilai|nilai|sebesar, potensi|perkiraan|estimasi pendapatan|nilai?] } }
      expected_closing: { labelled: true, words: { en: [expected? closing|close, deadline], id: [tenggat, target|perkiraan closing] } }
      email: { shape: email, words: { en: [email] } }
      phone: { shape: phone, words: { en: [phone], id: [nomor|no? telepon|hp|wa] } }
    sets: { lead_type: opportunity }
    shows: [salesperson, stage, expected_revenue]
    amount: expected_revenue
    duplicates: [title]
    effects:
      - when: { customer: true }
        given: [email, phone]
        says: { en: Odoo also copies that email or phone to the customer., id: Odoo juga menyalin email atau telepon itu ke pelanggannya. }

  win_lead:
    label: { en: mark a lead as won, id: menandai lead sebagai menang }
    example: { en: mark the Acme lead as won, id: tandai lead PT Contoh menang }
    does: update
    table: crm.lead
    verbs: &mark
      en: [mark|set|close|move|flag|change|update]
      id: [tandai|tandain|ditandai|menandai|jadikan|jadiin|dijadikan|dijadiin|ubah|tutup|pindahkan]
    nouns: &lead { en: [lead|leads|opportunity|opportunities|deal|deals|status], id: [peluang|prospek] }
    needs: { en: [won], id: [menang|dimenangkan|berhasil|gol] }
    phrases: { id: [menangkan] }
    hints: { en: [we|i have? just? won, win] }
    selectors: &leads
      opportunity: { from: lead_title }
      customer: {}
    among: &open [{ field: active, equals: true }, { field: in_won_stage, equals: false }]
    shows: &shown [customer, salesperson, expected_revenue, in_won_stage]
    amount: expected_revenue
    transitions:
      - { when: { active: true, in_won_stage: false }, call: action_set_won, becomes: { in_won_stage: true } }

  lose_lead:
    label: { en: mark a lead as lost, id: menandai lead sebagai kalah }
    example: { en: "mark the Acme lead as lost, reason too expensive", id: "tandai lead PT Contoh kalah, alasan terlalu mahal" }
    does: update
    table: crm.lead
    verbs: *mark
    nouns: *lead
    needs: { en: [lost], id: [kalah|gagal|hilang] }
    hints: { en: [we|i have? just? lost] }
    selectors: *leads
    among: *open
    inputs:
      lost_reason: { words: { en: [reason, because it|we? was|is|were?, due to], id: [alasan|alasannya|karena] } }
    shows: [customer, salesperson, expected_revenue]
    amount: expected_revenue
    transitions:
      - { when: { active: true, in_won_stage: false }, call: action_set_lost, becomes: { active: false } }
    effects:
      - says: { en: Odoo archives a lost lead., id: Odoo mengarsipkan lead yang kalah. }
