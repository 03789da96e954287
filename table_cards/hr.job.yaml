# Read only for its names.
model: hr.job
fields:
  name: name
