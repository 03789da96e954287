model: account.payment
area: finance
company: company_id
visibility: { all: [account.group_account_invoice, account.group_account_readonly] }
fields:
  payment: id
  payment_date: date
  customer: partner_id.commercial_partner_id
  own_total: amount
  currency: currency_id
  status: state
  amount_paid: amount_company_currency_signed
  vendor: partner_id.commercial_partner_id
  partner: partner_id.commercial_partner_id
  direction: payment_type
  party_type: partner_type
  own_transfer: is_internal_transfer
shown:
  customer: partner_id
  vendor: partner_id
values:
  status: { made: [posted, in_process, paid, reconciled] }
unused:
  status: [draft, cancel, canceled, rejected]
