# Read only for its names.
model: res.users
fields:
  name: name
  external: share
