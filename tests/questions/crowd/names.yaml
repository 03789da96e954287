# Names among the 100,000 customers and 50,000 products of dev/crowd.sql. Model-written.
- ask: sales to Toko Maju Jaya
  sql: select sum(untaxed) from sale where status = 'confirmed' and customer = 'Toko Maju Jaya'
- ask: omzet kedai senja tahun lalu
  sql: select sum(untaxed) from revenue where customer = 'Kedai Senja' and during(day, 'year', -1)
- ask: sales to cafe senorita
  sql: select sum(untaxed) from sale where status = 'confirmed' and customer = 'Café Señorita'
- ask: how many orders has Top Sales Mart placed
  sql: select count(*) from sale where status = 'confirmed' and customer = 'Top Sales Mart'
- ask: penjualan ke UD Tutup Usaha
  sql: select sum(untaxed) from sale where status = 'confirmed' and customer = 'UD Tutup Usaha'
- ask: city of Hotel Berkah Cabang 99988
  sql: select city from res_partner where name = 'Hotel Berkah Cabang 99988'
- ask: sales to Maju Jaya
  kind: clarify
- ask: sales to Hotel Cendanna
  kind: clarify
- ask: stock of French Press
  sql: select sum(quantity) from stock_quant q join product_product p on p.id = q.product_id where p.default_code = 'EQU-03'
- ask: price of X-49999
  sql: select list_price from product_template where default_code = 'X-49999'
- ask: harga arabica
  kind: clarify
- ask: how many customers do we have
  sql: select count(*) from customer
