# Read only for its names.
model: res.country
fields:
  name: name
