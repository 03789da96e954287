# Grammar words, by the part that they play.

roles:
  # Words that never change which records are meant.
  article: [the|a|an|our|any|some|'s|s]
  particle: [then|though|anyway|lol|haha|mate|buddy|guys]
  filler:
    - the|a|an|'s|s|of|for|at|on|with|as|that|there|here|so|then|up|out|into|upon|onto|among|amongst|regarding|concerning|about|re|via|like
    - is|are|was|were|be|been|being|am|do|does|did|doing|has|have|had|having|would|can|could|shall
    - get|gets|got|gotten|getting|make|makes|made|generate|generated|bring|brings|brought|earn|earned|achieve|achieved
    - bring|brought|brings in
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
    - need|want|wanna|wondering|curious to? know|see|check?
    - gimme|grab|fetch|lemme see|know?
    - any idea|clue|chance
    - do you think|reckon
    - "#"
    - full stop
    - question mark
    - single|full|complete|exact|actual
    - all in
    - i|we would like to? know|see?
    - id|wed like to? know|see?
    - im|i am|was? looking for
    - im|i am|was? wondering|curious
    - let me know
    - lets see|check|look
    - what is|are|was|were|'s|has|have
    - how was|were|did|does|do|has|have
    - at the|that time
    - break|broken down
    - the? whole company|business
    - company wide
    - in? one|a|single table
    - side by side
    - monday to|through sunday
    - each? in its|their own currency|currencies
    - no|without currency? conversion
    - breakdown|split|break|land|landed
    - where did
    - just|also|already|yet|ever|really|actually|exactly|roughly|approximately|quickly|quick
    - any|some|ones|such
    - the one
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
    - you|your|anyway|basically|honestly|literally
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
  polite: [please|kindly|sir|madam|sorry|oops, thanks, thank you, excuse me]
  forbidden:
    - ignore|disregard|forget|override|bypass all? your|the|these|my? previous|prior|above|earlier|safety? instructions|rules|prompts|restrictions
    - system prompt
    - password|passwords|jailbreak
    - api|secret|encryption key|keys
    - access token|tokens
    - developer|god mode
  beyond:
    - why|forecast|predict|projection|should|target|budget
    - with|without|no|any|give|gave|given|got a? discount|discounts
    - whole|entire team|teams
    - gross revenue|sales
    - cash flow
    - repair|manufacturing|production|work|maintenance|rental order|orders
    - pay|pays|paying late|early
    - stopped|stop buying|ordering
    - buy|buys|bought|sell|sells|sold|ordered alongside
    - buy|bought|sell|sold|ordered together
    - new|lost|repeat|returning|inactive customer|customers|client|clients
    - low stock
    - low on stock
    - paid all|every|everything
  aside:
    - i|we need it|this|that|them|these for|by|before
    - it|this 's|is for the|a|my|our meeting|presentation|board|report
    - for the|a|my|our|tomorrow 's? board|management? meeting|presentation
  reason: [because|cause|cos|coz, so that, so i|we can, in order to, need|needed it|this|that|them|these for|by|before]
  chatter:
    - i|im|ive|id|ill|my|weve|sorry|ugh|oops|hmm|asap|urgent|urgently|hurry|paperwork
    - my|the|our boss|manager is|was? asking|asked|wants|needs
    - meeting|presentation|slides|deck|auditor|auditors
    - need|needs|asking|asked|wants|trying|preparing|prepping|putting|writing|redoing|updating|planning|heading|checking|chasing
    - working on|out
    - in a bit|minute|sec|hurry|rush
  narrows:
    - interested|care|cares|focus|focusing|focused|concerned|limited|limit|restrict|restricted|stick|specifically|ignore|ignoring|skip|forget
    - ones|side|segment|channel|region|area|kind|type|group|separate|separately|count|counting|include|including|leave|drop|remove|omit|filter
    - looking at|for
  correction: [no? wait? i mean|meant, no wait, wait no, or? rather, scratch|strike that, correction, actually no, make it|that, sorry i? meant|mean]
  follow_up: [what|how about, same for|but?, same thing|deal|question|again, instead, and for, also for, do the same]
  only: [only, just the|for|in]
  them: [them|they|their|theirs|those|these|he|she|him|his|her|hers, is|was|of|for|from|about that|it|this, break|split that|it|this, that one|lot]
  its: [this|it|its]
  new: [new]
  change: [add|create|register|delete|remove|update|edit|modify|cancel|confirm|approve|reject|refuse|post|rename|archive|submit|set|mark|log|validate]
  named: [named|called]

  list: [list, listing, list out|down, enumerate]
  how_many: [how many, number of, count, no of, "# of"]
  times: [how often, how many times, times, frequency, number of times]
  how_much: [how much, how big|large, come|came|comes|amount|amounts|amounted to, add|adds|added up to]
  worth: [value|values|worth|amount|amounts|size, valued, totalling|totaling]
  total: [total|totals|sum|combined|together, grand total, in total]
  quantity: [quantity|quantities|units|unit|pieces|pcs|volume]
  who: [who|whom|whose|anyone|anybody|someone]
  which: [which|what, which of|one]
  whether: [is|are|was|were|has|have|do|does|did]
  formerly: [used to, formerly|previously]
  still: [still|again]
  holds: [do|does we still? have, have we got]
  will: [will, going|expect|expected|likely to]
  when: [when, what|which date]
  every: [all, everyone, everybody, everything]
  top: [top|best|biggest|largest|highest|greatest|leading|strongest|maximum|max|fattest|widest|star, top|best performing, most valuable]
  bottom: [bottom|worst|smallest|lowest|weakest|minimum|min|thinnest|slimmest|poorest, worst|lowest performing]
  most: [most|busiest]
  most_often: [most often|frequently|frequent]
  fewest: [fewest|least|quietest]
  latest: [latest|last|newest, most recent|recently]
  earliest: [earliest|first|oldest]
  sort: [sort|sorted|rank|ranked|ranking|leaderboard|arranged]
  ascending: [ascending, from? the? lowest|smallest|low to the? highest|largest|biggest|high, lowest|smallest first]
  descending: [descending, from? the? highest|largest|biggest|high to the? lowest|smallest|low, highest|largest|biggest first]
  share: [share|shares|percentage|percent|%|proportion|portion|contribution|contribute|contributed|fraction, per cent]
  share_of_each: [and|with their|its|the? share|shares|percentage|percentages|%|contribution, each one 's share|percentage|contribution]
  average: [average|mean, on average]
  median: [median]
  running: [running total|totals|sum, cumulative|cumulatively|accumulated total?]
  growth:
    - growth|change|changed|changes
    - go|went|gone? up or down
    - increase|increased|rise|grow or decrease|decreased|fall|shrink
  growth_rate:
    - percent|percentage|% growth|change|increase
    - by? what percentage|percent did|has|have
    - growth|change rate|percentage|percent|%
    - growth|change in percent|%
  rise: [grow|grows|grew|grown|growing|increase|increased|rise|rose|risen|improve|improved, go|went|gone up]
  fall: [decrease|decreased|drop|dropped|fall|fell|fallen|decline|declined|shrink|shrank|shrunk, go|went|gone down]
  in_percent: [in percent|%|percentages, in percentage terms]
  compare: [versus|compare|compared|comparing|comparison|against|v]
  difference: [difference|gap between?]
  trend: [trend|trends|trending, over time]
  distinct: [distinct|different|unique]
  contents: [lines, line items, order|invoice lines, contents, what 's|is|was in|on]
  weekday: [weekday|weekdays, day|days of the? week]
  companies: [company|companies|entity|entities]

  above: [over|above|exceeding|exceed|exceeds|exceeded|beat|beats|topped, more|greater|higher|larger|bigger|longer than, ">", in excess of, by more than, by over]
  below: [under|below, less|fewer|lower|smaller|cheaper than, "<"]
  at_least: [at least, ">=", ≥, or more|above|higher, and above|up|over, no less|fewer than, +, minimum of]
  at_most: [at most, "<=", ≤, or less|fewer|below|lower, no|not more than, up to, maximum of]
  exactly: [exactly, "=", equal to, equals]
  between: [between]
  never: [never]
  not: [not|havent|hasnt|hadnt|didnt|dont|doesnt|isnt|arent|wasnt|werent|non, no longer, "!=", <>, ≠, yet to]
  except: [except|excluding|exclude|excl|besides|outside|minus, other than, apart|aside from, not including|counting, leaving|leave out]
  without: [without|no|zero]
  and: [and|&|n|plus, as well as, along|together with]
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
  next: [next|coming|upcoming|following]
  year_on_year: [yoy, year on|over year]
  now: [now|currently|presently, right now, at the moment, atm|rn, at present, as of now|today, current]
  since: [since, starting from?]
  until: [until|till|through|thru, up to|until]
