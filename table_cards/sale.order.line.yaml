# Used only by actions.
model: sale.order.line
fields: {}
writes:
  fields:
    product: product_id
    quantity: product_uom_qty
    unit: product_uom_id|product_uom
    unit_price: price_unit
    discount: discount
    taxes: tax_ids|tax_id
    untaxed: price_subtotal
    # Without the Inventory app there are no moves, and nothing is delivered.
    product_type: product_id.type if move_ids
  filled: [name, product_uom_id, product_uom, price_unit, discount, tax_ids, tax_id]
