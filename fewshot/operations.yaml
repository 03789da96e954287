- ask: pembelian per produk tahun ini
  query: { of: purchase_orders, measures: [purchases], by: [product], when: this_year }
- ask: stock by category
  query: { of: stock_records, measures: [stock], by: [category] }
- ask: deals won this month
  query: { of: opportunities, where: [{ is: won }], when: this_month, show: [customer, stage, closed_date] }
- ask: my overdue tasks
  query: { of: tasks, where: [{ field: assignee, equals: "@me" }, { is: overdue_task }] }
