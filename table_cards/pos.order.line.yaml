model: pos.order.line
lines: true
company: company_id
fields:
  till_order: order_id.name
  order_date: order_id.date_order
  invoice_date: order_id.date_order
  customer: order_id.partner_id.commercial_partner_id
  partner: order_id.partner_id.commercial_partner_id
  product: product_id
  category: product_id.product_tmpl_id.categ_id
  quantity: qty
  unit: product_id.product_tmpl_id.uom_id
  unit_price: price_unit
  untaxed: price_subtotal
  total: price_subtotal_incl
  exchange_rate: order_id.currency_rate
  salesperson: order_id.user_id
  team: order_id.crm_team_id
  city: order_id.partner_id.commercial_partner_id.city
  country: order_id.partner_id.commercial_partner_id.country_id
  currency: order_id.pricelist_id.currency_id
  till_status: order_id.state
  invoice: order_id.account_move
  settles: sale_order_line_id
values:
  till_status: { made: [paid, done, invoiced] }
unused:
  till_status: [draft, cancel]
# Amounts are in the till's own currency, and Odoo 19 stores those of a refund with the opposite sign.
corrected:
  sign: [quantity, unit_price]
  rate: exchange_rate
  where:
    - any:
        - { field: exchange_rate, above: 0, below: 1 }
        - { field: exchange_rate, above: 1 }
        - { all: [{ field: quantity, below: 0 }, { field: unit_price, above: 0 }, { field: untaxed, above: 0 }] }
        - { all: [{ field: quantity, below: 0 }, { field: unit_price, below: 0 }, { field: untaxed, below: 0 }] }
        - { all: [{ field: quantity, above: 0 }, { field: unit_price, below: 0 }, { field: untaxed, above: 0 }] }
