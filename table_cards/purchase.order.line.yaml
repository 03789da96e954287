# Used only by actions.
model: purchase.order.line
fields: {}
writes:
  fields:
    product: product_id
    quantity: product_qty
    unit: product_uom_id|product_uom|uom_id
    unit_price: price_unit
    discount: discount
    taxes: tax_ids|taxes_id
    untaxed: price_subtotal
  filled: [name, product_uom_id, product_uom, uom_id, price_unit, discount, tax_ids, taxes_id, date_planned]
