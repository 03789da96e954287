# Read only for its names.
model: stock.warehouse
company: company_id
fields:
  name: name
