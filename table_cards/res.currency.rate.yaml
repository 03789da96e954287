# Read only to convert amounts.
model: res.currency.rate
company: company_id
shared: true
fields:
  currency: currency_id
  rate_date: name
  exchange_rate: rate
