model: stock.quant
area: inventory
company: company_id
fields:
  stock_record: id
  product: product_id
  location: location_id
  quantity: quantity
  reserved: reserved_quantity
  valuation: value
  category: product_id.categ_id
  location_type: location_id.usage
unused:
  location_type: [supplier, view, customer, inventory, production, transit]
