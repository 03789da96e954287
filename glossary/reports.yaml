# Each is asked for by its words, or as the one measure of a Query, and takes the question's conditions and period.

reports:
  profit_and_loss:
    label: { en: profit and loss, id: laba rugi }
    means: { en: posted journal items on income and expense accounts, id: baris jurnal terposting pada akun pendapatan dan beban }
    words: { en: [profit and|& loss statement|report?, P & L, pnl, income statement], id: [laporan? laba rugi, laporan? rugi laba] }
    as_lines: true
    query:
      of: journal_items
      measures: [operating_income, cost_of_sales, gross_result, other_income, overheads, income, costs, profit]
      when: fiscal_year_to_date
    detail: [operating_income, cost_of_sales, gross_result, other_income, overheads]
  balance_sheet:
    label: { en: balance sheet, id: neraca }
    means: { en: the balances of posted journal items, id: saldo baris jurnal yang terposting }
    words: { en: [balance sheet, statement of financial position], id: [neraca, laporan posisi keuangan] }
    as_lines: true
    query:
      of: journal_items
      measures: [cash, booked_receivables, other_assets, booked_payables, other_liabilities, capital, earnings, assets, liabilities, equity]
  trial_balance:
    label: { en: trial balance, id: neraca saldo }
    means: { en: "posted journal items, with debit balances above zero", id: "baris jurnal terposting, dengan saldo debit bernilai positif" }
    note:
      en: income and expense accounts open with all their earlier years
      id: saldo awal akun pendapatan dan beban mencakup semua tahun sebelumnya
    words: { en: [trial balance], id: [neraca saldo|percobaan] }
    closes: true
    query:
      of: journal_items
      measures: [opening_balance, sum:debit, sum:credit, account_balance]
      by: [account]
      order: { by: account }
      when: fiscal_year_to_date
  account_ledger:
    label: { en: ledger, id: buku besar }
    means: { en: "posted journal items, with a debit balance above zero", id: "baris jurnal terposting, dengan saldo debit bernilai positif" }
    words: { en: [general|account? ledger], id: [buku besar] }
    needs: [account]
    balance: account_balance
    query: { of: journal_items, measures: [sum:debit, sum:credit], by: [day, journal_entry, partner] }
  partner_statement:
    label: { en: statement, id: kartu piutang dan utang }
    means:
      en: "posted entries on receivable and payable accounts, with what they owe us above zero"
      id: "jurnal terposting pada akun piutang dan utang, dengan utang mereka kepada kita bernilai positif"
    words: { en: [account|customer|vendor|supplier|partner? statement, statement of account, partner ledger], id: [kartu piutang|utang] }
    needs: [customer, vendor]
    balance: partner_balance
    query: { of: partner_items, measures: [sum:debit, sum:credit], by: [day, journal_entry] }
  cash_and_bank:
    label: { en: cash and bank report, id: laporan kas dan bank }
    means: { en: "cash and bank accounts, with money in as debit and money out as credit", id: "akun kas dan bank, dengan uang masuk sebagai debit dan uang keluar sebagai kredit" }
    words: { en: [cash and? bank? report|summary|movements, cash book, bank balance|balances], id: [laporan|mutasi kas dan? bank?] }
    closes: true
    query:
      of: cash_entries
      measures: [opening_cash, sum:debit, sum:credit, cash]
      by: [account]
      order: { by: account }
      when: month_to_date
  tax_summary:
    label: { en: tax summary, id: ringkasan pajak }
    means: { en: posted journal items of sales and purchase taxes, id: baris jurnal terposting untuk pajak penjualan dan pembelian }
    note: { en: this is no tax return, id: ini bukan SPT }
    words: { en: [tax|vat summary|report], id: [ringkasan|laporan|rekap pajak|ppn] }
    query: { of: journal_items, measures: [net_tax, tax_collected, tax_paid], by: [tax_use, tax_name], when: last_month }
  aged_receivables:
    label: { en: aged receivables, id: umur piutang per pelanggan }
    means: { en: what is due from each customer by the age of each instalment, id: piutang tiap pelanggan menurut umur tiap cicilan }
    note: &unmatched
      en: payments not yet matched to an invoice are left out
      id: pembayaran yang belum dicocokkan ke faktur tidak dihitung
    words: { en: [aged debtors] }
    query: { of: invoices, measures: [receivables], by: [customer, days_overdue] }
  aged_payables:
    label: { en: aged payables, id: umur utang per vendor }
    means: { en: what is due to each vendor by the age of each instalment, id: utang ke tiap vendor menurut umur tiap cicilan }
    note: *unmatched
    words: { en: [aged creditors] }
    query: { of: bills, measures: [payables], by: [vendor, days_overdue] }
  analytic_report:
    label: { en: analytic accounts, id: laporan akun analitik }
    means: { en: analytic items under each plan that they belong to, id: baris analitik pada tiap rencana yang memuatnya }
    words: { en: [analytic accounts? report|summary], id: [laporan akun? analitik] }
    query: { of: analytic_items, measures: [analytic_balance, analytic_income, analytic_costs], by: [analytic_account] }
  order_fulfilment:
    label: { en: order fulfilment, id: pemenuhan pesanan }
    means: { en: goods on sales orders that are not yet all delivered, id: barang pada pesanan penjualan yang belum terkirim semua }
    words: { en: [order? fulfilment|fulfillment report|status?, order backlog], id: [pemenuhan pesanan|order] }
    query:
      of: orders
      measures: [left_to_deliver, sum:quantity, sum:delivered]
      by: [order, customer, variant]
      where: [{ field: is_service, equals: false }, { is: awaiting_delivery }]
      having: [{ measure: left_to_deliver, is: above, value: 0 }]
      order: { by: order }
  late_deliveries:
    label: { en: late deliveries, id: pengiriman yang terlambat }
    means: { en: deliveries to customers that are not done and were scheduled before today, id: pengiriman ke pelanggan yang belum selesai dan dijadwalkan sebelum hari ini }
    words: { en: [late deliveries report], id: [laporan pengiriman terlambat] }
    query: { of: deliveries, where: [{ is: late_transfer }], order: { by: scheduled_date } }
  stock_by_warehouse:
    label: { en: stock by warehouse, id: stok per gudang }
    means: { en: "stock in internal locations, with each warehouse's sub-locations", id: "stok di lokasi internal, termasuk sublokasi tiap gudang" }
    words: { en: [warehouse|stock report], id: [laporan stok] }
    query: { of: stock_records, measures: [stock], by: [warehouse, product], order: { by: warehouse } }
  stock_card:
    label: { en: stock card, id: kartu stok }
    means: { en: done moves into and out of internal locations, id: perpindahan selesai ke dan dari lokasi internal }
    words: { en: [stock|bin card, stock ledger|history|movements], id: [kartu|mutasi stok] }
    needs: [product, variant]
    balance: stock
    query: { of: stock_in, measures: [quantity_in, quantity_out], by: [day, reference] }
