model: account.move.line
area: finance
company: company_id
visibility: { all: [account.group_account_invoice, account.group_account_readonly] }
fields:
  journal_item: id
  entry_date: date
  account: account_id
  debit: debit
  credit: credit
  balance: balance
  net_credit: -balance
  journal_entry: move_id
  journal: journal_id
  partner: partner_id
  customer: partner_id
  vendor: partner_id
  description: name
  status: parent_state
  account_type: account_id.account_type|account_id.internal_type
  # Up to Odoo 15 these finer types are records, which each company may rename.
  result_type: account_id.account_type
  account_class: account_id.internal_group
  tax_name: tax_line_id
  tax_use: tax_line_id.type_tax_use
values:
  account_type:
    cash: [asset_cash|liquidity]
    receivable: [asset_receivable|receivable]
    payable: [liability_payable|payable]
unused:
  status: [draft, cancel]
  account_class: ["off", off_balance]
  tax_use: [none]
  account_type:
    [other, asset_current, asset_non_current, asset_prepayments, asset_fixed, liability_credit_card, liability_current,
     liability_non_current, equity, equity_unaffected, income, income_other, expense, expense_other, expense_depreciation,
     expense_direct_cost, off_balance]
  result_type:
    [asset_cash, asset_receivable, asset_current, asset_non_current, asset_prepayments, asset_fixed, liability_payable,
     liability_credit_card, liability_current, liability_non_current, equity, equity_unaffected, income, expense,
     expense_other, expense_depreciation, off_balance]
writes:
  fields:
    product: product_id
    quantity: quantity
    unit: product_uom_id
    unit_price: price_unit
    discount: discount
    taxes: tax_ids
    untaxed: price_subtotal
