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
    sources: &customer_documents
      - table: account.move
        sight:
          all: [account.group_account_invoice, account.group_account_readonly, sales_team.group_sale_salesman_all_leads]
          own: salesperson
      - table: account.invoice.report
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
    sources: *customer_documents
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
        sight: { all: [account.group_account_invoice, account.group_account_readonly, purchase.group_purchase_user] }
      - table: account.invoice.report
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
  cash_entries:
    label: { en: cash and bank entries, id: jurnal kas dan bank }
    means: { en: entries on cash and bank accounts, id: jurnal pada akun kas dan bank }
    sources: [{ table: account.move.line }]
    where: [{ field: account_type, equals: [asset_cash, liquidity] }, { field: status, equals: posted }]
    key: journal_item
    date: entry_date
    list: [journal_item, entry_date, account, balance]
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
    verbs: { en: [collect, collected], id: [uang masuk] }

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

measures:
  revenue:
    label: { en: revenue, id: omzet }
    means: { en: customer invoices minus credit notes, id: faktur pelanggan dikurangi nota kredit }
    of: invoices
    where: [&with_credit_notes { field: document_type, equals: [out_invoice, out_refund] }]
    is: { just: sum:untaxed }
    who: [salesperson, customer]
    words:
      en: [revenue, revenues, turnover, invoiced, billed, billings, sales|net|invoiced revenue, invoiced sales, we invoice|bill, top line, net of credit notes]
      id: [omzet, pendapatan, revenue, omzet|pendapatan penjualan|usaha, ditagihkan]
  quantity_invoiced:
    label: { en: quantity invoiced, id: jumlah difakturkan }
    means: { en: customer invoice lines minus credit notes, id: baris faktur pelanggan dikurangi nota kredit }
    of: invoices
    where: [*with_credit_notes]
    is: { just: sum:quantity }
  output_tax:
    label: { en: tax invoiced, id: pajak keluaran }
    means: { en: customer invoices minus credit notes, id: faktur pelanggan dikurangi nota kredit }
    of: invoices
    where: [*with_credit_notes]
    is: { just: sum:tax }
    words: { en: [output tax|vat, tax|vat invoiced|charged|collected|billed], id: [ppn|pajak keluaran] }
  receivables:
    label: { en: receivables, id: piutang }
    means: { en: what is still due on customer invoices minus open credit notes, id: sisa faktur pelanggan dikurangi nota kredit yang terbuka }
    note: &unmatched
      en: payments not yet matched to an invoice are left out
      id: pembayaran yang belum dicocokkan ke faktur tidak dihitung
    of: invoices
    where: [*with_credit_notes, &still_due { not: { field: amount_due, equals: 0 } }]
    is: { just: sum:amount_due }
    balance: true
    listed_as: unpaid
    words:
      en: [receivables, receivable, accounts|account|trade|customer receivable|receivables, AR, owed to us, we owed, we are owed, customer debt|debts|balance|balances, to collect]
      id: [piutang, piutang usaha|dagang, sisa|saldo piutang, AR, utang pelanggan|customer]
    their_words:
      en: [owe, owes, owing, owed, debt, debts, balance, outstanding|unpaid|open balance|amount, left|remaining to pay]
      id: [utang, berutang, ngutang, sisa utang|tagihan, tinggal, kurang bayar]
    highest: { en: [biggest|top|largest debtor|debtors] }
    who: [customer]
  payables:
    label: { en: payables, id: utang usaha }
    means: { en: what is still due on vendor bills minus open credit notes, id: sisa tagihan vendor dikurangi nota kredit yang terbuka }
    note: *unmatched
    of: bills
    where: [{ field: document_type, equals: [in_invoice, in_refund] }, *still_due]
    is: { just: sum:amount_due }
    balance: true
    listed_as: unpaid
    words:
      en: [payables, payable, accounts|account|trade payable|payables, AP, owe, owed to, supplier|vendor debt|debts|balance|balances]
      id: [utang, utang usaha|dagang, sisa|saldo utang, AP, tinggal, berutang, ngutang, utang supplier|vendor|pemasok]
  gross_margin:
    label: { en: gross margin, id: laba kotor }
    means: { en: revenue minus the cost of the products invoiced, id: omzet dikurangi harga pokok produk yang difakturkan }
    note: &cost_today { en: "costs are today's product costs", id: harga pokok memakai nilai hari ini }
    of: invoices
    where: [*with_credit_notes]
    is: { just: sum:margin }
    words: { en: [gross margin|profit, margin, margins], id: [laba|untung|keuntungan|margin kotor, margin, marjin] }
    highest: { en: [most profitable], id: [paling menguntungkan|untung] }
    lowest: { en: [least profitable] }
  margin_percent:
    label: { en: gross margin percentage, id: persentase laba kotor }
    means: { en: gross margin as a share of revenue, id: laba kotor sebagai persentase omzet }
    note: *cost_today
    of: invoices
    is: { percent: [gross_margin, revenue] }
    words:
      en: [gross? margin percentage|percent|%|ratio|rate]
      id: [persentase|persen margin|marjin kotor?, persentase|persen laba kotor]
  cash:
    label: { en: cash and bank, id: kas dan bank }
    means: { en: the book balance of cash and bank accounts, id: saldo buku akun kas dan bank }
    note:
      en: payments that are not yet matched to a bank statement are left out
      id: pembayaran yang belum dicocokkan ke rekening koran tidak dihitung
    of: cash_entries
    is: { just: sum:balance }
    balance: true
    words:
      en: [cash|bank balance|balances|position, cash and bank balance?, cash on|in hand, cash|money in the bank, cash do we have]
      id: [saldo kas|bank|rekening, saldo? kas dan bank, posisi kas, uang kas, uang di bank, kas]

filters:
  posted:
    label: { en: posted, id: terposting }
    of: &documents [invoices, credit_notes, bills]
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
    words:
      en: [unpaid, open, outstanding, unsettled, awaiting payment, waiting for payment, to be paid, need|have to pay, not|havent|hasnt|didnt yet? paid|pay]
      id: [outstanding, terbuka, open, harus|perlu dibayar|bayar, belum tertagih, belum bayar|membayar|melunasi|lunas|dibayar]
  paid:
    label: { en: fully paid, id: lunas }
    of: *documents
    where: [{ field: amount_due, equals: 0 }]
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
  overdue:
    label: { en: overdue, id: lewat jatuh tempo }
    of: [invoices, bills]
    where: [*still_due, { field: due_date, during: ..yesterday }]
    implies: [invoices, bills]
    value: sum:amount_due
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
    value: sum:amount_due
    words: { en: [not yet? due], id: [belum jatuh tempo] }
  falling_due:
    label: { en: still to be paid, id: masih harus dibayar }
    of: [invoices, bills]
    where: [*still_due]
    date: due_date
    undated: overdue
    value: sum:amount_due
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
  journal_item: { label: { en: journal item, id: baris jurnal }, kind: record }
  entry_date: { label: { en: entry date, id: tanggal jurnal }, kind: date }
  account:
    label: { en: account, id: akun }
    kind: record
    words: { en: [account, bank account], id: [akun, rekening] }
  account_type: { label: { en: account type, id: jenis akun }, kind: choice }
  balance: { label: { en: balance, id: saldo }, kind: money }
  payment: { label: { en: payment, id: pembayaran }, kind: record }
  payment_date: { label: { en: payment date, id: tanggal pembayaran }, kind: date }
  amount_paid: { label: { en: amount paid, id: nilai pembayaran }, kind: money }
  settled_by: { label: { en: settled by, id: dilunasi dengan }, kind: choice }
  own_transfer: { label: { en: transfer between own accounts, id: transfer antar rekening sendiri }, kind: flag }
  party_type: { label: { en: party, id: pihak }, kind: choice }
