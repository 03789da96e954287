area:
  id: crm
  label: { en: the pipeline, id: pipeline }
  starters:
    en: [Pipeline by stage, How many deals did we win last quarter?]
    id: [Nilai pipeline per tahap, Berapa peluang yang menang kuartal lalu?]

subjects:
  opportunities:
    label: { en: opportunities, id: peluang }
    means: { en: opportunities, id: peluang }
    sources: [{ table: crm.lead }]
    where: [{ field: lead_type, equals: opportunity }]
    default: [open_opportunity]
    key: opportunity
    date: created
    party: customer
    who: [salesperson]
    mine: salesperson
    value: sum:expected_revenue
    list: &columns [opportunity, customer, stage, salesperson, expected_revenue, expected_closing]
    words:
      en: [opportunity, deal, sales opportunity, opp]
      id: [peluang, opportunity, deal, peluang penjualan, prospek]
    verbs: { en: [handle, handles, handling], id: [pegang, dipegang, menangani, digarap] }
  leads:
    label: { en: leads, id: prospek }
    means: { en: leads and opportunities, id: prospek dan peluang }
    sources: [{ table: crm.lead }]
    default: [open_opportunity]
    key: opportunity
    date: created
    party: customer
    who: [salesperson]
    mine: salesperson
    value: sum:expected_revenue
    list: *columns
    words: { en: [lead], id: [lead] }

measures:
  pipeline:
    label: { en: pipeline, id: pipeline }
    means: { en: opportunities, id: peluang }
    of: opportunities
    is: sum:expected_revenue
    balance: true
    who: [salesperson]
    words: { en: [pipeline, sales|CRM pipeline, funnel], id: [pipeline, pipeline penjualan] }
  weighted_pipeline:
    label: { en: weighted pipeline, id: pipeline tertimbang }
    means: { en: opportunities weighted by their probability, id: peluang yang ditimbang dengan probabilitasnya }
    of: opportunities
    is: sum:weighted_revenue
    balance: true
    words: { en: [weighted pipeline], id: [pipeline tertimbang] }
  won_count:
    label: { en: opportunities won, id: peluang yang menang }
    means: { en: opportunities in a won stage, id: peluang pada tahap menang }
    of: opportunities
    date: closed_date
    where: &won [{ field: active, equals: true }, { field: in_won_stage, equals: true }]
  decided_count:
    label: { en: opportunities won or lost, id: peluang yang menang atau kalah }
    means: { en: opportunities that were won or lost, id: peluang yang menang atau kalah }
    of: opportunities
    date: closed_date
    where:
      - any:
          - all: *won
          - all: &lost [{ field: active, equals: false }, { field: probability, at_most: 0 }]
  win_rate:
    label: { en: win rate, id: tingkat kemenangan }
    means: { en: opportunities won as a share of those won or lost, id: peluang yang menang dari yang menang atau kalah }
    of: opportunities
    is: percent(won_count, decided_count)
    who: [salesperson]
    words: { en: [win rate|ratio|percentage], id: [win rate, tingkat|rasio kemenangan] }

filters:
  open_opportunity:
    label: { en: open, id: terbuka }
    of: &crm [opportunities, leads]
    where: [{ field: active, equals: true }, { field: in_won_stage, equals: false }]
    words: { en: [open, active, ongoing, in progress, in the pipeline], id: [terbuka, open, aktif, berjalan, di pipeline] }
  won:
    label: { en: won, id: menang }
    of: *crm
    where: *won
    date: closed_date
    words:
      en: [won, win, closed won, wins]
      id: [menang, dimenangkan, menangkan, memenangkan, won, gol, berhasil dimenangkan?]
  lost:
    label: { en: lost, id: kalah }
    of: *crm
    where: *lost
    date: closed_date
    words: { en: [lost, lose, closed lost], id: [kalah, lost, gagal, hilang, lepas] }
  overdue_opportunity:
    label: { en: past the expected closing, id: lewat perkiraan penutupan }
    of: *crm
    where: [{ field: expected_closing, during: ..yesterday }]
    words:
      en: [overdue, past the|their|its? deadline|deadlines, past the|their|its? expected? closing|close date|dates]
      id: [overdue, lewat|melewati deadline|tenggat, lewat|melewati target|tanggal closing]
  created_opportunity:
    label: { en: "open, won or lost", id: "terbuka, menang atau kalah" }
    of: *crm
    where: [{ field: active, equals: [true, false] }]
    date: created
    undated: open_opportunity
    words: { en: [created, opened, added, new], id: [baru] }
  closing:
    label: { en: expected to close, id: diperkirakan selesai }
    of: *crm
    date: expected_closing
    words:
      en: [expected|expect|expecting|due|set|scheduled|supposed to close, closing, should|will close]
      id: [diperkirakan|ditargetkan|target|akan|harus closing|ditutup|close]

fields:
  opportunity: { label: { en: opportunity, id: peluang }, kind: record }
  stage:
    label: { en: stage, id: tahap }
    kind: record
    names: { table: crm.stage, read: [name], whole: true }
    words: { en: [stage, pipeline|sales stage], id: [tahap, tahapan, stage] }
  expected_revenue:
    label: { en: expected revenue, id: perkiraan pendapatan }
    kind: money
    of: opportunities
    words: { en: [expected revenue], id: [perkiraan|potensi|estimasi pendapatan, expected revenue] }
  weighted_revenue: { label: { en: weighted revenue, id: pendapatan tertimbang }, kind: money }
  probability:
    label: { en: probability, id: probabilitas }
    kind: number
    per_record: true
    words: { en: [probability], id: [probabilitas] }
  expected_closing:
    label: { en: expected closing, id: perkiraan penutupan }
    kind: date
    ahead: true
    words: { en: [deadline, expected closing|close date], id: [deadline, tenggat] }
  closed_date: { label: { en: closing date, id: tanggal penutupan }, kind: date }
  lead_type: { label: { en: type, id: jenis }, kind: choice }
  in_won_stage: { label: { en: in a won stage, id: pada tahap menang }, kind: flag }
