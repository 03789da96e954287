# With Point of Sale, the sales report holds the till's lines too, but for those that settle a sales order.
model: sale.report
name: till_report
lines: true
company: company_id
visibility: { all: [sales_team.group_sale_salesman_all_leads], own: salesperson }
fields:
  till_order: name
  order_date: date
  invoice_date: date
  customer: commercial_partner_id
  partner: commercial_partner_id
  product: product_id
  product_template: product_tmpl_id
  category: categ_id
  quantity: product_uom_qty
  unit: product_uom_id|product_uom
  untaxed: price_subtotal
  total: price_total
  salesperson: user_id
  team: team_id
  city: commercial_partner_id.city
  country: commercial_partner_id.country_id
  currency: pricelist_id.currency_id
  till_status: state
  invoiced_at_till: qty_invoiced
  row: id
values:
  till_status: { made: [paid, invoiced, pos_done] }
unused:
  till_status: [draft, sent, done, cancel, pos_draft]
