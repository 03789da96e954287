- ask: omzet per pelanggan bulan ini
  query: { of: invoices, measures: [revenue], by: [customer], when: this_month }
- ask: revenue including tax in Q1 2025
  query: { of: invoices, measures: [revenue], with: [tax], when: 2025-Q1 }
- ask: receivables ageing
  query: { of: invoices, measures: [receivables], by: [days_overdue] }
- ask: invoices more than 30 days overdue
  query:
    of: invoices
    where: [{ field: days_overdue, above: 30 }, { is: overdue }]
    show: [invoice_date, customer, days_overdue]
- ask: how many bills fall due next month
  query: { of: bills, measures: [count], where: [{ is: falling_due }], when: next_month }
- ask: what percentage of invoices are unpaid
  query: { of: invoices, measures: [count], part: [{ is: unpaid }] }
