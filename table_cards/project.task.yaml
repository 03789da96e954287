model: project.task
area: projects
company: company_id
sight: { all: [project.group_project_manager], own: assignee }
fields:
  task: id
  project: project_id
  task_stage: stage_id
  assignee: user_ids|user_id
  deadline: date_deadline
  closed: is_closed
  in_template: has_template_ancestor
