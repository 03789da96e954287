# Fields that only actions use. They have no `words`, so they never bear on a question.

fields:
  amount: { label: { en: amount, id: nilai }, kind: money }
  approver: { label: { en: approver, id: penyetuju }, kind: record }
  expense_report: { label: { en: expense report, id: laporan biaya }, kind: record }
  fixed_cost: { label: { en: paid at a fixed rate, id: bertarif tetap }, kind: flag }
  locked: { label: { en: locked, id: terkunci }, kind: flag }
  may_approve: { label: { en: yours to approve, id: boleh Anda setujui }, kind: flag }
  may_refuse: { label: { en: yours to refuse, id: boleh Anda tolak }, kind: flag }
  may_validate: { label: { en: yours to approve finally, id: boleh Anda sahkan }, kind: flag }
  note: { label: { en: note, id: catatan } }
  price_list: { label: { en: price list, id: daftar harga }, kind: record }
  purchasable: { label: { en: can be bought, id: dapat dibeli }, kind: flag }
  reason: { label: { en: reason, id: alasan }, private: true }
  taxes: { label: { en: taxes, id: pajak } }
  title: { label: { en: title, id: judul } }
  validation: { label: { en: approval steps, id: tahap persetujuan }, kind: choice }

  # Where the names in a request are looked for
  contact:
    label: { en: contact, id: kontak }
    kind: record
    names: { table: res.partner, read: [name], search: true, where: [&active { field: active, equals: true }, { field: external, equals: true }] }
  supplier:
    label: { en: vendor, id: vendor }
    kind: record
    names:
      table: res.partner
      read: [name]
      search: true
      # Odoo ranks a partner as a vendor only once something was bought from them.
      where: [*active, { field: external, equals: true }, { any: [{ field: vendor_rank, above: 0 }, { field: customer_rank, at_most: 0 }] }]
  product_sold:
    label: { en: product, id: produk }
    kind: record
    names: { table: product.product, read: [product, name, code], search: true, where: [*active, { field: sellable, equals: true }] }
  product_bought:
    label: { en: product, id: produk }
    kind: record
    names: { table: product.product, read: [product, name, code], search: true, where: [*active, { field: purchasable, equals: true }] }
  sales_order:
    label: { en: order, id: pesanan }
    kind: record
    names: { table: sale.order, read: [order], search: true, whole: true }
  invoiced_order:
    label: { en: order, id: pesanan }
    names: { table: account.move, read: [source_document], search: true, whole: true }
  lead_title:
    label: { en: lead, id: lead }
    kind: record
    names: { table: crm.lead, read: [name], search: true }
  lost_reason:
    label: { en: reason, id: alasan }
    kind: record
    names: { table: crm.lost.reason, read: [name], where: [*active], ordinary: true, aliases: { Too expensive: [terlalu mahal, kemahalan], Not enough stock: [stok kurang, stok tidak cukup] } }

actions:
  log_note:
    label: { en: log an internal note, id: mencatat catatan internal }
    example: { en: "log a note on S00042: the customer wants it by Friday", id: "catat di S00042: pelanggan minta dikirim Jumat" }
    does: note
    verbs:
      en: [log|add|write|leave|put|post|make|record|create]
      id: [tambah|tambahkan|tambahin|tulis|tuliskan|buat|buatkan|bikin|beri|kasih|catat|log|masukkan]
    nouns: { en: [internal? note|comment|memo|remark], id: [catatan|komentar|memo|note internal?] }
    phrases: { en: [note on|for|to, internal note], id: [catat|catatkan|catatin|dicatat, catatan internal? untuk|di|pada|buat] }
    selectors:
      sales_order: { words: { en: [sales? order|quotation|quote], id: [pesanan|penawaran|SO] } }
      invoice: { words: { en: [invoice], id: [faktur] } }
      bill: { words: { en: [vendor? bill], id: [tagihan] } }
      purchase_order: { words: { en: [purchase order, PO|RFQ] } }
      contact: { words: { en: [customer|contact|vendor|supplier|client], id: [pelanggan|kontak|pemasok] } }
      opportunity: { from: lead_title, words: { en: [lead|opportunity|deal], id: [peluang|prospek] } }
    inputs:
      note: { rest: true, required: true, shape: long, words: { en: [saying that?, that says|reads?], id: [bahwa|isinya|berbunyi|kalau] } }
