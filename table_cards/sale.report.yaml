model: sale.report
area: sales
lines: true
company: company_id
sight: { all: [sales_team.group_sale_salesman_all_leads], own: salesperson }
fields:
  order: name
  order_date: date
  customer: commercial_partner_id
  product: product_id
  quantity: product_uom_qty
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
unused:
  invoice_status: [upselling, no]
