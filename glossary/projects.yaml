area:
  id: projects
  label: { en: projects, id: proyek }
  starters:
    en: [Overdue tasks, Open tasks by project]
    id: [Tugas yang terlambat, Jumlah tugas per proyek]

subjects:
  tasks:
    label: { en: tasks, id: tugas }
    means: { en: tasks in projects, id: tugas dalam proyek }
    sources: [{ table: project.task }]
    where: [{ field: project, empty: false }]
    where_present: [{ field: in_template, equals: false }]
    key: task
    date: deadline
    party: assignee
    mine: assignee
    list: [task, project, task_stage, assignee, deadline]
    words: { en: [task, project task], id: [tugas, task, pekerjaan] }
    verbs: { en: [assigned to], id: [ditugaskan, dikerjakan, dipegang, pegang] }
  projects:
    label: { en: projects, id: proyek }
    means: { en: projects, id: proyek }
    sources: [{ table: project.project }]
    key: project
    list: [project]

filters:
  open_task:
    label: { en: open, id: belum selesai }
    of: [tasks]
    where: [&open { field: closed, equals: false }]
    opposite: closed_task
    words: { en: [open, unfinished, pending, outstanding, incomplete, remaining, left], id: [terbuka, open, pending, tersisa] }
  closed_task:
    label: { en: closed, id: selesai }
    of: [tasks]
    where: [{ field: closed, equals: true }]
    opposite: open_task
    event: true
    words: { en: [done, finished, completed, closed, complete], id: [selesai, beres, kelar, rampung, diselesaikan] }
  overdue_task:
    label: { en: overdue, id: lewat tenggat }
    of: [tasks]
    where: [*open, { field: deadline, during: ..yesterday }]
    words:
      en: [overdue, late, past due, past the|their|its? deadline|deadlines, behind schedule]
      id: [terlambat, telat, overdue, lewat|melewati deadline|tenggat, lewat|melewati batas|tenggat waktu, molor]

fields:
  task: { label: { en: task, id: tugas }, kind: record }
  project:
    label: { en: project, id: proyek }
    kind: record
    names: { table: project.project, read: [name] }
    words: { en: [project], id: [proyek, project, projek] }
  task_stage:
    label: { en: stage, id: tahap }
    kind: record
    words: { en: [stage, status, column], id: [tahap, tahapan, stage, status] }
  assignee:
    label: { en: assignee, id: penanggung jawab }
    kind: record
    me: user
    names: { table: res.users, read: [name], where: [{ field: external, equals: false }] }
    words: { en: [assignee, owner, person, user], id: [penanggung jawab, PIC, orang] }
  deadline:
    label: { en: deadline, id: tenggat }
    kind: date
    ahead: true
    words: { en: [deadline, due, due date], id: [deadline, tenggat, batas|tenggat waktu, jatuh tempo] }
  closed: { label: { en: closed, id: selesai }, kind: flag }
  in_template: { label: { en: in a template, id: dalam templat }, kind: flag }
