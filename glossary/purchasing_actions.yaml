area: { id: purchasing }

actions:
  create_rfq:
    label: { en: create a request for quotation, id: membuat permintaan penawaran }
    example: { en: "create an RFQ to Acme: 20 Office Chair", id: "buatkan RFQ ke PT Contoh: 20 Kursi" }
    table: purchase.order
    verbs:
      en: [create|make|add|draft|prepare|raise|issue|generate|new|enter|place, set|draw up, i|we need|want a|an]
      id: [buat|buatkan|buatin|bikin|bikinin|membuat|dibuatkan|tambah|tambahkan|siapkan|input|ajukan]
    nouns:
      en: [purchase? RFQ, PO, purchase order|request|quotation, request for a? quotation|quote]
      id: [permintaan penawaran harga?, pesanan|order|permintaan|penawaran pembelian]
    phrases: { en: [request a quotation|quote] }
    hints: { en: [order|buy|purchase|reorder|RFQ|PO], id: [beli|belikan|pesan|pesankan|pesenin|pesanin] }
    inputs:
      vendor: { from: supplier, required: true, words: { en: [from|to|for, vendor|supplier], id: [dari|ke|kepada|untuk|pemasok] } }
    lines: product_bought
    shows: [payment_terms, untaxed, tax, total]
    amount: total
    effects:
      - says: { en: Nothing is sent to the vendor., id: Tidak ada yang dikirim ke pemasok. }
