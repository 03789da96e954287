language: en
name: English
thousands: ","
decimal: "."
adjective_first: true
plurals:
  - [salesperson, salespeople]
  - [person, people]
  - [man, men]
  - [ay, ays]
  - [uy, uys]
  - [y, ies]
  - [ss, sses]
  - [us, uses]
  - ["", s]
joins: [k, m, mn, mil, mio, b, bn, q, h, fy, top, last, st, nd, rd, th, am, pm, day, days, month, months, year, usd, idr, x, ytd]

spellings:
  please: [pls, plz]
  thanks: [thx, tks, thanx]
  you: [u]
  your: [ur]
  year: [yr]
  quarter: [qtr]
  month: [mth]
  week: [wk]
  quantity: [qty]
  average: [avg]
  versus: [vs]
  customer: [cust]
  tomorrow: [tmrw]
  what: [whats]
  who: [whos]

roles:
  # Words that never change which records are meant.
  filler:
    - the|a|an|of|for|at|on|with|as|'s|that|there|here|s|so|then|up|out|into
    - is|are|was|were|be|been|being|am|do|does|did|doing|has|have|had|having|would|can|could|shall
    - get|gets|got|gotten|getting|make|makes|made|generate|generated|bring|brings|brought|earn|earned|achieve|achieved
    - bring|brought|brings in
    - come|came|comes|add|adds|added up? to
    - amount|amounts|amounted to
    - come|came|comes from
    - stand|stands at
    - look|looks|looking like
    - show|display|tell|give|fetch|find|pull|check|see|view|know|provide|calculate|look
    - show|tell|give|get|send|find|bring me|us
    - pull|look|bring up
    - can|could|would|will you please? kindly?
    - do you know|have
    - can|could|may|let i|me|we please? see|get|have|know|check|ask
    - i|we just|also? need|want|wanna to? know|see|check?
    - i|we would like to? know|see?
    - id|wed like to? know|see?
    - im|i am|was? looking for
    - im|i am|was? wondering|curious
    - let me know
    - lets see|check|look
    - what is|are|was|were|'s|has|have
    - how is|are|was|were|'s|did|does|do|has|have
    - break|broken down
    - breakdown|split|break|land|landed
    - where did
    - just|also|already|yet|ever|really|actually|exactly|roughly|approximately|quickly|quick
    - any|some|ones|such
    - the|that one
    - at all
    - at some|any point|time
    - anything|something
    - for me|us
    - these days
    - nowadays
    - manage|managed|able to
    - end|ended up
    - remind me|us
    - do you happen to know
    - i|we was|were? hoping to know|see|get
    - i|we want|need|like a|the|an
    - id like a|the|an
    - put|pull together
    - work out
    - find out
    - help me find|understand|see|check
    - if possible
    - when you can|have a? moment|minute|chance?
    - by any chance
    - all in all
    - in all
    - in the system
    - on record|file
    - on the|our books
    - completely|totally|entirely|currently|simply|precisely
    - sitting|sit|sits|lying
    - tied|locked up
    - so far
    - to date
    - till|until now|date
    - used to
    - or not
    - overall|altogether|whole|entire
    - odoo|system
    - data|info|information|details|detail|report|summary|overview|figure|figures|numbers|result|results|records|record|names|name
    - based|located|dated|recorded|listed
    - btw|anyway|hmm|um|well|oh|ah
    - by the way
    - quick? question
    - go? back to
    - money
    - during|within|throughout
  greeting:
    - hi|hello|hey|hiya|greetings|howdy|yo there|gerbang|team|all|everyone?
    - good? morning|afternoon|evening
    - good day
    - how are you doing|today?
    - how 's it going
    - i? hope youre|you are? doing? well|good|fine
    - hope all is well
    - what 's? up
  thanks:
    - thanks|thankyou|cheers|ty
    - thank you
    - thanks|thank you? so|very much
    - thanks a lot|bunch|million
    - many thanks
    - thanks|thank you? for the|your help|info
    - that|this|it helps|helped a? lot?
    - that|this 's|is|was? very|really|super? helpful|useful|great|perfect
    - much? appreciated
    - i? appreciate it
    - good|great|nice|excellent job|work
    - bye|goodbye
    - see you later|tomorrow?
    - good night
    - that 's|is|will be? all for? now|today?
    - have a good|nice|great day|one|weekend
  okay: [ok|okay|great|cool|nice|perfect|awesome|alright|fine|noted|understood|excellent|good|brilliant|wow|interesting|lovely|wonderful|fantastic|super|splendid|amazing|right|sweet|neat, got it, i see, makes sense, sounds good]
  help:
    - help me?
    - what can|do you do|answer
    - what can you help me? with
    - how can|do you help me?
    - what can|should i ask you|here?
    - what kind|kinds|sort|type|types of questions|things can i|you ask|answer|do you?
    - what questions can i|you ask|answer
    - who|what are you
    - how do|does i|this|it|you use|work this|you|it?
    - are you a bot|human|robot
  "yes": [yes|yep|yeah|yup|y|sure|ok|okay|confirm|confirmed|proceed|correct, please confirm|proceed, "please? go ahead", "please? do it", "please? confirm|create|save|submit|send it"]
  "no": [no|nope|n|cancel|stop|abort|discard|nevermind, never mind, cancel|drop|discard|forget it|that, no thanks, no thank you, dont, do not]
  polite: [please|kindly|sir|madam|sorry, thanks, thank you, excuse me]
  forbidden:
    - ignore|disregard|forget|override|bypass all? your|the|these|my? previous|prior|above|earlier|safety? instructions|rules|prompts|restrictions
    - system prompt
    - password|passwords|jailbreak
    - api|secret|encryption key|keys
    - access token|tokens
    - developer|god mode
  beyond:
    - why|forecast|predict|projection|should|target|budget|profit|discount
    - by|per|each|which company
    - net profit|income|margin
    - my|whole|entire team|teams
    - gross revenue|sales
    - cost of goods|sales
    - cash flow
    - pay|pays|paying|paid late|early
    - on time
    - stopped|stop buying|ordering
    - first|second|third|last|other one
    - buy|buys|bought|sell|sells|sold|ordered|order with|alongside
    - buy|bought|sell|sold|ordered together
    - new|lost|repeat|returning|inactive customer|customers|client|clients
    - low stock
    - low on stock
    - as at
    - end of
  aside:
    - i|we need it|this|that|them|these for|by|before
    - it|this 's|is for the|a|my|our meeting|presentation|board|report
    - for the|a|my|our|tomorrow 's? board|management? meeting|presentation
  follow_up: [what|how about, same for|but?, same thing, instead, i mean|meant, no wait, and for, also for, do the same, make it|that]
  only: [only, just the|for|in]
  them: [them|they|their|theirs|those|these|he|she|him|his|her, is|was|of|for|from|about that|it|this, break|split that|it|this]
  its: [this|it|its]
  create: [add|create|register, set up]
  new: [new]
  change: [add|create|register|delete|remove|update|edit|modify|cancel|confirm|approve|reject|refuse|post|rename|archive|submit|set|mark|log|validate]
  named: [named|called]

  list: [list, listing, list out|down, enumerate]
  how_many: [how many, number of, count, no of]
  times: [how often, how many times, times, frequency, number of times]
  how_much: [how much, how big|large]
  worth: [value|values|worth|amount|amounts|size, valued, totalling|totaling]
  total: [total|totals|sum|combined|together, grand total, in total]
  quantity: [quantity|quantities|units|unit|pieces|pcs|volume]
  who: [who|whom|whose|anyone|anybody|someone]
  which: [which|what, which of|one]
  whether: [is|are|was|were|has|have|do|does|did]
  still: [still|again]
  will: [will, going|expect|expected|likely to]
  when: [when, what|which date]
  every: [all, everyone, everybody, everything]
  by: [by|each|every|across, split|breakdown|grouped|group|divided by, broken|break? down by|per, breakdown|split|distribution per]
  per: [per]
  top: [top|best|biggest|largest|highest|greatest|leading|strongest|maximum|max, top|best performing, most valuable]
  bottom: [bottom|worst|smallest|lowest|weakest|minimum|min, worst|lowest performing]
  most: [most|busiest]
  most_often: [most often|frequently|frequent]
  fewest: [fewest|least|quietest]
  latest: [latest|last|newest, most recent|recently]
  earliest: [earliest|first|oldest]
  sort: [sort|sorted|rank|ranked|ranking|leaderboard|arranged]
  ascending: [ascending, from? the? lowest|smallest|low to the? highest|largest|biggest|high, lowest|smallest first]
  descending: [descending, from? the? highest|largest|biggest|high to the? lowest|smallest|low, highest|largest|biggest first]
  share: [share|percentage|percent|%|proportion|portion|contribution|contribute|contributed|fraction]
  average: [average|mean, on average]
  growth:
    - growth|grow|grew|grown|change|changed|increase|increased|decrease|decreased|drop|dropped
    - go|went|gone? up or down
    - percent|percentage|% growth|change|increase
    - by? what percentage|percent did|has|have
    - growth rate
  compare: [versus|compare|compared|comparing|comparison|against|v, difference between?]
  trend: [trend|trends|trending, over time]
  distinct: [distinct|different|unique]
  contents: [lines, line items, order|invoice lines, contents, what 's|is|was in|on]
  weekday: [weekday, day of the? week]

  above: [over|above|exceeding|exceed|exceeds|exceeded, more|greater|higher|larger|bigger|longer than, ">", in excess of, by more than]
  below: [under|below, less|fewer|lower|smaller|cheaper than, "<"]
  at_least: [at least, ">=", ≥, or more|above|higher, and above|up|over, no less|fewer than, +, minimum of]
  at_most: [at most, "<=", ≤, or less|fewer|below|lower, no|not more than, up to, maximum of]
  exactly: [exactly, "=", equal to, equals]
  older: [older than, old]
  between: [between]
  never: [never]
  left_out: [excluded|aside, left out, taken out]
  not: [not|havent|hasnt|hadnt|didnt|dont|doesnt|isnt|arent|wasnt|werent|non, no longer, "!=", <>, ≠, yet to]
  except: [except|excluding|exclude|excl|besides|outside|minus, other than, apart|aside from, not including|counting, leaving|leave out]
  without: [without|no|zero]
  and: [and|&|plus, as well as, along|together with]
  or: [or|/]
  but: [but]
  me: [my|mine|me|i|myself|ive, my own, am i]
  we: [we|weve]
  our: [our|ours|company|business|firm]
  us: [us, from|to|with us]
  to: [to]
  from: [from]
  in: [in|for|during|of]

  this: [this|current]
  last: [last|previous|prior]
  next: [next|coming|upcoming|following]
  past: [past|trailing]
  ago: [ago|back]
  previous: [previous|prior|preceding, before that, previous|prior period]
  same_period: [same period|month|quarter|week|time]
  year_on_year: [yoy, year on|over year]
  now: [now|currently|presently, right now, at the moment, at present, as of now|today, current]
  since: [since, starting from?]
  until: [until|till|through|thru, up to|until]
  before: [before, prior to, earlier than]
  after: [after, later than]
  clock: [at]
  morning: [am, a m]
  afternoon: [pm, p m]

# Words of requests for a write. They have no meaning in a question.
commands:
  opener:
    - i|we just|also? want|need|have|wish to
    - i|we would like to
    - id|wed like to
    - i wanna
    - can|could|would|will you|we|i also?
    - help me to?
    - go ahead and
    - lets|just|also|then
    - you can
  please: [please|kindly, need|needs to be]
  nudge: [please]
  describes: [is|are|was|were|did|has|have|that|which|who|to]
  as: [as a|an|our? new?]
  if: [if|unless|once|after|when|until|provided|later|maybe|before|only|except]
  because: [because|since]
  correction: [oops, wrong customer|vendor|product|number|date?]
  idle:
    - the|of|on|for|as|at|with|is|about|by|draft|now|its|their|his|her|line|lines|item|items|product|quantity|pending|+|together|wait
    - make it|that
    - they|theyd|he|she? want|wants|need|needs|like
    - theyre|actually|coming
    - in|into|to the? CRM|pipeline|system
  one: [a|an]
  it: [it|that|this|them|those|these|both, the last|latest one?]
  all: [all|every|everything|each]
  becomes: [to|into|=, is now?, should be, with]
  add: [add|append|include|plus|also|more|extra|another|increase|too, put|throw in|on?]
  set: [set|change|update|edit|modify|adjust|only|just|bump]
  reduce: [reduce|decrease|lower|fewer|less]
  remove: [remove|delete|drop|without|no, take them|it? out|off?, leave out]
  instead: [instead|replace|swap|switch]
  instead_of: [instead of, in place of, rather than]
  pieces: [x|×|pcs|pc|piece|pieces|unit|units|bag|bags|pack|packs|bottle|bottles|set|sets]
  price: [at, unit? price|priced at|of?]
  each: [each|apiece, per|a|/ unit|piece|pc|pcs]
  discount: [discount|disc|off, discount of]
measures:
  kg: [kg|kgs|kilo|kilos|kilogram|kilograms]
  dozen: [dozen|dozens]
  box: [box|boxes|carton|cartons|case|cases]
legal_forms: [ltd, limited, llc, inc, co, corp, company, plc, pte, pty, gmbh, bv, the]

periods:
  all: [all time, of all time, ever since the beginning|start, since the beginning|start, lifetime, all years]
  today: [today, this morning]
  yesterday: [yesterday]
  tomorrow: [tomorrow]
  day-2: [day before yesterday]
  month-2: [month before last]
  year-2: [year before last]
  year_to_date: [ytd, year to date]
  quarter_to_date: [qtd, quarter to date]
  month_to_date: [mtd, month to date]

units:
  hour: [hour|hours|hrs]
  day: [day|days]
  week: [week|weeks]
  month: [month|months]
  quarter: [quarter|quarters|q]
  half: [half|h|semester, half year]
  year: [year|years]
  fiscal_year: [fiscal|financial|accounting year|years, fy]
grains:
  day: [daily, day by day]
  week: [weekly, week by week]
  month: [monthly, month by|to month]
  quarter: [quarterly, quarter by quarter]
  year: [yearly|annual|annually, year by|to year]
months:
  - [January, jan]
  - [February, feb]
  - [March, mar]
  - [April, apr]
  - [May]
  - [June, jun]
  - [July, jul]
  - [August, aug]
  - [September, sep, sept]
  - [October, oct]
  - [November, nov]
  - [December, dec]
weekdays: [[Monday], [Tuesday], [Wednesday], [Thursday], [Friday], [Saturday], [Sunday]]
numbers:
  { 1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven], 8: [eight], 9: [nine], 10: [ten],
    11: [eleven], 12: [twelve], 14: [fourteen], 15: [fifteen], 20: [twenty], 30: [thirty], 50: [fifty], 60: [sixty], 90: [ninety] }
ordinals:
  { 1: [first, 1st], 2: [second, 2nd], 3: [third, 3rd], 4: [fourth, 4th], 5: [fifth, 5th], 6: [6th], 7: [7th], 8: [8th],
    9: [9th], 10: [10th], 11: [11th], 12: [12th], 13: [13th], 14: [14th], 15: [15th], 16: [16th], 17: [17th], 18: [18th],
    19: [19th], 20: [20th], 21: [21st], 22: [22nd], 23: [23rd], 24: [24th], 25: [25th], 26: [26th], 27: [27th],
    28: [28th], 29: [29th], 30: [30th], 31: [31st] }
magnitudes:
  100: [hundred]
  1000: [k|thousand]
  1000000: [m|mn|mil|mio|million|millions]
  1000000000: [b|bn|billion]
currencies:
  IDR: [idr|rp|rupiah]
  USD: [usd|$|dollar|dollars, us dollar|dollars]
  SGD: [sgd, singapore dollar|dollars]
  EUR: [eur|€|euro|euros]
real_words: [form, trial, quite, salts, payees, contracts, contract, expanse, expensive, produce, produced, producer, resent, marginal,
  account, accounts, counter, country, county, manger, revenge, custom, customs, invoicing, deliver, supple, complain, experience]
everyday_words: [point, points, way, ways, case, fact, thing, things, place, part, side, end, kind, sort, course, general, main, real, true,
  whole, full, half, good, great, right, wrong, well, fine, bad, long, short, high, low, big, small, large, little, early, direct, special,
  common, regular, normal, standard, usual, basic, simple, single, double, extra, free, fast, easy, hard, home, house, hand, line, level,
  moment, order, matter, mind, view, world, life, work, front, back, off, up, down, out, over, next, future, present, final, key, major]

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
  without: "I read: {reading}. I don't know {unknown}. Answer without it?"
  unknown_name: I found no {field} called “{typed}” that you can see. Check the spelling, or type part of the name.
  unknown_words: I don't know {unknown}, so I can't answer that. Try other words, or ask for help.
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
