# How each insight is asked for and explains itself. The classes of words are in insight_signals.yaml, and the
# arithmetic is in core/src/insights. A site's own knowledge/insights.yaml replaces the cards that it names.

cash_outlook:
  label: { en: cash outlook, id: perkiraan kas }
  method:
    en: >-
      Today's cash and bank balance, plus each open invoice when its customer usually pays (their median lateness), less each
      open bill when it is due, or today if it is overdue. Wages, taxes and orders not yet invoiced are not in it
    id: >-
      Saldo kas dan bank hari ini, ditambah tiap faktur terbuka saat pelanggannya biasa membayar (median keterlambatannya), dikurangi tiap
      tagihan terbuka saat jatuh tempo, atau hari ini bila sudah lewat. Gaji, pajak dan pesanan yang belum ditagih tidak termasuk
  measure: cash
  takes: [ahead]
  asked_by: [[cash, predict], [cash, will], [cash, cash_short], [cash, soon], [cash, ahead], [cash_flow, ahead], [cash_flow, predict], [cash_flow, will], [cash_flow, soon], [cash_flow, cash_short]]
  idle: [soon, cash, cash_flow, or_not]
  words: { en: [how much, left|weekly|position|balance, week by week], id: [sisa|tinggal|posisi|saldo|mingguan, per minggu] }

run_out:
  label: { en: days until stock runs out, id: sisa hari sampai stok habis }
  method:
    en: Stock on hand over the daily quantity ordered in the last 90 days, for products in 3 orders or more. Goods on their way in or out are not counted
    id: Stok saat ini dibagi jumlah pesanan harian 90 hari terakhir, untuk produk dengan 3 pesanan atau lebih. Barang yang sedang masuk atau keluar tidak dihitung
  measure: stock
  takes: [where, ahead, limit]
  asked_by: [[run_out], [gone, how_long], [gone, predict], [gone, will], [how_long, lasts]]
  unless: already
  idle: [goods, stock, soon, how_long, predict, or_not]
  words: { en: [first|next|risk|left, current], id: [duluan|dulu|sisa|berisiko|paling] }

forecast:
  label: { en: "forecast of {x}", id: "perkiraan {x}" }
  method:
    en: A forecast from finished months, with the range that holds four times in five
    id: Perkiraan dari bulan-bulan yang sudah selesai, dengan rentang yang tepat empat dari lima kali
  measure: sales
  takes: [measure, where, ahead]
  asked_by: [[predict], [will, earning], [ahead, earning]]
  idle: [soon, will, predict]
  words: { en: [how much, monthly|land|reach], id: [jualan|dapet|bulanan|mencapai|tembus] }

busy_weekdays:
  label: { en: busiest weekdays, id: hari teramai }
  method:
    en: Averages over finished days. A weekday is named only if its number of records differs beyond chance (t-test, 5% for all seven)
    id: Rata-rata hari yang sudah selesai. Suatu hari disebut hanya bila jumlah transaksinya berbeda melebihi kebetulan (uji t, 5% untuk ketujuhnya)
  measure: sales
  takes: [measure, where, when]
  asked_by: [[weekday, busy], [weekday, usually, high_or_low]]
  idle: &rhythm [usually, high_or_low, ordering, or_not]
  words: &comes { en: [come in, when|sell|demand, rest of the week|year], id: [masuk|kapan|laku|lakunya|bersifat|perusahaan|bisnis|usaha] }
  yields: true

busy_months:
  label: { en: "seasons of {x}", id: "pola musiman {x}" }
  method:
    en: Each finished month against the steady growth of the whole history. A month is named only if it differs beyond chance (t-test, 5% for all twelve)
    id: Tiap bulan yang sudah selesai dibanding pertumbuhan rata seluruh riwayat. Suatu bulan disebut hanya bila berbeda melebihi kebetulan (uji t, 5% untuk kedua belasnya)
  measure: sales
  takes: [measure, where]
  asked_by: [[season], [season, busy], [season, month], [month, busy], [month, usually, high_or_low]]
  idle: *rhythm
  words: *comes
  yields: true

bought_together:
  label: { en: products bought together, id: produk yang dibeli bersamaan }
  method:
    en: Pairs in 5 orders or more, at least twice as often as chance would put them together (lift), and beyond chance at 5% for all pairs. Support is their share of the orders of up to 50 products
    id: Pasangan dalam 5 pesanan atau lebih, sedikitnya dua kali lebih sering daripada kebetulan (lift), dan melebihi kebetulan pada 5% untuk semua pasangan. Support adalah porsinya dari pesanan berisi sampai 50 produk
  measure: sales
  takes: [where, when, limit]
  asked_by: [[together], [usually, ordering, with]]
  idle: [goods, ordering, selling, usually, customers, with, or_not]
  words: { en: [most|when|go|goes|ideas|opportunities|common|popular|other|appear|else|take, keep? turning|showing up], id: [paling|muncul|lain|cocok|cocoknya|ide|kalau] }

fading_vendors:
  label: { en: fading vendors, id: pemasok yang meredup }
  method: &rhythm_method
    en: Those with 5 orders or more in two years whose silence is too long, or whose last 90 days hold too few orders, for their own rate (5% false findings)
    id: Yang punya 5 pesanan atau lebih dalam dua tahun, dan yang jedanya terlalu lama atau pesanan 90 hari terakhirnya terlalu sedikit untuk lajunya sendiri (5% temuan keliru)
  measure: purchases
  takes: [where, limit]
  asked_by: [[vendors, fading], [vendors, declining, ordering]]
  idle: &parties [ordering, than_before, usually, or_not, goods]

under_restocked:
  label: { en: products that sell but are rarely restocked, id: produk yang laku tetapi jarang dipasok }
  method:
    en: Stocked products in 10 sales orders or more, of which less than half the quantity sold was purchased. Manufacturing is not counted
    id: Produk stok dengan 10 pesanan penjualan atau lebih, yang dibeli kurang dari setengah jumlah terjualnya. Produksi tidak dihitung
  measure: stock
  takes: [where, when, limit]
  asked_by: [[rarely_restocked]]
  idle: [goods, selling, stock, vendors, usually, or_not]
  words: { en: [well|fast|good|best|popular|enough|steadily|lot|lots|keep], id: [banyak|cepat|kencang|lama|keluar] }

dead_stock:
  label: { en: stock that does not move, id: stok yang tidak bergerak }
  method:
    en: Products in stock that were not ordered in the period, or whose stock would last over a year at its pace. Use in manufacturing is not counted
    id: Produk berstok yang tidak dipesan dalam periode itu, atau yang stoknya cukup untuk lebih dari setahun pada lajunya. Pemakaian untuk produksi tidak dihitung
  measure: stock
  takes: [where, when, limit]
  asked_by: [[dead, stock], [dead, goods], [not_selling, stock], [slow_movers]]
  idle: [goods, stock, dead, not_selling, or_not]
  words: { en: [around, too? long, at all, more than], id: [lama|cuma|hanya, lebih dari] }

fading_customers:
  label: { en: fading customers, id: pelanggan yang meredup }
  method: *rhythm_method
  measure: sales
  takes: [where, limit]
  asked_by: [[customers, fading], [customers, declining, ordering]]
  idle: *parties

supply_chain:
  label: { en: revenue by the vendor of the goods, id: pendapatan menurut pemasok barangnya }
  method:
    en: Each product's revenue, shared among its vendors by the quantity purchased from each in the same period
    id: Pendapatan tiap produk, dibagi ke para pemasoknya menurut jumlah yang dibeli dari masing-masing pada periode yang sama
  measure: purchases
  takes: [where, when]
  asked_by: [[chain], [vendors, earning], [vendors, goods, selling]]
  idle: [goods, vendors, earning, or_not]
  words: { en: [whose|most|biggest|top|behind|flow|supply|supplies|come|comes|important|best|single, how much, break down?, down], id: [terbesar|paling|banyak|besar|tertinggi|alur|asal|berasal|terlalu] }
  yields: true

why_change:
  label: { en: "what changed {x}", id: "penyebab perubahan {x}" }
  method:
    en: The largest changes either way, and all others as one, which add up to the whole. It shows where the change is, and not its cause
    id: Perubahan terbesar ke kedua arah, dan sisanya digabung, yang jumlahnya sama dengan selisih seluruhnya. Ini menunjukkan letak perubahan, bukan sebabnya
  measure: sales
  takes: [measure, where, when, versus]
  asked_by: [[why]]
  idle: [moved]
  words: { en: [than before|usual] }

briefing:
  label: { en: briefing, id: ringkasan }
  method:
    en: What your Odoo rights cover. A running month is held against as many days of the one before
    id: Sesuai hak akses Odoo Anda. Bulan berjalan dibandingkan dengan jumlah hari yang sama pada bulan sebelumnya
  measure: sales
  asked_by: [[briefing], [state_of, the_business]]
  idle: [the_business, state_of, or_not, at_present]
  words: { en: [short|brief|general|performance|whole], id: [singkat|umum|secara|aman|sehat] }
  lines:
    - label: { en: sales this month, id: penjualan bulan ini }
      query: { of: orders, measures: [sales], when: this_month }
      compared: true
    - label: { en: sales last month, id: penjualan bulan lalu }
      query: { of: orders, measures: [sales], when: last_month }
      compared: true
    - label: { en: overdue invoices, id: faktur lewat jatuh tempo }
      query: { of: invoices, measures: [receivables], where: [{ is: overdue }] }
      only_for: &accounting [account.group_account_invoice, account.group_account_readonly]
    - label: { en: revenue last month, id: pendapatan bulan lalu }
      query: { of: invoices, measures: [revenue], when: last_month }
      compared: true
      only_for: *accounting
    - label: { en: payables, id: utang usaha }
      query: { of: bills, measures: [payables] }
      only_for: *accounting
    - label: { en: cash and bank, id: kas dan bank }
      query: { of: cash_entries, measures: [cash] }
      only_for: *accounting
      unless_zero: true
    - label: { en: open quotations, id: penawaran terbuka }
      query: { of: quotations, measures: ["sum:untaxed"] }
    - label: { en: pipeline, id: pipeline }
      query: { of: opportunities, measures: [pipeline] }
    - label: { en: late deliveries, id: pengiriman terlambat }
      query: { of: deliveries, measures: [count], where: [{ is: late_transfer }] }
    - label: { en: products out of stock, id: produk yang stoknya habis }
      query: { of: products, measures: [count], where: [{ is: out_of_stock }] }
      only_for: [stock.group_stock_user]
    - label: { en: open requests for quotation, id: permintaan penawaran terbuka }
      query: { of: rfqs, measures: [count] }
    - label: { en: leave requests waiting, id: pengajuan cuti yang menunggu }
      query: { of: leave, measures: [count], where: [{ is: waiting_leave }] }
    - label: { en: expenses waiting, id: klaim biaya yang menunggu }
      query: { of: expenses, measures: [count], where: [{ is: waiting_expense }] }
    - label: { en: your overdue tasks, id: tugas Anda yang terlambat }
      query: { of: tasks, measures: [count], where: [{ is: overdue_task }, { field: assignee, equals: "@me" }] }
      unless_zero: true
    - label: { en: your days of leave left, id: sisa hari cuti Anda }
      query: { of: leave, measures: [leave_balance], where: [{ field: employee, equals: "@me" }] }
      unless_zero: true
