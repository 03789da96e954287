area: { id: finance }

actions:
  post_invoice:
    label: { en: post a draft invoice, id: memposting faktur draf }
    example: { en: post the draft invoice for Acme, id: posting faktur draf PT Contoh }
    does: update
    table: account.move
    verbs:
      en: [post|validate|confirm|finalise|finalize]
      id: [posting|postingkan|diposting|memposting|validasi|divalidasi|konfirmasi|konfirmasikan|sahkan|bukukan|dipost, post in]
    nouns: { en: [customer? invoice|invoices], id: [faktur|tagihan pelanggan?] }
    selectors:
      invoice: { words: { en: [number|no], id: [nomor] } }
      source_document: { from: invoiced_order, words: { en: [sales? order], id: [pesanan] } }
      customer: { words: { en: [customer], id: [pelanggan] } }
    among: [{ field: status, equals: draft }, { field: document_type, equals: out_invoice }]
    shows: [customer, source_document, invoice_date, status, untaxed, tax, total]
    amount: total
    transitions:
      - { when: { status: draft }, call: action_post, becomes: { status: posted } }
    effects:
      - says:
          en: It gets its number and enters the books. No e-mail is sent.
          id: Faktur mendapat nomor dan masuk pembukuan. Tidak ada email yang dikirim.
      - when: { invoice_date: false }
        says: { en: It is dated today., id: Tanggalnya menjadi hari ini. }
