# Read only for its names.
model: crm.stage
fields:
  name: name
