area:
  id: finance
  label: { en: invoices and payments, id: faktur dan pembayaran }
  starters:
    en: [Revenue last month, Which customers owe us the most?, Overdue invoices]
    id: [Omzet bulan lalu, Piutang per pelanggan, Faktur yang lewat jatuh tempo]

subjects:
  invoices:
    label: { en: customer invoices, id: faktur pelanggan }
    means: { en: "customer invoices, without credit notes", id: "faktur pelanggan, tanpa nota kredit" }
    sources:
      - table: account.move
        visibility: &own_invoices
          all: [account.group_account_invoice, account.group_account_readonly, sales_team.group_sale_salesman_all_leads]
          own: salesperson
      - table: account.invoice.report
      - { table: instalments, visibility: *own_invoices, splits: [due_date], where: [&trade { field: account_type, equals: trade }] }
      - table: debit_matches
        splits: &payments [payment_date, amount_paid]
        where: [*trade, &by_a_payment { field: settled_by, equals: entry }]
    where: [{ field: document_type, equals: out_invoice }]
    default: [posted]
    lacks: [vendor, bill, credit_note]
    key: invoice
    date: invoice_date
    party: customer
    who: [customer]
    mine: salesperson
    value: sum:total
    verb_value: revenue
    quantity: quantity_invoiced
    list: [invoice, invoice_date, customer, due_date, total, amount_due]
    words:
      en: [invoice, customer|sales|client invoice, invoice number]
      id: [faktur, invoice, tagihan, faktur|invoice|tagihan pelanggan|customer|penjualan|klien, nomor faktur|invoice]
    verbs:
      en: [issue, issued, raise, raised, sent out?, we send out?]
      id: [terbit, diterbitkan, terbitkan, menerbitkan, keluar, dikeluarkan, keluarkan]
  credit_notes:
    label: { en: credit notes, id: nota kredit }
    means: { en: credit notes to customers, id: nota kredit untuk pelanggan }
    sources: [{ table: account.move, visibility: *own_invoices }, { table: account.invoice.report }]
    where: [{ field: document_type, equals: out_refund }]
    default: [posted]
    negate: true
    lacks: [vendor, bill, invoice]
    key: credit_note
    date: invoice_date
    party: customer
    mine: salesperson
    value: sum:untaxed
    list: [credit_note, invoice_date, customer, total, amount_due]
    words:
      en: [credit note|memo, refund, customer refund, customer credit note]
      id: [nota kredit|retur, credit note, refund, retur, retur penjualan, CN]
    verbs:
      en: [issue, issued, raise, raised, refunded, given, give, gave]
      id: [terbit, diterbitkan, terbitkan, keluar, dikeluarkan]
  bills:
    label: { en: vendor bills, id: tagihan vendor }
    means: { en: "vendor bills, without credit notes", id: "tagihan vendor, tanpa nota kredit" }
    sources:
      - table: account.move
        visibility: &all_bills { all: [account.group_account_invoice, account.group_account_readonly, purchase.group_purchase_user] }
      - table: account.invoice.report
      - { table: instalments, visibility: *all_bills, splits: [due_date], where: [*trade] }
      - { table: credit_matches, splits: *payments, where: [*trade, *by_a_payment] }
    where: [{ field: document_type, equals: in_invoice }]
    default: [posted]
    negate: true
    lacks: [customer, invoice, credit_note, salesperson, team, margin]
    key: bill
    date: invoice_date
    party: vendor
    value: sum:total
    verb_value: sum:untaxed
    list: [bill, invoice_date, vendor, due_date, total, amount_due]
    words:
      en: [bill, vendor|supplier|purchase bill|invoice]
      id: [tagihan, bill, tagihan|faktur|invoice|bill vendor|supplier|pemasok|pembelian]
    verbs:
      en: [receive, received, were|was|are we billed|invoiced|charged, we were|got billed|invoiced|charged]
      id: [masuk, diterima, terima]
    their_verbs: { en: [invoice|invoiced|bill|billed|charge|charged us], id: [menagih|nagih|tagih ke? kita|kami] }
  vendor_credit_notes:
    label: { en: vendor credit notes, id: nota kredit vendor }
    means: { en: credit notes from vendors, id: nota kredit dari vendor }
    sources: [{ table: account.move, visibility: *all_bills }, { table: account.invoice.report }]
    where: [{ field: document_type, equals: in_refund }]
    default: [posted]
    lacks: [customer, invoice, bill, salesperson, team, margin]
    key: credit_note
    date: invoice_date
    party: vendor
    value: sum:untaxed
    list: [credit_note, invoice_date, vendor, total, amount_due]
    words: { en: [vendor|supplier credit note|memo, vendor|supplier refund], id: [nota kredit vendor|pemasok|supplier, retur pembelian] }
  # These three tell what changed the amounts due, and when.
  instalments: &changes_to_what_is_due
    internal: true
    label: { en: instalments, id: cicilan }
    means: { en: what documents make due, id: nilai yang ditagihkan oleh dokumen }
    sources: [{ table: instalments, where: [*trade] }]
    lacks: [amount_due, payment_status]
    key: invoice
    date: entry_date
    list: [invoice, entry_date, balance]
  debit_matches:
    <<: *changes_to_what_is_due
    label: { en: payments of invoices, id: pelunasan faktur }
    means: { en: what was matched to debits, id: yang dicocokkan ke debit }
    sources: [{ table: debit_matches, where: [*trade] }]
  credit_matches:
    <<: *changes_to_what_is_due
    label: { en: payments of bills, id: pelunasan tagihan }
    means: { en: what was matched to credits, id: yang dicocokkan ke kredit }
    sources: [{ table: credit_matches, where: [*trade] }]
  customer_payments:
    label: { en: payments from customers, id: pembayaran dari pelanggan }
    means: { en: payments recorded from customers, id: pembayaran yang dicatat dari pelanggan }
    sources: [{ table: account.payment }]
    where:
      - { field: direction, equals: inbound }
      - { field: party_type, equals: customer }
      - &made { field: status, equals: made }
    where_present: &no_transfer [{ field: own_transfer, equals: false }]
    fallback: own_currency
    lacks: [vendor]
    key: payment
    date: payment_date
    party: customer
    value: sum:amount_paid
    list: [payment, payment_date, customer, own_total]
    words:
      en: [customer|incoming payment, payment|payments received, collection]
      id: [pembayaran pelanggan|customer|masuk|diterima, penerimaan pembayaran]
    verbs:
      en: [collect, collected, cash|money collected|received, cash|money that? has? came|come|comes|coming in]
      id: [berapa? uang|duit|dana yang? masuk|diterima]
    their_verbs: { en: [pay|pays|paid us], id: [bayar|membayar|transfer ke|kepada? kita|kami] }

  vendor_payments:
    label: { en: payments to vendors, id: pembayaran ke vendor }
    means: { en: payments recorded to vendors, id: pembayaran yang dicatat ke vendor }
    sources: [{ table: account.payment }]
    where: [{ field: direction, equals: outbound }, { field: party_type, equals: supplier }, *made]
    where_present: *no_transfer
    fallback: own_currency
    negate: true
    lacks: [customer]
    key: payment
    date: payment_date
    party: vendor
    value: sum:amount_paid
    list: [payment, payment_date, vendor, own_total]
    words:
      en: [vendor|supplier|outgoing payment]
      id: [pembayaran vendor|supplier|pemasok|keluar]
    verbs:
      en: [did|have|do we pay|paid out?, paid out]
      id: [kita|kami bayarkan, dibayarkan ke|kepada]

measures:
  revenue:
    label: { en: revenue, id: omzet }
    means: &net_of_credit_notes
      en: customer invoices and receipts minus credit notes
      id: faktur dan kuitansi pelanggan dikurangi nota kredit
    of: invoices
    where: [&with_credit_notes { field: document_type, equals: [out_invoice, out_receipt, out_refund] }]
    is: sum:untaxed
    also: &till [till_revenue, till_settlements]
    who: [salesperson, customer]
    words:
      en: [revenue, revenues, turnover, invoiced, billed, billings, sales|net|invoiced revenue, invoiced sales, we invoice|bill, top line, net of credit notes]
      id: [omzet, pendapatan, revenue, omzet|pendapatan penjualan|usaha, ditagihkan]
  net_billed:
    label: { en: billed by vendors, id: ditagihkan oleh vendor }
    means: { en: vendor bills and receipts minus credit notes, id: tagihan dan kuitansi vendor dikurangi nota kredit }
    of: bills
    where: [{ field: document_type, equals: [in_invoice, in_receipt, in_refund] }]
    is: sum:untaxed
    words: { en: [net billed], id: [tagihan neto] }
  quantity_invoiced:
    label: { en: quantity invoiced, id: jumlah difakturkan }
    means: { en: customer invoice lines minus credit notes, id: baris faktur pelanggan dikurangi nota kredit }
    of: invoices
    where: [*with_credit_notes]
    is: sum:quantity
    also: *till
  invoiced_revenue:
    label: { en: invoiced revenue, id: omzet yang difakturkan }
    means: *net_of_credit_notes
    of: invoices
    where: [*with_credit_notes]
    is: sum:untaxed
  invoiced_with_tax:
    label: { en: amount invoiced with tax, id: nilai faktur termasuk pajak }
    means: *net_of_credit_notes
    of: invoices
    where: [*with_credit_notes]
    is: sum:total
  output_tax:
    label: { en: tax invoiced, id: pajak keluaran }
    means: *net_of_credit_notes
    of: invoices
    where: [*with_credit_notes]
    is: sum:tax
    words: { en: [output tax|vat, tax|vat invoiced|charged|billed], id: [ppn|pajak keluaran] }
  receivables:
    label: { en: receivables, id: piutang }
    means: { en: what is still due on customer invoices and receipts minus open credit notes, id: sisa faktur dan kuitansi pelanggan dikurangi nota kredit yang terbuka }
    note: &unmatched
      en: payments not yet matched to an invoice are left out
      id: pembayaran yang belum dicocokkan ke faktur tidak dihitung
    of: invoices
    where: [*with_credit_notes, &still_due { not: { field: amount_due, equals: 0 } }]
    is: sum:amount_due
    balance: true
    history: &what_was_due { of: [instalments, debit_matches, credit_matches], sum: balance, "on": entry_date }
    hide_zeros: true
    listed_as: unpaid
    words:
      en: [receivables, receivable, accounts|account|trade|customer receivable|receivables, AR, owed to us, we owed, we are owed, customer debt|debts|balance|balances, to collect]
      id: [piutang, piutang usaha|dagang, sisa|saldo piutang, AR, utang pelanggan|customer]
    their_words:
      en: [owe, owes, owing, owed, debt, debts, balance, outstanding|unpaid|open balance|amount, left|remaining to pay, still? have|has|need|needs to pay us]
      id: [utang, berutang, ngutang, sisa utang|tagihan, tinggal, kurang bayar]
    highest: { en: [biggest|top|largest debtor|debtors] }
    who: [customer]
  payables:
    label: { en: payables, id: utang usaha }
    means: { en: what is still due on vendor bills and receipts minus open credit notes, id: sisa tagihan dan kuitansi vendor dikurangi nota kredit yang terbuka }
    note: *unmatched
    of: bills
    where: [{ field: document_type, equals: [in_invoice, in_receipt, in_refund] }, *still_due]
    is: sum:amount_due
    balance: true
    history: *what_was_due
    hide_zeros: true
    listed_as: unpaid
    words:
      en: [payables, payable, accounts|account|trade payable|payables, AP, owe, owed to, on the hook for?, supplier|vendor debt|debts|balance|balances]
      id: [utang, utang usaha|dagang, sisa|saldo utang, AP, tinggal, berutang, ngutang, utang supplier|vendor|pemasok]
  due_from_customers:
    label: &amount_due { en: amount due, id: sisa tagihan }
    means: { en: "customer invoices and receipts, without credit notes", id: "faktur dan kuitansi pelanggan, tanpa nota kredit" }
    of: invoices
    where: [{ field: document_type, equals: [out_invoice, out_receipt] }]
    is: sum:amount_due
  due_to_vendors:
    label: *amount_due
    means: { en: "vendor bills and receipts, without credit notes", id: "tagihan dan kuitansi vendor, tanpa nota kredit" }
    of: bills
    where: [{ field: document_type, equals: [in_invoice, in_receipt] }]
    is: sum:amount_due
  days_to_pay:
    label: { en: average days to pay, id: rata-rata hari sampai lunas }
    means: { en: days from the invoice date to the last payment of fully paid invoices, id: hari dari tanggal faktur sampai pembayaran terakhir pada faktur yang lunas }
    of: invoices
    where: [&settled { field: amount_due, equals: 0 }]
    is: avg:(payment_date - invoice_date)
    words:
      en: [average? days to pay|payment, average? days from invoice to payment, payment speed]
      id: [rata rata? lama pembayaran|pelunasan, berapa hari|lama buat|untuk|sampai? bayar|membayar|lunas]
    highest: { en: [slowest payer|payers|paying] }
    lowest: { en: [fastest|quickest payer|payers|paying] }
    who: [customer]
  days_we_take_to_pay:
    label: { en: average days to pay a bill, id: rata-rata hari sampai tagihan lunas }
    means: { en: days from the bill date to the last payment of fully paid bills, id: hari dari tanggal tagihan sampai pembayaran terakhir pada tagihan yang lunas }
    of: bills
    where: [*settled]
    is: avg:(payment_date - invoice_date)
  dso:
    label: { en: days sales outstanding, id: DSO }
    means: { en: "receivables at the end of the period, divided by what was invoiced with tax on an average day of it", id: "piutang pada akhir periode, dibagi rata-rata harian nilai faktur termasuk pajak" }
    of: invoices
    is: receivables / avg:invoiced_with_tax/day
    words: { en: [DSO, days sales outstanding, debtor days], id: [DSO] }
  gross_margin:
    label: { en: gross margin, id: laba kotor }
    means: { en: invoiced revenue minus the cost of the products invoiced, id: omzet yang difakturkan dikurangi harga pokok produk yang difakturkan }
    note: &cost_today { en: "costs are today's product costs", id: harga pokok memakai nilai hari ini }
    of: invoices
    where: [*with_credit_notes]
    is: sum:margin
    words: { en: [gross margin|profit, margin, margins], id: [laba|untung|keuntungan|margin kotor, margin, marjin] }
    highest: { en: [most profitable], id: [paling menguntungkan|untung] }
    lowest: { en: [least profitable] }
  margin_percent:
    label: { en: gross margin percentage, id: persentase laba kotor }
    means: { en: gross margin as a share of revenue, id: laba kotor sebagai persentase omzet }
    note: *cost_today
    of: invoices
    is: percent(gross_margin, invoiced_revenue)
    words:
      en: [gross? margin percentage|percent|%|ratio|rate]
      id: [persentase|persen margin|marjin kotor?, persentase|persen laba kotor]

filters:
  posted:
    label: { en: posted, id: terposting }
    of: &documents [invoices, credit_notes, bills, vendor_credit_notes]
    where: [{ field: status, equals: posted }]
    opposite: draft
    words: { en: [posted, validated], id: [diposting, terposting, posting, posted, divalidasi] }
  draft:
    label: { en: draft, id: draf }
    of: *documents
    where: [{ field: status, equals: draft }]
    words: { en: [draft, unposted], id: [draf, draft] }
  cancelled:
    label: { en: cancelled, id: dibatalkan }
    of: *documents
    where: [{ field: status, equals: cancel }]
    words: { en: [cancelled, canceled, voided], id: [dibatalkan, batal, dibatalin, dicancel, cancel, di cancel|batalkan] }
  unpaid:
    label: { en: unpaid or part paid, id: belum lunas }
    of: *documents
    where: [*still_due]
    opposite: paid
    implies: [invoices, bills]
    we_do: [bills]
    value: sum:amount_due
    values: &amounts_due { invoices: due_from_customers, bills: due_to_vendors }
    words:
      en: [unpaid, open, outstanding, unsettled, awaiting payment, waiting for payment, to be paid, need|have to pay, not|havent|hasnt|didnt yet? paid|pay]
      id: [outstanding, terbuka, open, harus|perlu dibayar|bayar, belum tertagih, belum bayar|membayar|melunasi|lunas|dibayar]
  paid:
    label: { en: fully paid, id: lunas }
    of: *documents
    where: [*settled]
    opposite: unpaid
    we_do: [bills]
    event: true
    words:
      en: [paid, settled, fully paid|settled, paid in full, paid off]
      id: [lunas, dibayar, terbayar, dilunasi, bayar, membayar, lunasi, melunasi, dibayar lunas|penuh, dibayarkan]
  part_paid:
    label: { en: partly paid, id: dibayar sebagian }
    of: [invoices, bills]
    where: [{ field: payment_status, equals: partial }]
    words:
      en: [partly|partially|part|half paid, paid partly|partially, partial payment|payments, paid in part]
      id: [baru? dibayar|bayar|terbayar|lunas sebagian|separuh|setengah, dicicil, parsial, partial]
  paid_on_time:
    label: { en: fully paid by the due date, id: lunas paling lambat pada jatuh tempo }
    of: [invoices, bills]
    where: [*settled, { field: payment_date, at_most: due_date }]
    opposite: paid_late
    event: true
    words: { en: [paid on|in time, paid by the? due date, paid on or before the? due date], id: [dibayar|lunas tepat waktu] }
  paid_late:
    label: { en: fully paid after the due date, id: lunas setelah jatuh tempo }
    of: [invoices, bills]
    where: [*settled, { field: payment_date, above: due_date }]
    opposite: paid_on_time
    event: true
    words: { en: [paid late], id: [dibayar|lunas terlambat|telat] }
  overdue:
    label: { en: overdue, id: lewat jatuh tempo }
    of: [invoices, bills]
    where: [*still_due, { field: due_date, during: ..yesterday }]
    implies: [invoices, bills]
    values: *amounts_due
    days: days_overdue
    we_do: [bills]
    event: true
    opposite: not_yet_due
    words:
      en: [overdue, past due, past the|their|its? due date, late, in arrears, arrears, delinquent, behind on payment|payments, late paying]
      id:
        - lewat|melewati|melebihi|lewatin tanggal? jatuh? tempo
        - sudah|telah jatuh tempo
        - telat|terlambat bayar|dibayar|membayar?
        - nunggak|menunggak|tertunggak|tunggakan|overdue
  not_yet_due:
    label: { en: not yet overdue, id: belum lewat jatuh tempo }
    of: [invoices, bills]
    where: [*still_due, { field: due_date, during: today.. }]
    opposite: overdue
    values: *amounts_due
    words: { en: [not yet? due], id: [belum jatuh tempo] }
  falling_due:
    label: { en: still to be paid, id: masih harus dibayar }
    of: [invoices, bills]
    where: [*still_due]
    date: due_date
    undated: overdue
    values: *amounts_due
    words:
      en: [due, fall|falls|falling|come|comes|coming|become due]
      id: [jatuh tempo]

fields:
  invoice:
    label: { en: invoice, id: faktur }
    kind: record
    names: { table: account.move, read: [name], search: true, whole: true, where: [{ field: document_type, equals: out_invoice }] }
  credit_note:
    label: { en: credit note, id: nota kredit }
    kind: record
    names: { table: account.move, read: [name], search: true, whole: true, where: [{ field: document_type, equals: out_refund }] }
  bill:
    label: { en: bill, id: tagihan }
    kind: record
    names: { table: account.move, read: [name], search: true, whole: true, where: [{ field: document_type, equals: in_invoice }] }
  invoice_date:
    label: { en: invoice date, id: tanggal faktur }
    kind: date
    words: { en: [invoice|bill date, date], id: [tanggal faktur|invoice|tagihan, tanggal] }
  due_date:
    label: { en: due date, id: tanggal jatuh tempo }
    kind: date
    ahead: true
    words: { en: [due date], id: [tanggal jatuh tempo] }
  days_overdue:
    label: { en: days overdue, id: hari terlambat }
    kind: number
    per_record: true
    days_since: due_date
    buckets: [0, 30, 60, 90]
    words: { en: [ageing|aging bucket|report|analysis?, aged, age], id: [umur, aging, usia] }
  amount_due:
    label: { en: amount due, id: sisa tagihan }
    kind: money
    words: { en: [amount|balance due, remaining|residual amount|balance], id: [sisa tagihan|pembayaran|bayar] }
  tax:
    label: { en: tax, id: pajak }
    kind: money
    words: { en: [tax, vat], id: [pajak, ppn] }
  payment_status:
    label: { en: payment status, id: status pembayaran }
    kind: choice
    words: { en: [payment status|state], id: [status pembayaran|bayar] }
  margin: { label: { en: margin, id: margin }, kind: money }
  document_type: { label: { en: document type, id: jenis dokumen }, kind: choice }
  payment: { label: { en: payment, id: pembayaran }, kind: record }
  payment_date:
    label: { en: payment date, id: tanggal pembayaran }
    kind: date
    words: { en: [payment date], id: [tanggal pembayaran|bayar] }
  amount_paid: { label: { en: amount paid, id: nilai pembayaran }, kind: money }
  settled_by: { label: { en: settled by, id: dilunasi dengan }, kind: choice }
  own_transfer: { label: { en: transfer between own accounts, id: transfer antar rekening sendiri }, kind: flag }
  party_type: { label: { en: party, id: pihak }, kind: choice }
