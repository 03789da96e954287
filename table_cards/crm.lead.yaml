model: crm.lead
area: crm
company: company_id
visibility: { all: [sales_team.group_sale_salesman_all_leads], own: salesperson }
fields:
  opportunity: id
  name: name
  customer: partner_id.commercial_partner_id
  stage: stage_id
  salesperson: user_id
  expected_revenue: expected_revenue
  expected_closing: date_deadline
  weighted_revenue: prorated_revenue
  probability: probability
  team: team_id
  created: create_date
  closed_date: date_closed
  lead_type: type
  active: active
  in_won_stage: stage_id.is_won
shown:
  customer: partner_id
unused:
  lead_type: [lead]
writes:
  fields:
    title: name
    email: email_from
    phone: phone
    lost_reason: lost_reason_id|lost_reason
  filled: [company_id, user_id, team_id, stage_id]
