area: { id: sales }

actions:
  create_quotation:
    label: { en: create a quotation, id: membuat penawaran }
    example: { en: "create a quotation for Acme: 5 Office Chair, 2 Desk", id: "buatkan penawaran untuk PT Contoh: 5 Kursi, 2 Meja" }
    table: sale.order
    verbs: &create
      en: [create|make|add|draft|prepare|prep|raise|issue|generate|new|enter|register|start|save|open|put, set|draw|write up, put together, i|we need|want a|an]
      id: [buat|buatkan|buatin|bikin|bikinin|bikinkan|membuat|dibuatkan|dibikinin|tambah|tambahkan|tambahin|menambahkan|menambah|ditambahkan|siapkan|siapin|input|masukkan|masukin|daftarkan|daftarin|didaftarkan|simpan]
    nouns:
      en: [sales|price? quotation|quote|offer, sales|sale? order, SO]
      id: [surat? penawaran harga?, kuotasi|quo, pesanan|order|orderan penjualan?]
    hints: { en: [quote|quotation], id: [tawarkan|tawarin|penawaran] }
    inputs:
      customer: { from: contact, required: true, words: { en: [for|to, customer|client], id: [untuk|buat|ke|kepada|pelanggan] } }
      expiry_date: { labelled: true, words: { en: [valid until|till|to|through, expiring|expires], id: [berlaku sampai|hingga] } }
    lines: product_sold
    shows: [salesperson, price_list, payment_terms, untaxed, tax, total]
    amount: total
    effects:
      - unless: { salesperson: ["@me", false] }
        says: { en: Odoo notifies the salesperson., id: Odoo memberi tahu tenaga penjualnya. }

  change_quotation:
    label: { en: change the lines of a quotation, id: mengubah baris penawaran }
    example: { en: add 2 Desk to S00042, id: tambahkan 2 Meja ke S00042 }
    does: update
    table: sale.order
    verbs:
      en: [add|change|update|edit|modify|set|adjust|amend|make|put|increase|reduce|decrease|lower|remove|delete|drop|replace|swap|give|apply|bump, take them|it? out|off?]
      id: [tambah|tambahkan|tambahin|ditambah|ditambahkan|masukkan|ubah|diubah|ubahin|rubah|mengubah|ganti|diganti|tukar|revisi|perbarui|jadikan|jadiin|dihapus|naikkan|kurangi|kurangin|turunkan|hapus|hapuskan|hilangkan|buang|keluarkan|beri|kasih]
    nouns: &order
      en: [sales? quotation|quotations|quote|quotes, sales|sale? order|orders, SO]
      id: [penawaran, pesanan|order|orderan penjualan?]
    selectors: &orders
      sales_order: { words: { en: [number|no], id: [nomor] } }
      customer: { from: customer }
    among: &open [{ field: status, equals: [draft, sent] }]
    lines: product_sold
    shows: [customer, status, untaxed, tax, total]
    amount: total
    transitions: [{ when: { status: [draft, sent] } }]

  confirm_order:
    label: { en: confirm a quotation, id: mengonfirmasi penawaran }
    example: { en: confirm S00042, id: konfirmasi S00042 }
    does: update
    table: sale.order
    verbs:
      en: [confirm|validate|accept|approve|convert|turn]
      id: [konfirmasi|konfirmasikan|konfirm|konfirmasiin|dikonfirmasi|mengonfirmasi|mengkonfirmasi|sahkan|setujui|jadikan|dijadikan|jadiin|diconfirm]
    nouns: *order
    selectors: *orders
    among: *open
    shows: [customer, status, untaxed, tax, total]
    amount: total
    transitions:
      - { when: { status: [draft, sent] }, call: action_confirm, becomes: { status: [sale, done] } }
    effects:
      - says: { en: The order date becomes today., id: Tanggal pesanan menjadi hari ini. }
      - line: { product_type: [consu, product] }
        says: { en: Odoo creates a delivery., id: Odoo membuat pengiriman. }

  cancel_order:
    label: { en: cancel a quotation or order, id: membatalkan penawaran atau pesanan }
    example: { en: cancel S00042, id: batalkan S00042 }
    does: update
    table: sale.order
    verbs: { en: [cancel|void|scrap, call off], id: [batalkan|batalin|dibatalkan|dibatalin|membatalkan|dicancel, di cancel] }
    nouns: *order
    selectors: *orders
    among: [{ field: status, equals: [draft, sent, sale] }]
    shows: [customer, status, untaxed, tax, total]
    amount: total
    transitions:
      - when: { status: [draft, sent, sale], locked: false }
        call: action_cancel
        # Older versions would otherwise answer with a wizard and change nothing.
        context: &no_wizard { disable_cancel_warning: true }
        becomes: { status: cancel }
      # Odoo 14 keeps "locked" in the status.
      - { when: { status: [draft, sent, sale], locked: null }, call: action_cancel, context: *no_wizard, becomes: { status: cancel } }
    effects:
      - when: { status: sale }
        says:
          en: Its draft invoices and unfinished deliveries are cancelled too; posted invoices stay.
          id: Faktur draf dan pengiriman yang belum selesai ikut dibatalkan; faktur yang sudah diposting tetap ada.

  create_customer:
    label: { en: add a customer, id: menambah pelanggan }
    example: { en: "add customer Acme Ltd, email info@acme.example", id: "tambah pelanggan PT Contoh, email info@contoh.example" }
    table: res.partner
    verbs: *create
    nouns: { en: [customer|client], id: [pelanggan|klien|konsumen] }
    inputs: &partner
      name: &new_name { rest: true, required: true, words: { en: [name|named|called], id: [nama|namanya|bernama, atas nama] } }
      email: &email { shape: email, words: { en: [email|mail address?, e mail], id: [alamat? email|surel] } }
      phone: &phone { shape: phone, words: { en: [phone|telephone|tel|mobile|whatsapp number?], id: [nomor|no? telepon|hp|wa|handphone] } }
      address: &address { shape: address, words: { en: [street|address, street address], id: [alamat] } }
      city: &new_city { words: { en: [city|town, based|located? in], id: [di? kota, lokasinya|berlokasi? di] } }
      country: &country { labelled: true, words: { en: [country], id: [negara] } }
    sets: { customer_rank: 1, is_company: true }
    duplicates: &twins [name, email, phone]

  create_vendor:
    label: { en: add a vendor, id: menambah pemasok }
    example: { en: "add vendor Acme Ltd, phone 021 555 0100", id: "tambah pemasok PT Contoh, telepon 021 555 0100" }
    table: res.partner
    verbs: *create
    nouns: { en: [vendor|supplier], id: [pemasok] }
    inputs: *partner
    sets: { vendor_rank: 1, is_company: true }
    duplicates: *twins

  create_contact:
    label: { en: add a contact, id: menambah kontak }
    example: { en: "add contact Jane Doe at Acme, email jane@acme.example", id: "tambah kontak Siti Aminah dari PT Contoh, email siti@contoh.example" }
    table: res.partner
    verbs: *create
    nouns: { en: [contact person?, partner], id: [kontak|narahubung] }
    inputs:
      name: *new_name
      parent: { from: contact, labelled: true, words: { en: [at|of|for|from|under|to|company], id: [dari|untuk|di|ke|perusahaan] } }
      email: *email
      phone: *phone
      address: *address
      city: { words: { en: [city|town, based|located? in], id: [di? kota] } }
      country: *country
    duplicates: *twins
    effects:
      - given: [parent]
        says: { en: The contact shares its company's address., id: Kontak ini memakai alamat perusahaannya. }

  update_contact:
    label: { en: update a contact, id: memperbarui kontak }
    example: { en: change the phone of Acme to 021 555 0100, id: ubah telepon PT Contoh jadi 021 555 0100 }
    does: update
    table: res.partner
    verbs:
      en: [change|update|edit|modify|set|correct|fix|rename|add]
      id: [ubah|diubah|ubahin|rubah|mengubah|ganti|diganti|gantikan|perbarui|perbaharui|diperbarui|koreksi|isi|tambah|tambahkan]
    nouns: { en: [contact|customer|client|vendor|supplier|partner], id: [kontak|pelanggan|klien|pemasok] }
    selectors: { contact: {} }
    inputs:
      name: { words: { en: [name|rename], id: [nama|namanya] } }
      email: *email
      phone: *phone
      address: *address
      city: { words: { en: [city|town], id: [kota] } }
      country: { words: { en: [country], id: [negara] } }
    duplicates: *twins
    effects:
      # On Odoo 20, `is_company` is false for a company without a tax number.
      - when: { parent: false }
        given: [address, city, country]
        says: { en: The address of any contacts under it changes too., id: Alamat kontak di bawahnya ikut berubah. }
      - when: { parent: true }
        given: [address, city, country]
        says: { en: "Odoo shares an address between a contact and its company, so theirs may change too.", id: "Odoo menyamakan alamat kontak dengan perusahaannya, jadi alamat perusahaan bisa ikut berubah." }
