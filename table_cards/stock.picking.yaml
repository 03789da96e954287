model: stock.picking
area: inventory
company: company_id
fields:
  transfer: id
  customer: partner_id.commercial_partner_id
  scheduled_date: scheduled_date
  status: state
  source_document: origin
  done_date: date_done
  vendor: partner_id.commercial_partner_id
  name: name
  carrier: carrier_id
  tracking_number: carrier_tracking_ref
  direction: picking_type_id.code
shown:
  customer: partner_id
  vendor: partner_id
unused:
  direction: [internal, mrp_operation, repair_operation, dropship]
