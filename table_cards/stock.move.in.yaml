# Stock coming into a location. Until Odoo 16, where only a move has its quantity in the product's own unit.
model: stock.move
name: moves_in
company: company_id
fields:
  stock_move: id
  move_date: date
  reference: reference
  product: product_id
  category: product_id.product_tmpl_id.categ_id
  quantity: product_qty
  quantity_change: product_qty
  unit: product_id.product_tmpl_id.uom_id
  location: location_dest_id
  warehouse: location_dest_id.warehouse_id
  location_type: location_dest_id.usage
  status: state
unused:
  location_type: [supplier, view, customer, inventory, production, transit]
  status: [draft, waiting, confirmed, partially_available, assigned, cancel]
