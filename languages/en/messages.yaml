messages:
  # Pieces of sentences and readings
  all_time: all time
  from_day: from {day}
  until_day: up to {day}
  as_of: as of {day}
  week_of: week of {day}
  nth_quarter: Q{n} {year}
  nth_half: H{n} {year}
  day: day
  week: week
  month: month
  quarter: quarter
  half: half-year
  year: year
  weekday: weekday
  none: (none)
  "yes": "yes"
  "no": "no"
  you: you
  and: and
  or: or
  not: not {x}
  versus: against
  not_yet_due: not overdue
  n_days: "{n} days"
  count_of: number of {x}
  distinct_of: "{x} count"
  count_of_y_with_x: "{y} count, going by {x}"
  earliest_of: earliest {x}
  latest_of: latest {x}
  lowest_of: lowest {x}
  highest_of: highest {x}
  average_of: average {x} per {per}
  sum_of: adding up the {x}
  share_of: share of {x}
  x_by_y: "{x} by {y}"
  change: change
  growth: growth
  whole: total
  share: share
  contains: contains “{x}”
  is_empty: is empty
  among: among [{x}]
  overlapping: overlapping
  only_with_records: those with no records at all are not listed
  scope: this covers only the {x} that Odoo lets you see, such as your own
  n_of_m: "{n} of {m}"
  n_more: "{n} more"
  in_all: "{x} in all"
  found: "{m} found"
  found_first: "{m} found, of which the first {n} are shown"
  nothing_found: none found
  tied: "Tied with the last row and not shown: {n}."
  fiscal_year: fiscal year
  fiscal_year_of: fiscal year {x}
  hour: hour
  day_of_month: day of the month
  month_of_year: month of the year
  period: period
  today: today
  company: company
  all_companies: all companies
  own_currencies: each in its own currency
  at_rate: converted at 1 {from} = {x} {to}, Odoo's rate of {day}
  median_per: median {x} per {per}
  min_per: lowest {x} per {per}
  max_per: highest {x} per {per}
  percent_of: "{x} as a percentage of {y}"
  total_across: total {x}
  share_across: share of {x}
  mean_across: average {x}
  running_across: running total of {x}
  x_within_y: "{x} within each {y}"
  previous_since: "{x} one {unit} before"
  change_since: change in {x} on one {unit} before
  growth_since: growth of {x} on one {unit} before
  first_n_per: the first {n} of each {per}
  top_n: the top {n}
  bottom_n: the bottom {n}
  as_booked: all entries to date and any dated ahead
  at_each_end: the balance at the end of each period,
  and_also: and {x}
  not_counted: "{x} are left out"
  in_unit: quantities in {x}
  line: line
  opening_balance: opening balance
  ledger: "opening balance {opening}, entries {n}, closing balance {closing}"
  set_aside: “{x}” was set aside as a remark
  corrected: “{typed}” was read as “{word}”

  # Small talk
  greeting: Hello! Ask me about {areas}.
  thanks: You're welcome.
  okay: All right. What else would you like to know?
  help: >-
    I answer questions from your Odoo about {areas}, within your own rights, and show how I read each one.
    I can also draft changes for you to confirm, such as a quotation, a contact, a leave request or an expense. Try: {examples}
  out_of_bounds: I can't help with that. I answer questions about your business in Odoo.

  # Questions back
  which_name: Which “{typed}” do you mean? {options}
  is_it_this: Do you mean {options}
  did_you_mean: I found no exact “{typed}”. Do you mean {options}
  which_reading: I can read that in more than one way. Which do you mean? {options}
  more_names: There are more; type more of the name.
  without: "I read: {reading}. I can't place {unknown}. Answer without it?"
  unknown_name: I found no {field} called “{typed}” that you can see. Check the spelling, or type part of the name.
  unknown_words: I can't place {unknown}, so I can't answer that. Try other words, or ask for help.
  not_understood: I couldn't work that question out, and I won't guess. Try asking one thing at a time, or ask for help.
  dropped: All right, I'll leave it.
  option_yes: "Yes"
  option_no: "Cancel"

  # Why there is no answer
  area_off: Questions about {x} are switched off on this gateway.
  not_installed: The Odoo app that holds {x} is not installed.
  no_right: Your Odoo rights don't cover {x}. Ask your Odoo administrator if you need them.
  forbidden: Odoo did not let you read that. Ask your Odoo administrator if you need it.
  no_field: Odoo does not offer “{x}” to you, either for want of a right or because this Odoo lacks it.
  out_of_sight: Odoo shows you only some {x}, such as your own, and an answer from those alone would mislead. Ask about your own, or ask someone who sees them all.
  timeless: Odoo holds only the present state of {x}, so I can't give it for another time. Ask without the period.
  needs_period: That needs a period with a start and an end, such as “last month”.
  needs_name: Say which {x} it is for.
  no_rate: Odoo has no exchange rate for {x} on that day, so I can't convert.
  several_currencies: Those amounts are in several currencies, so I can't rank or compare them. Ask for one company or currency.
  several_units: Those quantities are in several units, which I never add up. Name a product.
  no_employee: Your Odoo user has no employee record, so I can't tell which one is yours.
  too_large: That covers too many records to work out. Narrow it by a period or a name.
  right_lost: Your rights in Odoo no longer cover this. Ask again, to get what they do cover.
  not_stored: This Odoo works out {x} for each record and does not store it, so I can't add it up, group or filter by it.
  no_choice: This Odoo has other choices for {x} than the glossary knows, so any figure would be wrong. Ask whoever runs Gerbang to try `gerbang doctor --deep`.
  no_source: Odoo has no table that holds those things together, so I can't answer that.
  odoo_rejected: "Odoo could not run that question: {x}"
  step_limit: I couldn't get to an answer within {n} steps. Try a simpler question.
  going_in_circles: I couldn't get to an answer, and stopped when I began to repeat myself. Try a simpler question.
  could_not_apply: "I couldn't apply {unknown}. Without it the question is: {reading}. Answer that?"
  read_without: I took {unknown} as not changing the question.
  model_busy: I couldn't work that out alone, and the language model is at its limit. Try again in {n} seconds, or ask in simpler words.
  own_limit: That question needs the language model, and you have used your share of it for today. It starts anew at midnight ({zone}); everyday questions still work.
  site_limit: That question needs the language model, and this site's budget for it is spent for today. It starts anew at midnight ({zone}); everyday questions still work.
  model_failed: I couldn't work that out alone, and the language model is not answering. Try again, or ask in simpler words.

  # Writes: what stands in the way of a draft
  write_not_offered: "I can't make that change. I can {actions}. I never delete anything."
  write_unread: "I couldn't place {unknown}: it is no name that I can find, and I won't leave it out. Say it like this: “{example}”."
  write_unclear: "I couldn't work out what to change. Say it like this: “{example}”."
  ask_input: What is the {field}?
  ask_option: "Which {field}? {options}"
  ask_days: For which day or days?
  ask_lines: Which products, and how many of each?
  ask_quantity: How many of “{name}”?
  ask_line: Which line do you mean? {options}
  ask_change: What should change? For example, “{example}”.
  ask_record: Which one? Give its name or number, as in “{example}”.
  which_record: Which one do you mean? {options}
  name_them: I change only records that you name, {n} at most, and never all that fit a description. Ask for the list first, then name them.
  too_many_lines: A draft holds {n} lines at most.
  no_record: I found nothing for “{typed}” that you can see and for which I could {action}.
  not_on_order: “{name}” is not among the lines.
  line_repeated: “{name}” is on several lines, so I can't tell which is meant. Change it in Odoo.
  wrong_unit: “{name}” is counted in {own}, and I won't convert from {unit}. How many {own}?
  wrong_currency: The amount is in {given}, but Odoo would save it in {own}. Give it in {own}.
  bad_input: That {field} is not one that I can save. What is the {field}?
  bad_line: A quantity must be above zero, a price not below it, and a discount at most 100%. Say that line again.
  not_together: Those records need different steps in Odoo. Ask for them one at a time.
  one_at_a_time: Lines can be changed on one record at a time.
  cannot_now: "Odoo would not let me {action} here: {name}{details}. Nothing was changed."
  no_change: That is how {name} is already, so there is nothing to change.
  may_not_write: Your Odoo rights don't let you {action} here.
  scope_missing: This key is not allowed to do that.

  # Writes: the draft
  draft: "I am about to {action} in {company}: {details}."
  draft_ask: Nothing is saved yet. Reply “yes” to confirm, “cancel” to drop it, or say what to change.
  draft_by_id: What the draft showed has changed in Odoo, so nothing was written. Here it is anew.
  draft_confirm_id: Nothing is saved yet. To go ahead with this one, reply “{reply}”.
  confirm_id: confirm {id}
  record: record
  before: "{x} (before)"
  after: "{x} (after)"
  duplicate: "Odoo already has {name}, so this may be a duplicate."
  left_out: I took {x} as a remark, and it is not in the draft.
  repeated: You confirmed the very same change within the last day; this would be a second one.
  line_kept: A line that is taken off stays with a quantity of 0, since I delete nothing.
  needs_approval: After you confirm, it needs the approval of {who}.

  # Writes: what came of it
  done: "Done. Odoo now has: {details}."
  done_unread: "Odoo saved it, but I could not read it back. It was sent as: {details}."
  differs: "This differs from the draft: {details}."
  not_written_to: "Nothing was written to {name}."
  partly_done: "A later step did not happen, so finish it in Odoo: {x}"
  approved_by: Approved by {name}.
  awaiting_approval: Confirmed. Nothing is saved until {who} approves it.
  rejected: "{name} rejected it, and nothing was saved: {x}"
  cancelled: Cancelled. Nothing was saved.
  replaced: A newer draft took its place, and nothing of this one was saved.
  outdated: "Odoo has changed since the draft was shown, so nothing was written. {x}"
  expired: That draft has expired, and nothing was saved. Ask again for a new one.
  write_failed: "Odoo refused it, and nothing was saved: {x}"
  never_arrived: It never took effect in Odoo, so nothing was saved. Ask again if you still want it.
  write_unknown: Odoo did not answer, so I can't tell yet whether it was saved. Don't ask for it anew; I keep looking, and confirming this draft again is safe.
  write_unknowable: Odoo did not answer, and I could not find out since whether it was saved. Look at it in Odoo.
  write_running: That draft is being saved right now. Look again in a moment.
  record_busy: Another change to that record is still unsettled, so this one was not sent. Confirm it again later.
  approval_note: Requested by {requester} and approved by {approver}, through Gerbang.
  offered_anew: What the draft showed has changed in Odoo, so nothing was written. A new draft was made for {requester} to confirm.
  requester_signed_out: Odoo no longer accepts the login that this was confirmed with, so nothing was saved. Its requester must confirm it again.
  nothing_pending: There is no draft waiting for a yes, so nothing was changed.

  # Suggestions, which are themselves messages that the planner reads
  suggest_by: by {x}
  suggest_previous: compared with the previous period
  suggest_list: show them

  # Documents
  quote: "From {source}: “{text}”"
  page_n: page {n}
  sources: "Source: {x}."
  no_passage: I found nothing on it in the company's documents.
  near_passages: "No passage of the company's documents surely answers it. The nearest: {x}."

  # Memory
  n_1000: "{n} thousand"
  n_1000000: "{n} million"
  n_1000000000: "{n} billion"
  amounts_in_1000: amounts in thousands
  amounts_in_1000000: amounts in millions
  amounts_in_1000000000: amounts in billions
  term_means: "“{term}” means “{meaning}”"
  as_you_asked: "as you asked me to remember: {x}"
  memories: "I remember this for you: {x}."
  no_memory: I remember nothing of the kind for you.
  remembered: "I'll remember: {x}."
  forgotten: "I have forgotten: {x}."
  memory_unclear: I changed nothing. I can forget one term or everything, and remember a term of yours, as in “remember that by key accounts I mean customers in Jakarta”, or “always show amounts in millions”.
  memory_full: I keep at most {n} terms of {m} characters each. Shorten it, or have me forget one.

  # Agents and handoffs
  turn_limit: This conversation has reached its limit of messages. Start a new one.
  token_limit: That question needs the language model, and this conversation has used its share of it. Everyday questions still work.
  no_writes: This assistant does not make that change.
  handoff_opened: I have passed this conversation to a person, who will reply here. They see your questions, but not your figures. For other questions meanwhile, start a new conversation.
  handoff_waiting: A person has this conversation, and will see your message.
  person_says: "{name}: {text}"
  handoff_closed: "{name} has closed this, and the assistant answers again."
  notice_handoff: "{name} is waiting for a person ({x}): {url}"
  notice_approval: "{name} is waiting for approval to {x}: {url}"

  # Insights: columns
  actual: actual
  forecast: forecast
  low_end: low end
  high_end: high end
  per_day: "{x} per day"
  against_trend: against the trend
  bought_with: bought with
  support: support
  lift: lift
  usual_gap: usual days between orders
  last_order: last order
  days_since: days since
  recent_orders: orders in 90 days
  days_left: days left
  runs_out_on: runs out on
  sold_per_day: sold per day
  last_sold: last sold
  shortfall: shortfall
  no_vendor: (not purchased in the period)
  all_others: All others
  cash_at_end: cash at its end
  cash_in: coming in
  cash_out: going out
  figure: figure
  amount: amount
  period_before: period before
  how_many: number
  of_those_you_see: "{x} (of those that you may see)"

  # Insights: findings. {0} is the first cell of a row
  forecast_month: "{month} about {x} ({low} to {high})"
  forecast_total: about {x} for {period}.
  backtest: In a backtest it erred by {x} a month, and last year’s figures by {y}.
  by_seasonal_naive: from {n} months, as the same month a year before, which did best in a backtest
  by_smoothing: from {n} months, by exponential smoothing, which did best in a backtest
  by_seasonal_smoothing: from {n} months, by exponential smoothing with a season (MSTL), which did best in a backtest
  busier: "busier than the rest: {x}"
  quieter: "quieter than the rest: {x}"
  none_stands_out: none stands out by more than chance explains
  highest_and_lowest: "{x} is highest, and {y} lowest."
  pair: "{0} with {1} ({2} orders, lift {4})"
  pair_none: no pair is more common than chance explains.
  fading: "{0} (last order {2}, usually every {1} days)"
  fading_none: none has fallen off its own rhythm.
  runs_out: "{0} {1} days"
  runs_out_none: none runs out in that time.
  runs_out_by: those that run out by {day}
  lies_still: "{0} ({1} in stock, {2} sold)"
  lies_still_none: all of it moves.
  not_restocked: "{0} ({1} sold, {2} purchased)"
  not_restocked_none: none found.
  supplies: "{0} {1}"
  supplies_none: none found.
  rose: "{x} in {this}, up {change} ({growth}) from {y} in {that}."
  fell: "{x} in {this}, down {change} ({growth}) from {y} in {that}."
  most_by: "By {field}: {x}."
  cash_by: about {x} by {day}, from {now} today, with {in} coming in and {out} going out.
  cash_doubtful: "Not counted: {x} that is already later than its customers usually pay."
  usual_lateness: Of the latest {n} payments, the median came {x} days after its due date.

  # Insights: why there is none
  forecast_months_only: I forecast whole months, up to two years ahead. Ask for one, such as “next month”.
  cash_days_only: I look ahead from today, for a year at most.
  thin_months: the history is too thin. It takes {n} finished months, most of them with records.
  thin_weeks: the history is too thin. It takes {n} weeks and 50 records.
  thin_days: the history is too thin. It takes {n} days of sales.
  thin_orders: the history is too thin. It takes {n} orders.
  thin_pace: the history is too thin. It takes a stocked product with {n} orders in 90 days.
  thin_rhythm: the history is too thin. None has {n} orders over more than a month.
  thin_payments: the history is too thin. It takes {n} payments on invoices to tell how late customers pay.
  thin_purchases: there are no purchase orders in the period to go by.
  thin_before: the period before has nothing to compare with.
  nothing_to_brief: your Odoo rights cover none of its figures.

  # Other programs
  confirm_at: Nothing is saved yet. Only the user can confirm it, at {url}
  read_at: The reply is not for a language model to see. The user can read it at {url}
  all_rows_at: "All {n} rows: {url}"
