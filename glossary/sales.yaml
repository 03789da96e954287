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
    sources: [{ table: sale.order }, { table: sale.report }]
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
    sources: [{ table: sale.order }, { table: sale.report }]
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
      - { field: customer_rank, above: 0 }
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

measures:
  sales:
    label: { en: sales, id: penjualan }
    means: { en: sales orders at the exchange rate of each order, id: pesanan penjualan dengan kurs tiap pesanan }
    of: orders
    is: { just: sum:untaxed }
    who: [salesperson]
    words:
      en: [sales, sale, sales figure|figures|numbers|performance|results, bookings]
      id: [penjualan, sales, jualan, hasil|angka|performa|kinerja|pencapaian penjualan]
  quantity_sold:
    label: { en: quantity sold, id: jumlah terjual }
    means: { en: sales order lines, id: baris pesanan penjualan }
    of: orders
    is: { just: sum:quantity }
    by: product
    highest:
      en: [best|top|fastest selling, bestselling, best|top seller|sellers, bestseller, bestsellers, most popular]
      id: [terlaris, paling laris|laku|populer, terlaku, best seller]
    lowest:
      en: [worst|least|slowest|lowest selling, worst seller|sellers, least popular]
      id: [paling tidak|kurang laris|laku]

filters:
  confirmed:
    label: { en: confirmed, id: terkonfirmasi }
    of: [orders]
    where: [{ field: status, equals: [sale, done] }]
    opposite: quoted
    words: { en: [confirmed], id: [dikonfirmasi, terkonfirmasi, konfirmasi, confirm, diconfirm, konfirm, deal] }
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
    words:
      en: [to be? invoiced|invoice|bill|billed, uninvoiced, unbilled, not yet? been? invoiced|billed, need|needs to be invoiced|billed, need|needs invoicing, waiting|ready to be? invoiced|invoice]
      id: [belum|perlu|harus|siap ditagih|ditagihkan|difakturkan|diinvoice|tertagih, belum di invoice|tagih, belum dibuatkan|dibuat|ada invoice|faktur]
  fully_invoiced:
    label: { en: fully invoiced, id: sudah ditagih penuh }
    of: [orders]
    where: [{ field: invoice_status, equals: invoiced }]
    words: { en: [fully invoiced|billed], id: [sudah ditagih penuh] }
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
      en: [salesperson, salesman, saleswoman, sales rep|person|representative|agent|executive|guy, rep, seller, account manager]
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
    names: { table: product.product, read: [product, name, code], search: true }
    words: { en: [product, item, SKU, goods, article], id: [produk, barang, item, jenis|macam produk|barang] }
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
