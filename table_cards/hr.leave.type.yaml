# Read only for its names.
model: hr.leave.type
fields:
  name: name
  active: active
