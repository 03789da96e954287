area:
  id: inventory
  label: { en: stock and deliveries, id: stok dan pengiriman }
  starters:
    en: [What is out of stock?, How many deliveries are pending?]
    id: [Produk yang stoknya habis, Ada berapa pengiriman yang belum dikirim?]

subjects:
  stock_records:
    label: { en: stock, id: stok }
    means: { en: stock in internal locations, id: stok di lokasi internal }
    sources: [{ table: stock.quant }]
    where: [{ field: location_type, equals: internal }]
    key: stock_record
    value: stock
    quantity: stock
    list: [product, location, quantity]
  deliveries:
    label: { en: deliveries, id: pengiriman }
    means: { en: deliveries to customers, id: pengiriman ke pelanggan }
    sources: [{ table: stock.picking }]
    where: [{ field: direction, equals: outgoing }]
    default: [standing_transfer]
    lacks: [vendor]
    key: transfer
    date: scheduled_date
    party: customer
    list: [transfer, customer, scheduled_date, status, source_document]
    words:
      en: [delivery, delivery order, shipment, outgoing shipment|delivery]
      id: [pengiriman, kiriman, surat jalan, delivery, pengiriman barang]
  receipts:
    label: { en: goods receipts, id: penerimaan barang }
    means: { en: receipts of goods, id: penerimaan barang }
    sources: [{ table: stock.picking }]
    where: [{ field: direction, equals: incoming }]
    default: [standing_transfer]
    lacks: [customer]
    key: transfer
    date: scheduled_date
    party: vendor
    list: [transfer, vendor, scheduled_date, status, source_document]
    words: { en: [goods receipt, incoming shipment|delivery], id: [penerimaan barang] }

measures:
  stock:
    label: { en: stock on hand, id: stok }
    means: { en: stock in internal locations, id: stok di lokasi internal }
    of: stock_records
    is: { just: sum:quantity }
    balance: true
    by: product
    every: { of: products, where: [{ is: stocked }] }
    words:
      en: [stock, stocks, inventory, on hand, stock|inventory level|levels|count, left, remaining, available, in the warehouse]
      id: [stok, stock, persediaan, sisa stok, stok gudang, sisa, tersisa, tinggal, tersedia, ready, di gudang, ketersediaan]
  stock_value:
    label: { en: stock value, id: nilai stok }
    means: { en: "stock in internal locations, as Odoo values it", id: "stok di lokasi internal, menurut penilaian Odoo" }
    of: stock_records
    is: { just: sum:valuation }
    balance: true
    words:
      en: [stock|inventory value|valuation|worth, value of the|our|all? stock|inventory, stock|inventory value|worth at cost]
      id: [nilai stok|persediaan|inventori|stock, nilai total stok|persediaan, valuasi stok|persediaan]

filters:
  stocked:
    label: { en: kept in stock, id: distok }
    of: [products]
    where: [{ field: product_type, equals: [true, product] }]
  out_of_stock:
    label: { en: out of stock, id: stok habis }
    of: [products]
    where: [{ field: product_type, equals: [true, product] }, { field: on_hand, at_most: 0 }]
    implies: [products]
    words:
      en: [out of stock, sold out, run|ran out of stock?, zero|no stock, not in stock, stock out|outs, stockout, stockouts, out of]
      id: [stok nya? sudah|sedang|lagi? habis|kosong|nol, habis|kosong|kehabisan stok nya?, habis, kosong, tidak ada stok nya?]
  standing_transfer:
    label: { en: not cancelled, id: tidak dibatalkan }
    of: &transfers [deliveries, receipts]
    where: [{ not: { field: status, equals: cancel } }]
  pending_transfer:
    label: { en: not yet done, id: belum selesai }
    of: *transfers
    where: [&not_done { field: status, equals: [draft, waiting, confirmed, assigned] }]
    opposite: done_transfer
    words:
      en: [pending, open, outstanding, waiting, awaiting, undelivered, unshipped, to be? delivered|shipped|deliver|ship|sent, waiting|need|have to go|ship|be out|shipped|delivered?]
      id: [pending, tertunda, menunggu, nunggu, open, outstanding, harus|perlu dikirim]
  done_transfer:
    label: { en: done, id: selesai }
    of: *transfers
    where: [{ field: status, equals: done }]
    date: done_date
    opposite: pending_transfer
    words:
      en: [done, completed, complete, delivered, shipped, sent, gone|went out]
      id: [selesai, dikirim, terkirim, kirim]
  late_transfer:
    label: { en: late, id: terlambat }
    of: *transfers
    where: [*not_done, { field: scheduled_date, during: ..yesterday }]
    words: { en: [late, overdue, delayed, behind schedule], id: [terlambat, telat, lewat jadwal] }

fields:
  stock_record: { label: { en: stock record, id: catatan stok }, kind: record }
  on_hand: { label: { en: on hand, id: stok }, kind: number }
  valuation: { label: { en: value at cost, id: nilai pokok }, kind: money }
  reserved: { label: { en: reserved, id: dipesan }, kind: number }
  location:
    label: { en: location, id: lokasi }
    kind: record
    words: { en: [location], id: [lokasi] }
  location_type: { label: { en: location type, id: jenis lokasi }, kind: choice }
  transfer:
    label: { en: transfer, id: transfer }
    kind: record
    names: { table: stock.picking, read: [name], search: true, whole: true, where: [{ field: direction, equals: outgoing }] }
  scheduled_date:
    label: { en: scheduled date, id: tanggal jadwal }
    kind: date
    ahead: true
    words: { en: [scheduled date?, due], id: [dijadwalkan, jadwal] }
  done_date: { label: { en: date done, id: tanggal selesai }, kind: date }
