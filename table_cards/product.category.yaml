# Read only for its names.
model: product.category
fields:
  name: name
