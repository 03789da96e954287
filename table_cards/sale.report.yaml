model: sale.report
area: sales
lines: true
company: company_id
visibility: { all: [sales_team.group_sale_salesman_all_leads], own: salesperson }
fields:
  order: name
  order_date: date
  customer: commercial_partner_id
  partner: commercial_partner_id
  product: product_id
  quantity: product_uom_qty
  unit: product_uom_id|product_uom
  product_template: product_tmpl_id
  delivered: qty_delivered
  invoiced: untaxed_amount_invoiced
  discount: discount
  is_service: product_id.type
  untaxed: price_subtotal
  total: price_total
  status: state
  salesperson: user_id
  team: team_id
  category: categ_id
  city: commercial_partner_id.city
  country: commercial_partner_id.country_id
  invoice_status: invoice_status|order_id.invoice_status
  currency: pricelist_id.currency_id
  row: id
  order_link: order_id
values:
  is_service: { "true": [service, combo] }
unused:
  is_service: [consu, product]
  status: [paid, invoiced, pos_draft, pos_done]
  invoice_status: [upselling, no]
