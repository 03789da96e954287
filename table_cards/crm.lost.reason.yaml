# Read only for its names.
model: crm.lost.reason
fields:
  name: name
  active: active
