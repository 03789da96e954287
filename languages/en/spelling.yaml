name: English
thousands: ","
decimal: "."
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
  month: [mth, mnth]
  are: [r]
  them: [em]
  sorry: [sry]
  revenue: [rev]
  week: [wk]
  quantity: [qty]
  average: [avg]
  versus: [vs]
  customer: [cust]
  tomorrow: [tmrw]
  what: [whats, wat, wats, wot]
  because: [bc, bcs]
  about: [abt]
  amount: [amt]
  who: [whos]

real_words: [form, trial, quite, salts, payees, contracts, contract, expanse, expensive, produce, produced, producer, resent, marginal,
  account, accounts, counter, country, county, manger, revenge, custom, customs, invoicing, deliver, supple, complain, experience]
everyday_words: [point, points, way, ways, case, fact, thing, things, place, part, side, end, kind, sort, course, general, main, real, true,
  whole, full, half, good, great, right, wrong, well, fine, bad, long, short, high, low, big, small, large, little, early, direct, special,
  common, regular, normal, standard, usual, basic, simple, single, double, extra, free, fast, easy, hard, home, house, hand, line, level,
  moment, order, matter, mind, view, world, life, work, front, back, off, up, down, out, over, next, future, present, final, key, major]
