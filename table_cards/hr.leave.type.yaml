# Read only for its names.
model: hr.leave.type
successor: hr.work.entry.type
fields:
  name: name
  active: active
