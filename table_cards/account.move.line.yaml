model: account.move.line
area: finance
company: company_id
sight: { all: [account.group_account_invoice, account.group_account_readonly] }
fields:
  journal_item: id
  entry_date: date
  account: account_id
  balance: balance
  status: parent_state
  account_type: account_id.account_type|account_id.internal_type
writes:
  fields:
    product: product_id
    quantity: quantity
    unit: product_uom_id
    unit_price: price_unit
    discount: discount
    taxes: tax_ids
    untaxed: price_subtotal
