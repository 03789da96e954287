# Read only to convert amounts.
model: res.currency
fields:
  name: name
  decimals: decimal_places
