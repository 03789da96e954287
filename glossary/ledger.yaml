area:
  id: finance

subjects:
  journal_items: &journal_items
    label: { en: journal items, id: baris jurnal }
    means: &posted_items { en: posted journal items, id: baris jurnal yang terposting }
    sources: [{ table: account.move.line }]
    where: [&posted { field: status, equals: posted }]
    key: journal_item
    date: entry_date
    list: [entry_date, journal_entry, account, partner, description, debit, credit]
    words: { en: [journal item|line], id: [baris|item jurnal] }
    verbs: { en: [collect, collected] }
  cash_entries:
    <<: *journal_items
    label: { en: cash and bank entries, id: jurnal kas dan bank }
    means: { en: entries on cash and bank accounts, id: jurnal pada akun kas dan bank }
    where: [{ field: account_type, equals: cash }, *posted]
    words: {}
    verbs: {}
  partner_items:
    <<: *journal_items
    label: { en: entries on receivable and payable accounts, id: jurnal piutang dan utang }
    means: &trade_items { en: posted entries on receivable and payable accounts, id: jurnal terposting pada akun piutang dan utang }
    where: [{ field: account_type, equals: [receivable, payable] }, *posted]
    words: {}
    verbs: {}
  analytic_items:
    label: { en: analytic items, id: baris analitik }
    means: { en: "analytic items, with costs as negatives", id: "baris analitik, dengan biaya bernilai negatif" }
    sources: [{ table: account.analytic.line }]
    key: analytic_item
    date: entry_date
    list: [entry_date, analytic_item, analytic_account, partner, analytic_amount]

measures:
  income:
    label: { en: income, id: pendapatan menurut buku besar }
    means: { en: posted journal items on income accounts, id: baris jurnal terposting pada akun pendapatan }
    of: journal_items
    where: [{ field: account_class, equals: income }]
    is: sum:net_credit
    words: { en: [income], id: [penghasilan] }
  costs:
    label: { en: costs, id: beban }
    means: { en: posted journal items on expense accounts, id: baris jurnal terposting pada akun beban }
    of: journal_items
    where: [&expense { field: account_class, equals: expense }]
    is: sum:balance
    words: { en: [costs, business|company expenses|costs], id: [beban, beban|biaya usaha|perusahaan] }
    beside_a_name:
      account: { en: [pay, paid, spend, spent, cost, expense, expenses], id: [bayar, biaya, pengeluaran] }
  profit:
    label: { en: net profit, id: laba bersih }
    means: { en: "income minus costs, from posted journal items", id: "pendapatan dikurangi beban, dari baris jurnal terposting" }
    of: journal_items
    where: [&income_and_costs { field: account_class, equals: [income, expense] }]
    is: sum:net_credit
    words: { en: [net? profit, net income|result|earnings, bottom line], id: [laba|untung|keuntungan bersih, laba] }
  operating_income:
    label: { en: operating income, id: pendapatan usaha }
    means: *posted_items
    of: journal_items
    where: [{ field: account_class, equals: income }, { not: &other_income { field: result_type, equals: income_other } }]
    is: sum:net_credit
  other_income:
    label: { en: other income, id: pendapatan lain-lain }
    means: { en: posted journal items on accounts of other income, id: baris jurnal terposting pada akun pendapatan lain-lain }
    of: journal_items
    where: [*other_income]
    is: sum:net_credit
    words: { en: [other income], id: [pendapatan lain lain] }
  cost_of_sales:
    label: { en: cost of sales, id: harga pokok penjualan }
    means: { en: posted journal items on accounts of the cost of revenue, id: baris jurnal terposting pada akun harga pokok penjualan }
    of: journal_items
    where: [&direct_cost { field: result_type, equals: expense_direct_cost }]
    is: sum:balance
    words: { en: [cost of sales|revenue, cost of goods sold, COGS], id: [harga|beban pokok penjualan] }
  gross_result:
    label: { en: gross profit, id: laba kotor }
    means: { en: operating income minus the cost of sales, id: pendapatan usaha dikurangi harga pokok penjualan }
    of: journal_items
    is: operating_income - cost_of_sales
  overheads:
    label: { en: other costs, id: beban lainnya }
    means: { en: "costs, without the cost of sales", id: "beban, tanpa harga pokok penjualan" }
    of: journal_items
    where: [*expense, { not: *direct_cost }]
    is: sum:balance
    words: { en: [overheads, operating costs|expenses, opex], id: [beban|biaya operasional] }
  tax_collected:
    label: { en: tax collected, id: pajak yang dipungut }
    means: { en: posted journal items of sales taxes, id: baris jurnal terposting untuk pajak penjualan }
    of: journal_items
    where: [{ field: tax_use, equals: sale }]
    is: sum:net_credit
    words: { en: [sales? tax|vat collected, sales tax], id: [pajak|ppn yang? dipungut] }
  tax_paid:
    label: { en: tax on purchases, id: pajak masukan }
    means: { en: posted journal items of purchase taxes, id: baris jurnal terposting untuk pajak pembelian }
    of: journal_items
    where: [{ field: tax_use, equals: purchase }]
    is: sum:balance
    words: { en: [input|purchase tax|vat], id: [ppn|pajak masukan] }
  net_tax:
    label: { en: net tax, id: pajak neto }
    means: { en: sales taxes minus purchase taxes, id: pajak penjualan dikurangi pajak pembelian }
    of: journal_items
    where: [{ field: tax_use, equals: [sale, purchase] }]
    is: sum:net_credit
    words: { en: [net tax|vat], id: [pajak|ppn neto] }

  account_balance:
    label: { en: balance, id: saldo }
    means: { en: "posted journal items, debit minus credit", id: "baris jurnal terposting, debit dikurangi kredit" }
    of: journal_items
    is: sum:balance
    balance: true
    cumulative: true
    hide_zeros: true
    by: account
    words: { en: [account balance], id: [saldo akun] }
    beside_a_name: { account: { en: [balance], id: [saldo] } }
  opening_balance:
    label: &opening { en: opening balance, id: saldo awal }
    means: *posted_items
    of: journal_items
    is: account_balance - sum:balance
  partner_balance: &book_balance
    label: { en: balance, id: saldo }
    means: *trade_items
    of: partner_items
    is: sum:balance
    balance: true
    cumulative: true
    hide_zeros: true
  cash:
    <<: *book_balance
    label: { en: cash and bank, id: kas dan bank }
    means: { en: the book balance of cash and bank accounts, id: saldo buku akun kas dan bank }
    note:
      en: payments that are not yet matched to a bank statement are left out
      id: pembayaran yang belum dicocokkan ke rekening koran tidak dihitung
    of: cash_entries
    words:
      en: [cash|bank balance|balances|position, cash and bank balance?, cash on|in hand, cash|money in the bank, cash do we have, cash|money do we have in the bank]
      id: [saldo kas|bank|rekening, saldo? kas dan bank, posisi kas, uang kas, uang di bank, kas]
  opening_cash:
    label: *opening
    means: *posted_items
    of: cash_entries
    is: cash - sum:balance
  assets: &assets
    <<: *book_balance
    label: { en: total assets, id: total aset }
    means: { en: the balance of asset accounts, id: saldo akun aset }
    of: journal_items
    where: [{ field: account_class, equals: asset }]
    words: { en: [assets], id: [aset, aktiva] }
  booked_receivables:
    <<: *assets
    label: { en: receivable accounts, id: akun piutang }
    means: { en: "the balance of receivable accounts, unmatched payments included", id: "saldo akun piutang, termasuk pembayaran yang belum dicocokkan" }
    where: [{ field: account_type, equals: receivable }]
    words: {}
  other_assets:
    label: { en: other assets, id: aset lainnya }
    means: *posted_items
    of: journal_items
    is: assets - cash - booked_receivables
  liabilities: &credit_balance
    <<: *assets
    label: { en: total liabilities, id: total liabilitas }
    means: { en: the balance of liability accounts, id: saldo akun liabilitas }
    where: [{ field: account_class, equals: liability }]
    is: sum:net_credit
    words: { en: [liabilities], id: [liabilitas, kewajiban] }
  booked_payables:
    <<: *credit_balance
    label: { en: payable accounts, id: akun utang }
    means: { en: "the balance of payable accounts, unmatched payments included", id: "saldo akun utang, termasuk pembayaran yang belum dicocokkan" }
    where: [{ field: account_type, equals: payable }]
    words: {}
  other_liabilities:
    label: { en: other liabilities, id: liabilitas lainnya }
    means: *posted_items
    of: journal_items
    is: liabilities - booked_payables
  capital:
    <<: *credit_balance
    label: { en: capital and reserves, id: modal dan cadangan }
    means: { en: the balance of equity accounts, id: saldo akun ekuitas }
    where: [{ field: account_class, equals: equity }]
    words: {}
  earnings:
    <<: *credit_balance
    label: { en: earnings to date, id: laba sampai saat itu }
    means: { en: all income minus all costs up to that day, id: seluruh pendapatan dikurangi seluruh beban sampai hari itu }
    where: [*income_and_costs]
    words: {}
  equity:
    label: { en: total equity, id: total ekuitas }
    means: { en: equity accounts and all earnings up to that day, id: akun ekuitas dan seluruh laba sampai hari itu }
    of: journal_items
    is: capital + earnings
    words: { en: [equity, net assets|worth], id: [ekuitas] }

  analytic_income:
    label: { en: analytic income, id: pendapatan analitik }
    means: { en: analytic items above zero, id: baris analitik yang positif }
    of: analytic_items
    where: [{ field: analytic_amount, above: 0 }]
    is: sum:analytic_amount
  analytic_costs:
    label: { en: analytic costs, id: biaya analitik }
    means: { en: analytic items below zero, id: baris analitik yang negatif }
    of: analytic_items
    where: [{ field: analytic_amount, below: 0 }]
    is: 0 - sum:analytic_amount
  analytic_balance:
    label: { en: analytic balance, id: saldo analitik }
    means: { en: "analytic items, income minus costs", id: "baris analitik, pendapatan dikurangi biaya" }
    of: analytic_items
    is: sum:analytic_amount
    by: analytic_account
    words: { en: [analytic balance|margin|result], id: [saldo analitik] }

fields:
  journal_item: { label: { en: journal item, id: baris jurnal }, kind: record }
  journal_entry: { label: { en: journal entry, id: entri jurnal }, kind: record }
  journal: { label: { en: journal, id: jurnal }, kind: record, words: { en: [journal], id: [jurnal] } }
  entry_date: { label: { en: entry date, id: tanggal jurnal }, kind: date }
  account:
    label: { en: account, id: akun }
    kind: record
    names: { table: account.account, read: [account, name, code] }
    words: { en: [account, bank account], id: [akun, rekening] }
  account_type: { label: { en: account type, id: jenis akun }, kind: choice }
  result_type: { label: { en: type of income or cost, id: jenis pendapatan atau beban }, kind: choice }
  account_class: { label: { en: account class, id: golongan akun }, kind: choice }
  partner: { label: { en: partner, id: rekanan }, kind: record, words: { en: [partner], id: [rekanan, mitra] } }
  debit: { label: { en: debit, id: debit }, kind: money }
  credit: { label: { en: credit, id: kredit }, kind: money }
  balance: { label: { en: debit minus credit, id: debit dikurangi kredit }, kind: money }
  net_credit: { label: { en: credit minus debit, id: kredit dikurangi debit }, kind: money }
  tax_name: { label: { en: tax, id: pajak }, kind: record }
  tax_use: { label: { en: use of the tax, id: penggunaan pajak }, kind: choice }
  analytic_item: { label: { en: analytic item, id: baris analitik }, kind: record }
  analytic_account:
    label: { en: analytic account, id: akun analitik }
    kind: record
    names: { table: account.analytic.account, read: [name] }
    words: { en: [analytic account, cost centre|center], id: [akun analitik] }
  analytic_amount: { label: { en: analytic amount, id: nilai analitik }, kind: money }
