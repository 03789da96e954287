area:
  id: purchasing
  label: { en: purchasing, id: pembelian }
  starters:
    en: [Purchases by vendor last year, How many RFQs are open?]
    id: [Pembelian per vendor tahun lalu, Ada berapa RFQ yang masih terbuka?]

subjects:
  purchase_orders:
    label: { en: purchase orders, id: pesanan pembelian }
    means: { en: purchase orders, id: pesanan pembelian }
    sources: &purchases [{ table: purchase.order }, { table: purchase.report }]
    default: [confirmed_purchase]
    key: purchase_order
    date: confirmation_date
    party: vendor
    value: purchases
    quantity: quantity_purchased
    list: [purchase_order, confirmation_date, vendor, status, own_total]
    words:
      en: [purchase order, PO, vendor|supplier order]
      id: [PO, pesanan|order|transaksi pembelian, purchase order]
    verbs:
      en: [buy, bought, buying, purchased, we order|ordered, spend, spent, placed, place, raised, issued, supplies, supplied, supply]
      id: [beli, membeli, dibeli, belanja, kulakan, kita|kami pesan|order, memasok, pasok]
    their_verbs: { en: [sell|sells|sold|supply|supplies|supplied us] }
  rfqs:
    label: { en: requests for quotation, id: permintaan penawaran }
    means: { en: purchase orders that are not yet confirmed, id: pesanan pembelian yang belum dikonfirmasi }
    sources: *purchases
    default: [unconfirmed_purchase]
    key: purchase_order
    date: order_date
    party: vendor
    value: sum:untaxed
    quantity: sum:quantity
    list: [purchase_order, order_date, vendor, status, own_total]
    words:
      en: [RFQ, request|requests for quotation|quote]
      id: [RFQ, permintaan penawaran]
  vendors:
    label: { en: vendors, id: vendor }
    means: { en: vendors, id: vendor }
    sources: [{ table: res.partner }]
    where: &vendor
      - { field: vendor_rank, above: 0 }
      - { any: [{ field: is_company, equals: true }, { field: parent, empty: true }] }
    default: [active]
    lacks: [customer]
    key: vendor
    who: [vendor]
    list: [vendor, city, phone, email]

measures:
  purchases:
    label: { en: purchases, id: pembelian }
    means: { en: purchase orders at the exchange rate of each order, id: pesanan pembelian dengan kurs tiap pesanan }
    of: purchase_orders
    is: sum:untaxed
    words:
      en: [purchases, purchase, purchasing, procurement, purchase|purchasing|procurement|supplier|vendor spend|spending]
      id: [pembelian, pengadaan]
  quantity_purchased:
    label: { en: quantity purchased, id: jumlah dibeli }
    means: { en: purchase order lines, id: baris pesanan pembelian }
    of: purchase_orders
    is: sum:quantity
  left_to_receive:
    label: { en: left to receive, id: sisa yang belum diterima }
    means: { en: goods ordered from vendors less those received, id: barang yang dipesan ke vendor dikurangi yang diterima }
    of: purchase_orders
    where: [{ field: is_service, equals: false }]
    is: sum:quantity - sum:received
    by: product
    hide_zeros: true
    words:
      en: [left|remaining|remains|still have|waiting? to be? receive|received, waiting to receive]
      id: [sisa yang? belum diterima]

filters:
  confirmed_purchase:
    label: { en: confirmed, id: terkonfirmasi }
    of: [purchase_orders]
    where: [{ field: status, equals: [purchase, done] }]
    opposite: unconfirmed_purchase
    words: { en: [confirmed, we confirm], id: [dikonfirmasi, terkonfirmasi, confirm, konfirmasi] }
  unconfirmed_purchase:
    label: { en: not yet confirmed, id: belum dikonfirmasi }
    of: [purchase_orders, rfqs]
    where: [{ field: status, equals: [draft, sent, to approve] }]
    date: order_date
    words: { en: [unconfirmed, draft, not|havent|hasnt|arent yet? been? confirmed], id: [draf, draft, belum dikonfirmasi|confirm] }
  open_rfq:
    label: { en: open, id: terbuka }
    of: [rfqs]
    words: { en: [open, pending, outstanding], id: [terbuka, open, pending, gantung, belum jadi|menjadi PO] }
  cancelled_purchase:
    label: { en: cancelled, id: dibatalkan }
    of: [purchase_orders]
    where: [{ field: status, equals: cancel }]
    date: order_date
    words: { en: [cancelled, canceled], id: [dibatalkan, batal, dicancel] }

fields:
  purchase_order:
    label: { en: purchase order, id: pesanan pembelian }
    kind: record
    names: { table: purchase.order, read: [name], search: true, whole: true }
  vendor:
    label: { en: vendor, id: vendor }
    kind: record
    ranked_by: purchases
    names: { table: res.partner, read: [name], search: true, where: *vendor }
    words: { en: [vendor, supplier], id: [vendor, supplier, pemasok, penyuplai] }
  vendor_rank: { label: { en: vendor rank, id: peringkat vendor }, kind: number }
  confirmation_date:
    label: { en: confirmation date, id: tanggal konfirmasi }
    kind: date
    words: { en: [confirmation date], id: [tanggal konfirmasi] }
  received: { label: { en: quantity received, id: jumlah diterima }, kind: number, unit: unit }
