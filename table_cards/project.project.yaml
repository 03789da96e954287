model: project.project
area: projects
company: company_id
fields:
  project: id
  name: name
