# Read only for its names.
model: account.account
fields:
  account: id
  name: name
  code: code
