model: product.product
area: sales
company: company_id
shared: true
fields:
  product: id
  product_template: product_tmpl_id
  category: categ_id
  price: list_price
  code: default_code
  cost: standard_price
  name: name
  active: active
  sellable: sale_ok
  purchasable: purchase_ok
  expensable: can_be_expensed
  product_type: is_storable|type
  on_hand: qty_available
unused:
  product_type: [consu, service, combo]
