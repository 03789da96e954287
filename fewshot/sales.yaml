- ask: sales by month in 2025
  query: { of: orders, measures: [sales], by: [month], when: "2025" }
- ask: 3 pelanggan terbesar kuartal ini
  query: { of: orders, measures: [sales], by: [customer], when: this_quarter, order: { by: sales, descending: true }, limit: 3 }
- ask: my orders over 5 million this week
  query: { of: orders, where: [{ field: salesperson, equals: "@me" }, { field: untaxed, above: 5000000 }], when: this_week }
- ask: average order value per team
  query: { of: orders, measures: ["avg:sales"], by: [team] }
- ask: penjualan minggu ini dibanding minggu lalu
  query: { of: orders, measures: [sales], when: this_week, versus: last_week }
- ask: customers with no order in the last 90 days
  query: { of: customers, where: [{ not: { field: customer, in: { of: orders, when: last_90_days } } }] }
- ask: products with sales above 20 million
  query: { of: orders, measures: [sales], by: [product], having: [{ measure: sales, is: above, value: 20000000 }] }
