# Read only for its names.
model: crm.team
fields:
  name: name
