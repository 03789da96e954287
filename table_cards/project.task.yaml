model: project.task
area: projects
company: company_id
visibility: { all: [project.group_project_manager], own: assignee }
fields:
  task: id
  project: project_id
  task_stage: stage_id
  assignee: user_ids|user_id
  deadline: date_deadline
  closed: is_closed|state
  in_template: has_template_ancestor
values:
  closed: { "true": [1_done, 1_canceled] }
unused:
  closed: [01_in_progress, 02_changes_requested, 03_approved, 04_waiting_normal]
