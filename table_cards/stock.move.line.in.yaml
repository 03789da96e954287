# Stock coming into a location. From Odoo 17, where a move keeps the quantity that was asked for.
model: stock.move.line
name: move_lines_in
company: company_id
fields:
  stock_move: id
  move_date: date
  reference: move_id.reference
  product: product_id
  category: product_id.product_tmpl_id.categ_id
  quantity: quantity_product_uom
  quantity_change: quantity_product_uom
  unit: product_id.product_tmpl_id.uom_id
  location: location_dest_id
  warehouse: location_dest_id.warehouse_id
  location_type: location_dest_id.usage
  status: state
unused:
  location_type: [supplier, view, customer, inventory, production, transit]
  status: [draft, waiting, confirmed, partially_available, assigned, cancel]
