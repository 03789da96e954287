# Read only for its names.
model: account.analytic.account
company: company_id
shared: true
fields:
  name: name
