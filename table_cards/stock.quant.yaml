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
  unit: product_id.product_tmpl_id.uom_id
  category: product_id.product_tmpl_id.categ_id
  warehouse: location_id.warehouse_id
  location_type: location_id.usage
shown:
  unit: product_uom_id|uom_id
unused:
  location_type: [supplier, view, customer, inventory, production, transit]
