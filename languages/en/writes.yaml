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
