# The rules of questions. Under what is made stands each pattern that makes it, with an example that is its test.

classes:
  be: [is|are|was|were|be|been|being|am]
  # May stand between a "not" and what it denies.
  helper: [is|are|was|were|be|been|being|have|has|had|do|does|did|yet|ever|even|once|get|got|made|make|we|in|on|from|to|for|at]
  preposition: [is|are|was|were|be|been|yet|we|in|on|from|to|for|at|by]
  by: [by|across, split|breakdown|grouped|group|divided|separated by|per|into, broken|break? down|out by|per|into, distribution by|per]
  each: [each|every, for|in|of|from|to|within|by each|every]
  whom: [who|that|which|whose|where|with|having]
  containing: [with|contain|contains|containing|include|includes|including|have|has]
  versus: [versus|against|than|v, compare|compared|comparing|relative|comparison to|with|against, as against]
  as_of: [as of|at|on, at|by|on? the? end|close of, as of|at the? end|close of]
  left_out: [excluded|aside, left out, taken out]
  weekend: [weekend|weekends]
  both_companies: [all|both of? the|our? companies|entities, whole|entire? group]
  converted: [converted|convert|expressed|translated to|into|in]
  padding: [something|anything|from|through|via|in|of|for]
  own: [their|its own?]
  faring: [doing|going|performing|looking|coming|trending|holding along|up?]

rules:
  # What is asked for
  asked:
    <which> <number>? <modifier>* <noun>: which customers ordered last month
    <which> <number>? <unit>|<weekday>: which month had the highest sales last year
    which <companies>: which company had the highest revenue
    <number> <modifier>* <noun>: show 5 overdue invoices
  by:
    <by> <noun>|<unit>|<weekday>|<companies>: sales by customer
    <each> of? <modifier>* <noun>|<unit>|<weekday>|<companies>: sales for each customer
    <key> <and>|, <by>? <noun>|<unit>|<weekday>|<companies>: sales by team and month
    <noun> by <noun>: stock, product by product
    <noun> wise: sales customer-wise
  per:
    per <noun>|<unit>|<weekday>|<companies>: average sales per month last year
  same passing +1:
    <noun> ~ <noun>|<term>: product sales last month
  of:
    <how_many> of? <distinct>? <modifier>* <noun>: how many unpaid invoices
    <total> of <distinct>? <modifier>* <noun>: the sum of the unpaid invoices
    <total> ~ <distinct>? <modifier>* <noun>: total unpaid invoices
  =worth !:
    ^ how much is|are <name> $: how much is the Blue Chair
  verb:
    <name>|<me>|<we>|<them> <noun>: how much did Alice invoice last year
  same:
    <in>|over <period>: sales in April
    by <name>|<me>: orders handled by Alice
  same =who:
    <who> <be>? in <name>: who is in Finance
  =who:
    by <who>: the biggest order was placed by whom

  # Ranking
  ranked:
    <number>? <rank> <number>? <modifier>* <noun>: top 5 customers
    <number>? <rank> <number>? <unit>|<weekday>: best month for sales last year
  of =how_many -3:
    <most>|<fewest>|<most_often> <modifier>* <noun>: who placed the most orders
  =how_much:
    <most>|<fewest> in: who claimed the most in expenses
  limit:
    <rank> <number>: sales by customer, top 3
    <number> <rank>: sales by customer, the 3 highest
    <number> <term>: list 5 sales
    <only>|<list>|just|first|show|me <number> $: top customers | only 3
    ^ <number> $: top customers | 20
    up to <number> of them|those: list the quotations, up to 5 of them
  criterion:
    by|on <own>? <verb>|<noun>? <figure>|<unit>: top products by quantity
    in terms of <figure>: top customers in terms of revenue
  criterion +1:
    by <noun>: top customers by orders
  =growth_rate:
    by <own>? <growth_rate>: rank customers by their percentage growth in sales last year
  =growth:
    by <own>? <growth>: top customers by change in sales last year, in percent
  =average:
    by <own>? <average>: top customers by average order value
  row:
    <ordinal> one|row: top customers | the second one's phone
    number <number>: top customers | phone of number 2
  row !:
    of|for <ordinal> one|row: top customers | the overdue invoices of the first one
  row =1 !:
    top one: top products | the price of the top one

  # Arithmetic
  deed +4:
    <quantity> <verb>: stock against units sold last month, by product
  deed =compare +4:
    <verb> versus|against: ordered versus invoiced by month last year
  per =month =growth_rate:
    month on|over month: month on month sales last year
  per =quarter =growth_rate:
    quarter on|over quarter: quarter over quarter revenue last year
  difference:
    difference|gap between <figure> <and> <figure>: the difference between sales and purchases last year
    <figure> minus|less <figure>: sales minus purchases by month last year
  percent:
    <figure> as percentage|percent|%|share|proportion of <figure>: purchases as a percentage of sales last year
  ratio:
    ratio of <figure> to <figure>: the ratio of purchases to sales last year
    <figure> divided by <figure>: sales divided by purchases last year
  =share:
    <share> of <modifier>* <noun>|<term> <modifier>*: what percentage of overdue invoices are from Acme
    ^ of|among <modifier>* <noun>|<term> that|which? <be>? <modifier>* , what? <share>: of the unpaid invoices, what share is from Acme
  conversion:
    <converted> <currency>: revenue last year converted to USD

  # Names
  labelled +1:
    <noun> <named>|of? <name>: sales to customer Acme
    <name> <noun>: sales of the Wholesale team
  via =to:
    to <name>: sales to Acme
  via =from:
    from <name>: purchases from Initech
  joined:
    <name> , <name>: sales to Acme, Globex and Umbrella
  joined =and:
    <name> ,? <and> in|for|of? <name>: sales to Acme and Globex
  joined =or:
    <name> ,? <or> in|for|of? <name>: orders from Acme or Globex
  joined =compare:
    <name> <versus> in|for|of? <name>: sales to Acme vs Globex
    compare <modifier>* <noun>|<term>? in|for|of? <name> with|to <name>: compare Acme with Globex sales
  all_of:
    both <name>: customers who bought both Blue Chair and Red Lamp
  all_of joined =and:
    <containing>|through? both <padding>* <name> and <padding>* <name>: orders that contain both something from Furniture and something from Lighting
  all_goods:
    <containing> <name>: orders with Blue Chair and Red Lamp
  related:
    <relation> of? <name>|<me>: who reports to Bob
    <name>|<me> <relation>: my direct reports
  related_field !:
    does|do|did <name>|<me> <relation>: who does Bob report to
  doer =me !:
    i|ive: how much did I sell last year

  # Other conditions
  negated:
    <not>|<except>|<without> <preposition>* <name>|<filter>: sales excluding Acme
    <except> <me>: orders except mine
    <name> <left_out>: sales last year, Acme excluded
  either:
    <filter> <or> <filter>: invoices that are draft or cancelled
  empty:
    <without>|missing <noun>: customers without an email
  weekdays:
    <day_names>: sales on Mondays
    <each> <day_name>: sales every Friday
    <day_names> <and>|<or> <day_names>: sales on Mondays and Fridays
  weekdays =6 =7:
    <weekend>: sales at the weekend last year
  all_companies:
    <by>? <both_companies>: revenue of all companies last year

  # Bounds
  bound:
    <comparison> <amount>|<time>: orders over 5 million
    <amount> <at_least>|<at_most>: orders of 5 million or more
  bound +2:
    <comparison> <own>? <figure>: products with a cost price above their sales price
  bound =above:
    <after> <time>: orders after 17:00
  bound =below:
    <before> <time>: orders before 08:30
  mean:
    <comparison> <grain>|overall? <average>: customers with sales above average last year
    <comparison> <average> <filter>* one: opportunities worth more than the average open one
    <comparison> <average> for|of|in <own>? <noun>: products priced above the average for their category
  percentage !:
    <bound> %|percent: categories that make up more than 10% of sales
  between:
    between <amount> <and>|to|- <amount>: orders between 1 and 5 million
    from? <amount> to|- <amount>: orders from 1 to 5 million
  measuring !:
    <bound> <distinct>? <filter>* <noun>|<unit>|<quantity>|<times>: customers with more than 10 orders
  measuring:
    <worth>|<total>|<how_many> of|<be>? <bound>: orders worth over 5 million
  measuring bound:
    <amount> <noun>|<unit>|<quantity>|<times> <at_least>|<at_most>: customers with 10 orders or more
  measuring =quantity:
    <bound> <name>: orders with more than 50 Blue Chair
  measuring =times bound =1:
    <comparison> once: who ordered more than once last year
  measuring =times bound =2:
    <comparison> twice: who ordered at least twice last year
  measuring =times bound =exactly =1:
    only|just once: who ordered only once last year
  age bound =above:
    older than <number> <unit>: quotations older than 2 weeks
  age:
    <bound> old: quotations more than 30 days old
  extreme:
    whose|their very? <rank> <noun>|<term> <be>? <period>: customers whose first order was in 2025

  # Time
  baseline:
    <versus> in|for|of? <period>: sales last month vs the month before
  baseline -2:
    <year> over <year>: sales growth, 2025 over 2024
  baseline =growth:
    <growth> over|on|from <period>: sales growth from last year
  as_of:
    <as_of> <period>: receivables at the end of last year
  unclear:
    from <yearless> on|onward|onwards: sales from 15 March onwards
    buy|buys|bought|sell|sells|sold|ordered with <name>|<noun>|it: what do customers buy with Blue Chair
    do|does <me>|<we>|<them> get $: how much leave do I get
    went|goes on: what share of income went on Blue Chair
    how <be> <noun> <term>|<verb>|<filter> $: how are customers invoiced

  # Clauses about other records
  absent:
    <not>|<never> <helper>* <verb>: customers who have not ordered this year
    <without> <modifier>* <noun>|<term>: products with no sales last month
    <not>|<never> <helper>* <modifier>* <noun>|<term>: customers who never had an invoice
    that <name> <helper>? <not>|<never> <verb>: what did Acme buy that Globex has never bought
  absent +3:
    <not>|<never> <helper>* <filter>|<name>: employees who are not on leave
  but_not -4:
    <but>|<and> <helper>* <not>|<without>|nothing|none: customers who bought last year but not this year
  but_never -4:
    <but>|<and> <helper>* <never>: customers who bought Blue Chair but never Red Lamp
  clause +8:
    <whom>: sales last year to customers who have overdue invoices
  and_clause +3:
    <and> also|still?: customers who ordered last month and also have overdue invoices

  # The last answer
  =them !:
    it $: top product | what do we charge for it

  # Manner
  =faring:
    ^ how is|are|s|'s: how are sales
  =holds:
    do|have|can <me> still? have|got|take|use: how many days off do I have
    do|does|has <name>|<them> still? have|got: how many days off does Bob have
  same -1:
    <term>|<noun>|<name>|<period> <faring>: how are sales doing
  idle:
    account|accounts|accounted for: what share of sales did Acme account for
    make|makes|made up: what share of sales does Acme make up
    went|goes: how much of last year's sales went to Acme
    across all: how many orders across all customers
