area:
  id: sales
  label: { en: sales, id: penjualan }
  starters:
    en: [Sales last month, Top 5 customers last year, How many open quotations do we have?]
    id: [Penjualan bulan lalu, 5 pelanggan teratas tahun lalu, Ada berapa penawaran yang masih terbuka?]

subjects:
  orders:
    label: { en: sales orders, id: pesanan penjualan }
    means: { en: sales orders, id: pesanan penjualan }
    sources: &sales_orders
      - table: sale.order
      # The till's rows have no order until Odoo 16, and a negative id from 15.
      - table: sale.report
        # A down payment is a line with no quantity, and is no product that was sold.
        where: [&of_an_order { field: row, above: 0 }, { not: { field: quantity, equals: 0 } }]
        where_present: &linked [{ field: order_link, empty: false }]
      - { table: sale.report, splits: [invoiced], where: [*of_an_order], where_present: *linked }
    also: [till_sales]
    default: [confirmed]
    key: order
    date: order_date
    party: customer
    who: [customer, salesperson]
    mine: salesperson
    value: sales
    quantity: quantity_sold
    list: [order, order_date, customer, salesperson, status, own_total]
    words:
      en: [order, sales|sale order, SO, order number, sales? transaction]
      id: [pesanan, order, orderan, SO, sales order, pesanan|order|transaksi penjualan, transaksi, pemesanan, nomor SO|order|pesanan]
    verbs:
      en: [sell, sells, sold, selling, ordered, placed, book, booked, came|come|comes in, closed, close, handled, handles, handle]
      id: [jual, menjual, dijual, terjual, kejual, laku, dipesan, diorder, closing, handle, pegang, menangani, ditangani]
    their_verbs:
      en: [buy, buys, bought, buying, purchased, purchase, purchases, purchasing, ordered, ordering, placed, place, spent, spend, spends, spending, shopped]
      id: [beli, membeli, dibeli, belanja, berbelanja, pesan, memesan, mesen, mengorder, ngorder, dipesan, diorder, pembelian, bertransaksi, ambil]
  quotations:
    label: { en: quotations, id: penawaran }
    means: { en: quotations, id: penawaran }
    sources: *sales_orders
    default: [quoted]
    key: order
    date: order_date
    party: customer
    who: [customer, salesperson]
    mine: salesperson
    value: sum:untaxed
    quantity: sum:quantity
    list: [order, order_date, customer, salesperson, status, own_total]
    words:
      en: [quotation, quote, sales quotation|quote]
      id: [penawaran, quotation, penawaran harga|penjualan, surat penawaran, kuotasi]
    verbs: { en: [quoted, issued, handle, handles, handling, holds], id: [ditawarkan, pegang, dipegang, menangani] }
  customers:
    label: { en: customers, id: pelanggan }
    means: { en: "customers, with each contact counted under its company", id: "pelanggan, dengan kontak dihitung di bawah perusahaannya" }
    sources: [{ table: res.partner }]
    where: &customer
      # Odoo gives a customer a rank only with their first invoice.
      - any:
          - { field: customer_rank, above: 0 }
          - { field: order_status, equals: [sale, done] }
          - { field: contact_order_status, equals: [sale, done] }
          - { field: till_status, equals: [paid, done, invoiced] }
          - { field: contact_till_status, equals: [paid, done, invoiced] }
      - &commercial { any: [{ field: is_company, equals: true }, { field: parent, empty: true }] }
    default: [active]
    lacks: [vendor]
    key: customer
    who: [customer]
    list: [customer, city, country, phone, email]
  products:
    label: { en: products, id: produk }
    means: { en: products that are sold or stocked, id: produk yang dijual atau distok }
    sources: [{ table: product.product }]
    where: [{ any: [{ field: sellable, equals: true }, { field: product_type, equals: [true, product] }] }]
    where_present: [{ field: expensable, equals: false }]
    default: [active]
    key: product
    list: [product, category, price]
  till_sales: &till
    label: { en: till orders, id: pesanan kasir }
    means: { en: paid till orders that settle no sales order, id: pesanan kasir yang lunas dan bukan pelunasan pesanan penjualan }
    installed_with: pos.order.line
    sources:
      - table: till_report
        where:
          - &paid_in_report
            any:
              - &paid_at_till { field: till_status, equals: made }
              - { all: [{ field: till_status, equals: sale }, { field: row, below: 0 }] }
      - { table: pos.order.line, where: [*paid_at_till], where_present: &no_order [{ field: settles, empty: true }] }
    lacks: [invoice]
    key: till_order
    date: order_date
    list: [till_order, order_date, customer, product, quantity]
  till_revenue:
    <<: *till
    internal: true
    means: { en: paid till orders that were not invoiced, id: pesanan kasir yang lunas dan tidak difakturkan }
    sources:
      - { table: till_report, where: [*paid_in_report, { field: invoiced_at_till, equals: 0 }] }
      - { table: pos.order.line, where: [*paid_at_till, &no_invoice { field: invoice, empty: true }], where_present: *no_order }
  till_settlements:
    <<: *till
    internal: true
    label: { en: sales orders paid at the till, id: pesanan penjualan yang dibayar di kasir }
    means: { en: sales orders that were paid at the till with no invoice, id: pesanan penjualan yang dibayar di kasir tanpa faktur }
    sources: [{ table: pos.order.line, where: [*paid_at_till, *no_invoice, { field: settles, empty: false }] }]

measures:
  sales:
    label: { en: sales, id: penjualan }
    means: { en: sales orders at the exchange rate of each order, id: pesanan penjualan dengan kurs tiap pesanan }
    of: orders
    is: sum:untaxed
    also: [till_sales]
    who: [salesperson]
    words:
      en: [sales, sale, sales figure|figures|numbers|performance|results, bookings]
      id: [penjualan, sales, jualan, hasil|angka|performa|kinerja|pencapaian penjualan]
  quantity_sold:
    label: { en: quantity sold, id: jumlah terjual }
    means: { en: sales order lines, id: baris pesanan penjualan }
    of: orders
    is: sum:quantity
    also: [till_sales]
    by: product
    highest:
      en: [best|top|fastest selling, bestselling, best|top seller|sellers, bestseller, bestsellers, most popular]
      id: [terlaris, paling laris|laku|populer, terlaku, best seller]
    lowest:
      en: [worst|least|slowest|lowest selling, worst seller|sellers, least popular]
      id: [paling tidak|kurang laris|laku]
  left_to_invoice:
    label: { en: left to invoice, id: sisa yang belum ditagih }
    means: { en: "what was ordered less what was invoiced, down payments included, before tax", id: "yang dipesan dikurangi yang sudah ditagih, termasuk uang muka, sebelum pajak" }
    of: orders
    is: sum:untaxed - sum:invoiced
    hide_zeros: true
    listed_as: to_invoice
    words:
      en: [left|remaining|remains|still to be? invoice|invoiced|bill|billed, uninvoiced|unbilled amount|value]
      id: [sisa yang? belum ditagih|difakturkan]
  left_to_deliver:
    label: { en: left to deliver, id: sisa yang belum dikirim }
    means: { en: goods ordered less those delivered and not returned, id: barang yang dipesan dikurangi yang terkirim dan tidak diretur }
    of: orders
    where: [{ field: is_service, equals: false }]
    is: sum:quantity - sum:delivered
    by: product
    hide_zeros: true
    words:
      en: [left|remaining|remains|still have? to be? deliver|delivered|ship|shipped, undelivered|unshipped quantity|quantities]
      id: [sisa yang? belum dikirim|terkirim]

filters:
  confirmed:
    label: { en: confirmed, id: terkonfirmasi }
    of: [orders]
    where: [{ field: status, equals: [sale, done] }]
    opposite: quoted
    words: { en: [confirmed, we confirm], id: [dikonfirmasi, terkonfirmasi, konfirmasi, confirm, diconfirm, konfirm, deal] }
  quoted:
    label: { en: draft or sent, id: draf atau terkirim }
    of: [quotations, orders]
    where: [{ field: status, equals: [draft, sent] }]
    words: { en: [unconfirmed, not|havent|hasnt|arent yet? been? confirmed, waiting|awaiting for? confirmation], id: [belum dikonfirmasi|confirm|konfirmasi|deal|diconfirm, belum di konfirmasi|confirm, menunggu konfirmasi] }
  open_quotation:
    label: { en: open, id: terbuka }
    of: [quotations]
    words: { en: [open, pending, outstanding, active, waiting, live, waiting for an? answer|reply|response], id: [terbuka, open, pending, aktif, gantung, menggantung, berjalan, outstanding, belum jadi order|SO|pesanan] }
  draft_order:
    label: { en: draft, id: draf }
    of: [quotations, orders]
    where: [{ field: status, equals: draft }]
    words: { en: [draft], id: [draf, draft] }
  sent_quotation:
    label: { en: sent, id: terkirim }
    of: [quotations]
    where: [{ field: status, equals: sent }]
    opposite: draft_order
    words: { en: [sent, sent out], id: [terkirim, dikirim] }
  expired_quotation:
    label: { en: expired, id: kedaluwarsa }
    of: [quotations]
    where: [{ field: expiry_date, during: ..yesterday }]
    words: { en: [expired], id: [kedaluwarsa, kadaluarsa, expired] }
  received_order:
    label: { en: received, id: masuk }
    of: [orders]
    words: { en: [received, receive], id: [masuk, diterima] }
  new_order:
    label: { en: new, id: baru }
    of: [orders, quotations]
    date: order_date
    words: { en: [new], id: [baru] }
  cancelled_order:
    label: { en: cancelled, id: dibatalkan }
    of: [orders]
    where: [{ field: status, equals: cancel }]
    words:
      en: [cancelled, canceled, voided]
      id: [dibatalkan, batal, dibatalin, dicancel, cancel, di cancel|batalkan]
  to_invoice:
    label: { en: to invoice, id: belum ditagih }
    of: [orders]
    where: [{ field: invoice_status, equals: to invoice }]
    implies: [orders]
    value: left_to_invoice
    words:
      en: [to be? invoiced|invoice|bill|billed, uninvoiced, unbilled, not yet? been? invoiced|billed, need|needs to be invoiced|billed, need|needs invoicing, waiting|ready to be? invoiced|invoice]
      id: [belum|perlu|harus|siap ditagih|ditagihkan|difakturkan|diinvoice|tertagih, belum di invoice|tagih, belum dibuatkan|dibuat|ada invoice|faktur]
  fully_invoiced:
    label: { en: fully invoiced, id: sudah ditagih penuh }
    of: [orders]
    where: [{ field: invoice_status, equals: invoiced }]
    words: { en: [fully invoiced|billed], id: [sudah ditagih penuh] }
  partly_delivered:
    label: { en: partly delivered, id: terkirim sebagian }
    of: [orders]
    where: [{ field: delivery_status, equals: done }, &delivery_to_come { field: delivery_status, equals: [draft, waiting, confirmed, assigned] }]
    words: { en: [partly|partially|part delivered|shipped], id: [baru? terkirim|dikirim sebagian] }
  fully_delivered:
    label: { en: fully delivered, id: terkirim penuh }
    of: [orders]
    where: [{ field: delivery_status, equals: done }, { not: *delivery_to_come }]
    words: { en: [fully|completely delivered|shipped], id: [sudah terkirim|dikirim penuh|semua|seluruhnya] }
  awaiting_delivery:
    label: { en: with a delivery to come, id: masih menunggu pengiriman }
    of: [orders]
    where: [*delivery_to_come]
    words: { en: [not yet? fully delivered|shipped], id: [belum terkirim penuh|semua] }
  first_time:
    label: { en: by their first purchase, id: menurut pembelian pertamanya }
    of: [customers]
    date: first_order_date
    words: { en: [first time], id: [pertama kali] }
  my_sales_team:
    label: { en: of those who report to you, id: milik bawahan Anda }
    of: [orders, quotations, invoices, opportunities]
    where: [{ field: salesperson, in: { of: employees, show: [user], where: [{ field: manager, equals: "@me" }] } }]
    words: { en: [my team], id: [tim saya|aku|ku] }
  new_customer:
    label: { en: added to Odoo, id: ditambahkan ke Odoo }
    of: [customers, vendors]
    date: created
    words: { en: [added, created, registered], id: [ditambahkan, didaftarkan] }

fields:
  order:
    label: { en: order, id: pesanan }
    names: { table: sale.order, read: [order], search: true, whole: true }
  customer:
    label: { en: customer, id: pelanggan }
    kind: record
    ranked_by: sales
    words:
      en: [customer, client, buyer, account, customer account]
      id: [pelanggan, customer, klien, konsumen, pembeli, langganan, kustomer]
    names:
      table: res.partner
      read: [name]
      search: true
      where: *customer
      or_maybe: [*commercial, { field: external, equals: true }, { field: vendor_rank, at_most: 0 }]
  salesperson:
    label: { en: salesperson, id: tenaga penjual }
    kind: record
    me: user
    ranked_by: sales
    names: { table: res.users, read: [name], where: [{ field: external, equals: false }] }
    words:
      en: [salesperson, salesman, saleswoman, sales rep|person|representative|agent|executive|guy, rep, seller, account manager, closer]
      id: [sales, salesman, salesperson, tenaga|staf penjual|penjualan|sales, penjual, wiraniaga, orang sales, pramuniaga]
  team:
    label: { en: sales team, id: tim penjualan }
    kind: record
    ranked_by: sales
    names: { table: crm.team, read: [name] }
    words: { en: [team, sales team], id: [tim, team, tim penjualan|sales] }
  product:
    label: { en: product, id: produk }
    kind: record
    goods: true
    ranked_by: sales
    template: product_template
    names: { table: product.product, read: [product, name, code], search: true }
    words: { en: [product, item, SKU, goods, article], id: [produk, barang, item, jenis|macam produk|barang] }
  variant:
    label: { en: variant, id: varian }
    kind: record
    variant_of: product
    ranked_by: sales
    words: { en: [variant, product variant], id: [varian, varian produk] }
  product_template: { label: { en: product, id: produk }, kind: record }
  category:
    label: { en: product category, id: kategori produk }
    kind: record
    goods: true
    tree: true
    ranked_by: sales
    words: { en: [category, product category|group|line], id: [kategori, kategori|kelompok|golongan produk|barang] }
    names:
      table: product.category
      read: [name]
      aliases:
        Equipment: [peralatan, alat]
        Supplies: [perlengkapan]
        Services: [jasa]
        Food: [makanan]
        Beverages: [minuman]
        Tea: [teh]
        Coffee: [kopi]
        Furniture: [mebel]
        Raw Materials: [bahan baku]
  price:
    label: { en: sales price, id: harga jual }
    kind: money
    per_record: true
    of: products
    words:
      en: [price, sale|sales|selling|list|unit|retail price, priced, price list, pricing, cost, charge for, sell|sells for]
      id: [harga, harga jual|satuan, berharga, seharga]
    highest: { en: [most expensive, priciest, highest priced, dearest], id: [termahal, paling mahal] }
    lowest: { en: [cheapest, least expensive, lowest priced], id: [termurah, paling murah] }
  cost:
    label: { en: cost price, id: harga pokok }
    kind: money
    per_record: true
    of: products
    words:
      en: [cost price, unit|standard|product|purchase cost, cost, cost of, cost|costs us]
      id: [harga modal|pokok|beli|dasar, modal, hpp]
  code:
    label: { en: code, id: kode }
    words: { en: [code, product|item|SKU code, internal reference], id: [kode, kode produk|barang] }
  invoice_status:
    label: { en: invoice status, id: status penagihan }
    kind: choice
    words: { en: [invoice|invoicing|billing status], id: [status penagihan|invoice|tagihan] }
  expiry_date:
    label: { en: expiry date, id: tanggal kedaluwarsa }
    kind: date
    ahead: true
    words: { en: [expiry|expiration date, expire, expires, expiring], id: [masa berlaku, tanggal kedaluwarsa] }
  payment_terms:
    label: { en: payment terms, id: termin pembayaran }
    words: { en: [payment term], id: [termin, termin|syarat pembayaran] }
  credit_limit:
    label: { en: credit limit, id: batas kredit }
    kind: money
    per_record: true
    words: { en: [credit limit], id: [batas|limit|plafon kredit] }
  customer_rank: { label: { en: customer rank, id: peringkat pelanggan }, kind: number }
  is_company: { label: { en: is a company, id: perusahaan }, kind: flag }
  parent: { label: { en: parent company, id: perusahaan induk }, kind: record }
  sellable: { label: { en: can be sold, id: dapat dijual }, kind: flag }
  product_type: { label: { en: product type, id: jenis produk }, kind: choice }
  is_service: { label: { en: is a service, id: jasa }, kind: flag }
  delivered: { label: { en: quantity delivered, id: jumlah terkirim }, kind: number, unit: unit }
  invoiced: { label: { en: amount invoiced, id: nilai yang sudah ditagih }, kind: money }
  promised_date: { label: { en: promised delivery date, id: tanggal kirim yang dijanjikan }, kind: date, ahead: true }
  delivery_status: { label: { en: status of a delivery, id: status salah satu pengiriman }, kind: choice }
  first_order_date:
    label: { en: customer's first purchase, id: pembelian pertama pelanggan }
    kind: date
    looked_up: { of: orders, measures: [min:order_date], by: [customer] }
  last_order_date:
    label: { en: customer's last purchase, id: pembelian terakhir pelanggan }
    kind: date
    looked_up: { of: orders, measures: [max:order_date], by: [customer] }
  order_status: &of_an_order { label: { en: status of an order, id: status salah satu pesanan }, kind: choice, optional: true }
  contact_order_status: *of_an_order
  till_status: &at_the_till { label: { en: status of a till order, id: status pesanan kasir }, kind: choice, optional: true }
  contact_till_status: *at_the_till
  order_link: { label: { en: sales order, id: pesanan penjualan }, kind: record }
  till_order: { label: { en: till order, id: pesanan kasir } }
  settles: { label: { en: order line settled, id: baris pesanan yang dilunasi }, kind: record, optional: true }
  invoiced_at_till: { label: { en: quantity invoiced, id: jumlah difakturkan }, kind: number, per_record: true }
