# Read only for its names, and to tell which locations are its own.
model: stock.warehouse
company: company_id
fields:
  name: name
  top_location: view_location_id.parent_path
