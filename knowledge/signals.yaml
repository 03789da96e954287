# Classes of words that mark a message as being about something other than a Query. A site's own knowledge/signals.yaml
# adds to the classes that it names.

# Not counted in a search of documents.
grammar:
  en:
    - a|an|the|of|to|in|on|at|for|from|by|with|as|about|into|and|or|but|if|so|than|then|that|this|these|those|there|here
    - i|im|ive|me|my|mine|we|us|our|you|your|it|its|they|them|their|he|she|his|her|s
    - is|are|am|was|were|be|been|being|do|does|did|have|has|had|get|gets|got|can|could|may|might|will|would|shall|should|must|need|needs|want
    - what|which|who|whom|when|where|why|how|much|many|long|any|some|just|also|still|please|hi|hello|hey|thanks|ok|okay|like|know|tell|happens|actually|exactly|really
  id:
    - yang|di|ke|dari|pada|untuk|buat|dengan|sama|dalam|oleh|bagi|kepada|dan|atau|tapi|kalau|jika|bila|apabila|itu|ini|nya|kah|lah
    - saya|aku|gue|gw|ku|kami|kita|kamu|anda|dia|mereka|ada|adalah|akan|sudah|telah|sedang|masih|bisa|boleh|dapat|harus|perlu|mau|ingin|wajib
    - apa|apakah|siapa|kapan|mana|bagaimana|berapa|kenapa|mengapa|saja|juga|ya|dong|sih|nih|deh|kak|min|pak|bu|tolong|mohon|halo|tanya|tidak|jadi|pas|lagi|tuh|kan
question_word:
  en: [what|how|why|where]
  id: [apa|apakah|bagaimana|kenapa|mengapa|bolehkah|bisakah|haruskah]
question_opener:
  en: [can|could|may|must|should|will|do|does|is|are|am]
  id: [boleh|bisa|harus|perlu]
pronoun:
  en: [it|them|that|those|any|some]
  id: [nya|itu|tersebut|sisanya]
# Asks what is allowed or required, and not what happened.
rule:
  en: [policy|policies|rule|rules|allowed|permitted|entitled|procedure|supposed, can|may|should|must i|we still? carry|take|claim|use|return, can|may|should|must|need]
  id: [kebijakan|aturan|peraturan|ketentuan|prosedur|berhak|diperbolehkan|diizinkan|syarat|cara|boleh|harus|wajib]
# Asks about a secret, and not for it.
about_a_secret:
  en: [how|when|why|min|minimum|length|requirement|requirements|reset|forgot|forgotten|change|expire|expires|share]
  id: [bagaimana|kapan|kenapa|minimal|panjang|karakter|lupa|ganti|diganti|reset]
# Asks what happened, or what there is.
records:
  en: [was|were|did, do we have, have we]
  id: [kita punya]
# Opens a question of yes or no about the records.
has_it_happened:
  en: [did|was|were|has, who is|are on]
  id: [sudahkah, apakah sudah]
# The same, if a noun for records follows.
are_our: { en: [are|is|have our] }
# Asks how a thing is done.
how:
  en: [how are|is, hows]
  id: [bagaimana]
# Makes it a request for certain records after all.
what_about: { id: [bagaimana dengan, yang] }

# Memory
remember:
  en: [remember|memorise|memorize that|this?, keep|bear in mind that?, from now on, for future reference]
  id: [ingat|inget|ingatlah|diingat ya|bahwa?, ingat|inget ya bahwa, mulai sekarang]
meaning_lead:
  en: [by, when|whenever|if i say|write|mention, the term|word|phrase]
  id: [kalau|jika|saat|setiap|ketika saya|aku|gue bilang|sebut|tulis|menyebut|ketik, yang saya|aku? maksud dengan?, istilah]
means:
  en: [i mean, means|mean|=, stands|stand for, refers|refer to, is short for]
  id: [artinya|berarti|maksudnya|maksudku adalah|itu?, maksud saya|aku adalah|itu?, itu artinya|berarti|maksudnya]
is:
  en: [is|are]
  id: [itu|adalah|ialah|yaitu]
forget:
  en: [forget about|that?, stop remembering|showing]
  id: [lupakan|lupain soal|tentang|istilah?, jangan ingat lagi?]
all_memories:
  en: [everything|all, memories|memory|preferences]
  id: [semua|semuanya|seluruh, ingatan|memori|preferensi]
recall:
  en: [do? you remember, have? you remembered, list|show? my|your memories|preferences, you know about me]
  id: [kamu|anda ingat|inget tentang?, daftar|tampilkan? ingatan|ingatanmu|memori|preferensi]
always:
  en: [always, by default]
  id: [selalu, seterusnya]
amounts:
  en: [amounts|amount|money|figures|numbers|values, write|give|express|use|round|prefer]
  id: [angka|nilai|nominal|uang|jumlah|satuan|rupiah, tulis|pakai|gunakan]
in_full:
  en: [full|exact|unrounded]
  id: [lengkap|penuh|utuh]
thousands: { en: [thousands], id: [ribuan] }
millions: { en: [millions], id: [jutaan] }
billions: { en: [billions], id: [miliaran|milyaran] }

# Handoff
talk:
  en:
    - talk|speak|chat|talking|speaking
    - connect|transfer|hand|pass|escalate|forward me|this|it? over?
    - put me through|in touch?
    - get|give me a real|live
    - help from
  id: [bicara|berbicara|ngomong|ngobrol|mengobrol|chat|sambungkan|sambungin|disambungkan|hubungkan|hubungin|dihubungkan|terhubung|alihkan|teruskan|panggil|panggilkan|panggilin|eskalasi|dibantu|dilayani]
# Asks for a person even with no verb.
person:
  en: [human|humans|operator|helpdesk, human being|agent|support, real|live|actual person|people|agent|human, customer service|support]
  id: [manusia|operator|cs, orang asli|beneran|sungguhan, customer service]
staff:
  en: [person|someone|somebody|agent|staff|support|representative|admin|administrator]
  id: [orang|seseorang|staf|staff|petugas|admin|adminnya|agen|orangnya, tim support|bantuan]
about_a_person:
  en: [real|live|actual|through|directly|instead|not|no|bot|robot|member]
  id: [langsung|asli|beneran|bukan|bot|robot|minta|butuh|seorang]
frustration:
  en:
    - useless|pointless|ridiculous|frustrating|frustrated|infuriating|hopeless|annoying|ugh|wtf
    - waste of my? time
    - wasting my time
    - wrong again
    - you|youre still|just|never? dont|not|never get|understand|getting|understanding|listening|listen|helping
    - not helpful|helping
    - stupid|dumb|terrible|awful bot|assistant|thing
    - fed up
    - sick|tired of this|repeating
    - i give up
    - how many times do i
  id:
    - ngaco|payah|bodoh|bego|goblok|kesal|kesel|sebel|jengkel|nyebelin|menyebalkan|percuma|ngawur
    - saya|aku|sangat kecewa
    - tidak membantu|berguna|guna|nyambung|becus
    - capek deh
    - buang buang? waktu
    - buang2 waktu
    - salah terus|mulu|melulu|lagi
