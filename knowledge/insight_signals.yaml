# The classes of words by which insights.yaml is asked for. Like signals.yaml, they never change how a question is read.

# Adds nothing to any request for an insight. No negation belongs here.
idle:
  en:
    - a|an|the|that|these|those|there|here|it|its|they|them|their|theyre|s|ones|one|so|then|just|also|still|like|up|about
    - i|im|ive|id|me|we|us|our|weve|were|well|you|your
    - is|are|am|was|be|been|being|do|does|did|have|has|had|get|gets|got|can|could|may|might|will|would|shall|should|need|want
    - going to
    - what|whats|which|who|whos|whom|where|how|hows|any|anything|anyone|some|please|pls|know|tell|show|give|list|see|check|find|run|make|create|prepare|generate|identify
    - really|actually|roughly|rough|quick|quickly|currently|now|lately|recently|look|looks|looking|analysis|analyse|analyze|report|seem|seems
    - right now
    - based on our? past|current|recent? orders|sales|history|data|trend|trends|pace
    - at this|the|our current? pace|rate
    - at the rate were|we are? selling|going
  id:
    - yang|itu|ini|nya|kah|lah|saya|aku|kami|kita|ada|adalah|akan|bakal|sudah|telah|sedang|lagi|masih|bisa|dapat|harus|perlu|mau|ingin|mereka
    - apa|apakah|siapa|mana|bagaimana|berapa|saja|juga|ya|dong|sih|nih|deh|kak|tolong|mohon|coba|tuh|kan|sekarang|kini|ke
    - tampilkan|lihat|cek|daftar|kasih|berikan|beri|buat|buatkan|bikin|bikinin|minta|tahu|analisis|analisa|laporan|tunjukkan|cari|carikan|sebutkan|identifikasi|rincian|emang|memang
    - saat|selama ini
    - akhir akhir? ini
    - belakangan ini?
    - ada tidak
    - seperti|kayak apa
preposition:
  en: [of|for|in|on|at|to|from|with|by|over|during|and|or|but|than|within|through|per|each]
  id: [di|dari|untuk|pada|dalam|dengan|sama|dan|atau|tapi|tetapi|namun|selama|per|tiap|setiap|pas|oleh|terhadap]
article: { en: [the|our|a] }
owner: { id: [saya|aku|ku] }
end_of:
  en: [by|until|till|through|before? the? end of the?, the? rest of the?]
  id: [sampai|sampe|hingga|sebelum|di? akhir, sisa]
than: { en: [than], id: [daripada] }
# Any period that has yet to come.
ahead: {}
# Vague times ahead, which leave the horizon to the insight.
soon:
  en: [soon|upcoming|ahead|future, coming|upcoming|next few? weeks|months|days, near future, going forward]
  id: [segera|mendatang|nanti, sebentar|bentar lagi, dalam waktu dekat, beberapa minggu|bulan|hari ke? depan, minggu2|bulan2 ke? depan, ke depan|depannya]
at_present:
  en: [today, this morning]
  id: [hari|pagi ini]
customers:
  en: [customer|customers|client|clients|account|accounts|buyer|buyers|regulars|people]
  id: [pelanggan|customer|klien|langganan|pembeli|konsumen|orang]
vendors:
  en: [supplier|suppliers|vendor|vendors, who supplies|supplied]
  id: [pemasok|supplier|suplier|vendor]
goods:
  en: [product|products|item|items|goods|sku|skus|stuff|things]
  id: [produk|produknya|barang|barangnya|item|sku]
stock:
  en: [stock|stocks|inventory|warehouse|shelf|shelves, on hand]
  id: [stok|stoknya|stock|persediaan|gudang|inventori]
selling:
  en: [sell|sells|selling|sold|sales|seller|sellers]
  id: [jual|terjual|kejual|dijual|penjualan|penjualannya|laku|lakunya|laris]
ordering:
  en: [order|orders|ordering|ordered|buy|buys|buying|bought|purchase|purchases|purchasing|purchased|use|using|po|pos|business|activity]
  id: [order|orderan|ordernya|pesan|memesan|pesanan|pesanannya|beli|membeli|dibeli|dipesan|diorder|belanja|dapat|dapet|pembelian|pembeliannya|transaksi|transaksinya|bertransaksi|ambil|diambil|pakai|dipakai|gunakan|digunakan|po]
usually:
  en: [usually|typically|normally|generally|historically|always|often|frequently|commonly|tend|tends|typical|usual|regularly, on average]
  id: [biasanya|umumnya|cenderung|sering|rutin|selalu|biasa|terus]
# "Are there any, or not?"
or_not: { id: [tidak, atau tidak] }

predict:
  en: [forecast|forecasts|forecasted|forecasting|predict|predicted|prediction|projection|projections|projected|outlook|estimate|estimated|expect|expected|likely, on track]
  id: [prediksi|prediksikan|diprediksi|perkiraan|perkirakan|diperkirakan|proyeksi|proyeksikan|ramalan|ramalkan|prakiraan|estimasi|forecast|kira2|kirakira, kira kira]
will:
  en: [will, going to]
  id: [akan|bakal|bakalan]
run_out:
  en:
    - run|runs|running out|low|short|dry
    - stockout|stockouts|depleted
    - stock out|outs|cover|coverage|runway
    - go|goes|going|be out of stock
    - sell|sold out
    - days|weeks of cover|coverage|supply|stock|inventory
  id: [hampir|mau|akan|bakal|segera|lagi|cepat|diperkirakan habis|abis|kosong, kehabisan|menipis, habis|abis duluan|dalam|kapan|dulu]
already:
  en: [have|has|weve|havent we|they|anything|it? already? run|sold, is|are we|they? already? sold out, already]
  id: [sudah|telah habis|kehabisan|kosong]
gone: { id: [habis|abis] }
how_long:
  en: [how long|soon, how many days|weeks, when, enough]
  id: [berapa lama|hari|minggu, sampai|sampe? kapan]
lasts:
  en: [last|lasts|left|cover, get through]
  id: [cukup|tahan|bertahan]
cash:
  en: [cash|money|liquidity, bank|cash balance|position, in the bank]
  id: [kas|uang|duit|cash|dana, saldo|posisi kas|bank|uang]
cash_flow:
  en: [cashflow, cash flow|runway]
  id: [arus|aliran kas]
cash_short:
  en: [short|enough|tight|negative, run|running out|short|low]
  id: [aman|cukup|minus|kurang|seret]
busy:
  en: [busy|busiest|busier|quiet|quietest|quieter|slow|slower|slowest|peak|peaks|pattern|patterns]
  id: [ramai|rame|teramai|sibuk|tersibuk|sepi|tersepi|padat|terpadat|pola|puncak]
high_or_low:
  en: [most|more|best|better|highest|strongest|strong|big|biggest|worst|lowest|weakest|weak|least|fewest|dip|drop|low|high]
  id: [paling|lebih|tinggi|tertinggi|banyak|terbanyak|bagus|rendah|terendah|sedikit|dikit|naik|turun|besar]
weekday:
  en: [day|days|weekday|weekdays|weekend|weekends, day|days of the? week]
  id: [hari, dalam? seminggu, akhir pekan]
month:
  en: [month|months, month|months|time|times|part of the? year]
  id: [bulan|bulan2, dalam? setahun, tiap|setiap tahun]
season:
  en: [season|seasons|seasonal|seasonality]
  id: [musim|musiman|musimnya]
together:
  en: [together|bundle|bundles|bundling|bundled|combination|combinations|combos|pairs|paired|alongside, along with, cross sell|selling, market? basket, the? same order|orders, what else, also buy|order|get|purchase]
  id: [bersamaan|bersama|barengan|bareng|sekalian|sekaligus|kombinasi|bundling|bundel|pasangan|dipasangkan|dipasangin|berpasangan|sepaket, dalam? satu pesanan|order|orderan|transaksi|nota, digabung]
with: { en: [with], id: [dengan|sama] }
fading:
  en:
    - fading|churn|churned|churning|lapsed|lapsing|dormant|slipping|drifting|disappeared|vanished|dwindling
    - cooling off|down
    - gone|going|went|fallen quiet|silent|cold|inactive
    - at? risk of? losing|leaving|churning|churn
    - at risk
    - are|were we? losing
    - stopped|slowed|slowing down?
    - dropped|dropping|fallen|falling|tailed|tailing off
    - less often|frequently?
    - no longer
    - havent|hasnt|not ordered|bought|purchased|used|heard from? in|for a while|ages
    - havent|hasnt|not ordered|bought|purchased from? lately|recently
  id:
    - mulai|semakin|makin|sekarang|sudah|jadi|ini|belakangan jarang
    - berhenti|menghilang|ngilang|hilang|kabur|churn|pasif|meredup
    - lama tidak
    - tidak lagi
    - mulai|sudah tidak aktif
    - sudah tidak
    - tidak pernah? order|pesan|beli|belanja lagi
declining:
  en: [declining|decreasing|reduced|fewer|shrinking]
  id: [menurun|berkurang]
than_before:
  en: [used to, before|usual|anymore|previously|frequency|regular|starting|started|away|relationships|become|becoming, any more]
  id: [dulu|dulunya|sebelumnya|mulai|semakin|makin|frekuensi|dibanding|dibandingkan|berisiko|jadi|langganan]
dead:
  en:
    - dead|stale|stagnant|idle|obsolete|unsold|excess|sleeping|stuck|overstock|overstocked|deadstock|sitting|piling
    - slow|non|not|isnt|arent|never moving|movers|mover
    - slowmoving|nonmoving
    - doesnt|dont|not|havent|hasnt|barely|hardly|never move|moved|moves
    - gathering|collecting dust
  id: [mati|mengendap|ngendap|menumpuk|numpuk|mandek|mangkrak|macet|nyangkut|nganggur|menganggur, tidak|lambat|jarang|kurang pernah? bergerak|gerak|jalan|berputar|keluar, slow moving, dead stock, perputarannya lambat]
slow_movers:
  en: [deadstock, slow movers, gathering|collecting dust]
not_selling:
  en: [not|isnt|arent|doesnt|dont|havent|hasnt|never|barely|hardly sell|selling|sells|sold, nobody buys|wants|orders]
  id: [tidak|susah|jarang|kurang laku|laku2|terjual]
rarely_restocked:
  en:
    - rarely|seldom|hardly|barely|infrequently|under|not|arent|dont|havent|isnt ever|been|being|get|gets|getting? restock|restocked|restocking|reorder|reordered|reordering|replenish|replenished|replenishing|repurchased
    - forget|forgetting|fail|failing to restock|reorder|replenish
    - replenishment|restocking|purchasing is? not|isnt keeping up
    - replenishment|restocking|purchasing is? falling|lagging behind
  id:
    - jarang|kurang|tidak|belum pernah|kita|di? restock|restok|direstock|direstok|kulakan|dikulak|dipasok
    - jarang|kurang|tidak|belum pernah|kita? isi|diisi|pesan|dipesan|beli|dibeli|order|diorder|stok|distok ulang|kembali
    - pengadaan|pengadaannya|restocknya jarang dilakukan?
earning:
  en: [revenue|sales|income|turnover, bring|brings|bringing|generate|generates|drive|drives|earn|earns|make|makes in|us? the? most? money|revenue|sales?, contribute|contributes|contribution|depend|depends|dependent|rely]
  id: [pendapatan|omzet|omset|penjualan|menghasilkan|jualan|menyumbang|penyumbang|kontribusi|berkontribusi|bergantung|tergantung|ketergantungan]
chain:
  en: [supply|value chain]
  id: [rantai pasok|pasokan]
why:
  en: [why, how come, what caused|causes|drove|drives|explains|happened to?, is|was|s|whats behind|driving|causing, reason|reasons|cause|causes|drivers|explain, accounts|account for]
  id: [kenapa|mengapa|kok|knp|penyebab|penyebabnya|menyebabkan|sebab|alasan|faktor|jelaskan|pendorong, gara2|karena apa, gara gara apa, yang bikin|membuat]
moved:
  en:
    - change|changed|changes|drop|dropped|dropping|fall|fell|fallen|falling|decline|declined|declining|dip|dipped|decrease|decreased|slump|down|low|lower|worse|bad
    - rise|rose|risen|rising|grow|grew|grown|growth|increase|increased|jump|jumped|spike|spiked|surge|high|higher|better|good|different|difference|gap
    - go|went|gone|going|much|suddenly|sharply
  id: [turun|menurun|penurunan|turunnya|anjlok|merosot|drop|jeblok|berkurang|rendah|sepi|naik|kenaikan|naiknya|meningkat|peningkatan|melonjak|lonjakan|tinggi|berubah|perubahan|beda|selisih|drastis|tajam|jauh|banget|lebih|begitu]
briefing:
  en:
    - briefing|overview|snapshot|rundown|dashboard|highlights|kpis
    - how are|is|s we|things|business doing|going|performing|looking?
    - how is|s the|our business|company doing|going|performing|looking?
    - hows the|our? business|company doing|going?
    - catch|brief|update me up?
    - health check
    - where do we stand
    - anything|what i should|need to? know
    - what should|do i need? to? know
    - big picture
    - needs|need my attention
  id: [briefing|ikhtisar|dashboard, gambaran umum|besar|singkat|keseluruhan, perlu saya? perhatikan|perhatiin|diperhatikan|tahu|ketahui]
state_of:
  en: [summary|summarise|summarize|status|update|state|health|recap]
  id: [ringkasan|rangkuman|ringkas|rangkum|rekap|kondisi|keadaan|kinerja|performa|kabar|situasi|perkembangan|gambaran|update|bagaimana]
the_business:
  en: [business|company|things|everything|overall|executive|daily|morning]
  id: [bisnis|usaha|perusahaan|keseluruhan|harian|eksekutif]
