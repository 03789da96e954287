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
    list: [transfer, customer, scheduled_date, status, source_document, carrier, tracking_number]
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
  stock_in: &stock_moves
    label: { en: stock coming in, id: stok masuk }
    means: { en: done moves into internal locations, id: perpindahan selesai ke lokasi internal }
    sources: [{ table: move_lines_in }, { table: moves_in }]
    where: [{ field: location_type, equals: internal }, { field: status, equals: done }]
    key: stock_move
    date: move_date
    list: [move_date, reference, product, location, quantity]
  stock_out:
    <<: *stock_moves
    label: { en: stock going out, id: stok keluar }
    means: { en: done moves out of internal locations, id: perpindahan selesai dari lokasi internal }
    sources: [{ table: move_lines_out }, { table: moves_out }]

measures:
  stock:
    label: { en: stock on hand, id: stok }
    means: { en: stock in internal locations, id: stok di lokasi internal }
    of: stock_records
    is: sum:quantity
    balance: true
    history: { of: [stock_in, stock_out], sum: quantity_change, "on": move_date }
    by: product
    every: { of: products, where: [{ is: stocked }] }
    words:
      en: [stock, stocks, inventory, on hand, stock|inventory level|levels|count, left, remaining, available, in the warehouse]
      id: [stok, stock, persediaan, sisa stok, stok gudang, sisa, tersisa, tinggal, tersedia, ready, di gudang, ketersediaan]
    beside_a_name:
      product: { en: [do|did we still? have, have we got], id: [kita|kami masih? punya] }
  stock_value:
    label: { en: stock value, id: nilai stok }
    means: { en: "stock in internal locations, as Odoo values it", id: "stok di lokasi internal, menurut penilaian Odoo" }
    of: stock_records
    is: sum:valuation
    balance: true
    words:
      en: [stock|inventory value|valuation|worth, value of the|our|all? stock|inventory, stock|inventory value|worth at cost]
      id: [nilai stok|persediaan|inventori|stock, nilai total stok|persediaan, valuasi stok|persediaan]
  quantity_in:
    label: { en: quantity in, id: jumlah masuk }
    means: { en: "done moves into internal locations, transfers between them included", id: "perpindahan selesai ke lokasi internal, termasuk antarlokasi" }
    of: stock_in
    is: sum:quantity
  quantity_out:
    label: { en: quantity out, id: jumlah keluar }
    means: { en: "done moves out of internal locations, transfers between them included", id: "perpindahan selesai dari lokasi internal, termasuk antarlokasi" }
    of: stock_out
    is: sum:quantity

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
  done_late:
    label: { en: done after the scheduled day, id: selesai setelah hari yang dijadwalkan }
    of: *transfers
    where: [{ field: status, equals: done }, { field: done_date, above: scheduled_date }]
    date: done_date
    words: { en: [delivered|shipped|arrived|completed late], id: [dikirim|terkirim|selesai terlambat|telat] }

fields:
  stock_record: { label: { en: stock record, id: catatan stok }, kind: record }
  on_hand: { label: { en: on hand, id: stok }, kind: number }
  valuation: { label: { en: value at cost, id: nilai pokok }, kind: money }
  reserved: { label: { en: reserved, id: dipesan }, kind: number, unit: unit }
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
  warehouse:
    label: { en: warehouse, id: gudang }
    kind: record
    names: { table: stock.warehouse, read: [name] }
    heads: top_location
    words: { en: [warehouse], id: [gudang] }
  top_location: { label: { en: path of the top location, id: jalur lokasi teratas } }
  carrier: { label: { en: carrier, id: kurir }, kind: record, words: { en: [carrier, courier], id: [kurir, ekspedisi] } }
  tracking_number:
    label: { en: tracking number, id: nomor resi }
    words: { en: [tracking number|reference|code], id: [nomor|no? resi] }
  stock_move: { label: { en: stock move, id: perpindahan stok }, kind: record }
  move_date: { label: { en: date of the move, id: tanggal perpindahan }, kind: date }
  reference: { label: { en: reference, id: referensi } }
  quantity_change: { label: { en: change in quantity, id: perubahan kuantitas }, kind: number, unit: unit }
