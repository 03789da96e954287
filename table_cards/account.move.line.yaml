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
unused:
  status: [draft, cancel]
  account_type:
    [other, receivable, payable, asset_receivable, asset_current, asset_non_current, asset_prepayments, asset_fixed,
     liability_payable, liability_credit_card, liability_current, liability_non_current, equity, equity_unaffected,
     income, income_other, expense, expense_other, expense_depreciation, expense_direct_cost, off_balance]
writes:
  fields:
    product: product_id
    quantity: quantity
    unit: product_uom_id
    unit_price: price_unit
    discount: discount
    taxes: tax_ids
    untaxed: price_subtotal
