# Numbers, periods and times of day.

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
  hour: [hour|hours|hrs, hour|hours|time of the? day]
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
    11: [eleven], 12: [twelve], 13: [thirteen], 14: [fourteen], 15: [fifteen], 16: [sixteen], 17: [seventeen], 18: [eighteen],
    19: [nineteen], 20: [twenty], 30: [thirty], 40: [forty], 50: [fifty], 60: [sixty], 70: [seventy], 80: [eighty], 90: [ninety] }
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

classes:
  before: [before, prior to, earlier than]
  after: [after, later than]
  in_the_morning: [am, a m, in the morning]
  in_the_afternoon: [pm, p m, in the afternoon|evening]
  start: [start|beginning of]

rules:
  plus:
    <spelt> <spelt>: sales in the last forty five days
  scaled:
    <amount> <magnitude>: orders over 5 million
  scaled =1:
    a <magnitude>: orders over a million
  money:
    <currency> <amount>: orders over Rp 500,000
    <amount> <currency>: orders over 2 million rupiah

  relative =-1:
    last <unit>: sales last month
  relative =0:
    <this> <unit>: sales this year
  relative =1:
    <next> <unit>: invoices due next week
  ago:
    <number> <unit> ago|back: sales two months ago
  ago =1:
    a <unit> ago|back: sales a month ago
  past:
    last|past|previous|prior|trailing <number> <unit>: sales in the last 30 days
  past =1:
    past|trailing <unit>: sales in the past week
  coming:
    <next> <number> <unit>: invoices due in the next 7 days
  to_date:
    <since>|from <start> this? <unit>: sales since the start of the year
    <unit> to date: sales fiscal year to date

  year:
    <unit>? <number>: sales in 2025
  part:
    <month>: sales in March
    month of? <month>: sales for the month of March
    <unit> <number>: sales in Q3
    <ordinal> <unit>: sales in the first half
  day:
    <number>|<ordinal> of? <month>: sales on 15 March
    <month> <number>|<ordinal>: sales on March 15th
  in_year:
    <yearless> ,? of|in? <year>: sales in March last year
    <year> <yearless>: sales 2025 Q3
  in_year relative =0 =year:
    this <yearless>: sales this March
  last_one:
    last <yearless>: sales last March
  next_one:
    <next> <yearless>: invoices due next May
  weekday:
    last? <day_name>: sales last Monday
    <day_name> of? <period>: sales on Monday last week
  previous:
    previous|prior|preceding <unit>|period?: sales in 2025 vs the previous year
    <unit>|period before|earlier that?: sales last month vs the month before
    before that: sales last month | and before that?
  year_before:
    same period|time|<unit> of|in? <period>: sales this month vs the same period last year

  since:
    <since> <period>: sales since 2025
  until:
    <until> <period>: sales until March 2025
  after:
    <after> <period>: orders after 15 March
  before:
    <before> <period>: orders before 2025
  range:
    from|<since>? <period> to|-|<until> <period>: sales from November to February
    between <period> and|to|- <period>: sales between 1 January and 15 February
  range relative =0 =day:
    from|<since>? <period> to|<until> <now>: sales from March 2025 to now
  from_day:
    from|between? <number>|<ordinal> to|-|<until> <period>: sales 1 to 15 March
    between <number>|<ordinal> and <period>: sales between 1 and 15 March
  to_day:
    from|between? <yearless> to|-|<until> <number>|<ordinal> ,? <year>?: sales March 1-15, 2025

  morning:
    at? <hour> <in_the_morning>: orders before 9 am
  afternoon:
    at? <hour> <in_the_afternoon>: orders after 5 pm
  clock:
    <hour> oclock: orders before 10 o'clock
