# The rules of questions. Under what is made stands each pattern that makes it, with an example that is its test.

classes:
  # May stand between a "not" and what it denies.
  helper: [pernah|ada|lagi|sedang|kita|kami|punya|memiliki|melakukan|di|ke|dari|untuk|oleh|dengan]
  preposition: [di|ke|dari|untuk|oleh|dengan|kita|kami|termasuk]
  by: [berdasarkan|menurut|berdasar, dikelompokkan per|berdasarkan]
  each: [tiap|setiap, masing masing, masing2, tiap tiap]
  versus: [dibanding|dibandingkan|dibandingin|lawan|daripada|versus dengan|sama?]
  as_of: [per, per|pada|di? akhir, posisi per?]
  left_out: [dikecualikan, tidak usah? dihitung|ikut|dimasukkan|diikutkan]
  both_companies: [semua|seluruh|kedua perusahaan]
  classifier: [buah|biji|lembar|butir|ekor|helai]
  converted: [dikonversi|konversi|dikurskan ke|dalam]

rules:
  # What is asked for
  asked:
    <number>? <noun> <which>: pelanggan mana yang order bulan lalu
    <unit>|<weekday>|<companies> <which>: bulan apa penjualan tertinggi tahun lalu
    <number> <noun>: tampilkan 5 faktur yang belum lunas
  asked +2:
    <number>? <noun> <modifier> <modifier>* <which>: pelanggan Paris mana yang order bulan lalu
  asked =weekday !:
    hari apa dalam? seminggu?: hari apa penjualan paling tinggi
  by:
    <by>|<each> <noun>|<unit>|<weekday>|<companies>: penjualan berdasarkan pelanggan
    <key> <and>|, <noun>|<unit>: penjualan per tim dan bulan
  per:
    per <noun>|<unit>|<weekday>|<companies>: rata-rata penjualan per bulan tahun lalu
    satu|seorang <noun>: rata-rata satu pelanggan order berapa kali tahun lalu
  of:
    <how_many>|<total>|<any_figure> <noun>: berapa faktur yang belum lunas
  =how_many:
    berapa <classifier>: faktur bulan lalu ada berapa lembar
  same:
    <noun> kita|kami: pelanggan kita di Paris
    <in>|waktu|saat|pas <period>: penjualan di April

  # Ranking
  ranked:
    <number>? <noun> <modifier>* <top>|<bottom>|<latest>|<earliest>: 5 pelanggan terbesar
    <top> <number> <noun>: top 5 pelanggan
    <number>? <unit> <rank>: bulan terbaik penjualan tahun lalu
  ranked =who -4:
    <who> <noun> <modifier>* <most>|<fewest>: siapa pembeli Blue Chair terbanyak
  of =how_many -3:
    <noun> <modifier>* <most>|<fewest>: pelanggan dengan pesanan terbanyak
  limit:
    <number> <rank>: penjualan per pelanggan, 3 teratas
    <top> <number>: pelanggan teratas | top 2 saja
    <number> <term>: daftar 5 penjualan
    ^ <number> $: pelanggan teratas | 20 saja
  =top limit:
    <number> besar: 5 besar pelanggan
  criterion:
    <by> <figure>|<unit>: produk teratas berdasarkan kuantitas
    dari segi|sisi <figure>: pelanggan teratas dari segi omzet
  criterion +1:
    <by> <noun>: pelanggan teratas berdasarkan pesanan
  row:
    nomor|urutan|peringkat <number>|<ordinal>: pelanggan teratas | telepon yang nomor 2
    yang <ordinal> itu|tadi: pelanggan teratas | yang pertama itu teleponnya

  # Arithmetic
  deed +4:
    <quantity> <verb>: stok dibanding unit terjual bulan lalu per produk
  difference:
    selisih antara? <figure> <and>|dengan <figure>: selisih penjualan dan pembelian tahun lalu
    <figure> dikurangi <figure>: penjualan dikurangi pembelian tahun lalu
  ratio:
    rasio <figure> terhadap|<and> <figure>: rasio pembelian terhadap penjualan tahun lalu
  conversion:
    <converted> <currency>: omzet tahun lalu dikonversi ke USD
  =share:
    berapa <share>: berapa persen faktur yang belum lunas
    ^ dari total|semua? <noun>|<term> <modifier>* ,? berapa <share>: dari faktur yang belum lunas, berapa persen milik Acme

  # Names
  labelled +1:
    <noun> <named>? <name>: penjualan tim Wholesale
  via =to:
    <to> <name>: penjualan ke Acme
  via =from:
    dari <name>: pembelian dari Initech
  joined:
    <name> , <name>: penjualan ke Acme, Globex dan Umbrella
  joined =and:
    <name> ,? <and> di|untuk? <name>: penjualan ke Acme dan Globex
  joined =or:
    <name> ,? <or> di|untuk? <name>: pesanan dari Acme atau Globex
  joined =compare:
    <name> <versus> di|untuk? <name>: penjualan ke Acme dibanding Globex
    bandingkan|bandingin|perbandingan <modifier>* <noun>|<term>? di|ke|untuk? <name> dengan <name>: bandingkan penjualan Acme dengan Globex
  all_of joined =and:
    <name> dan juga <name>: pelanggan yang beli Blue Chair dan juga Red Lamp
  all_goods:
    dengan|berisi|memuat <name>: pesanan yang berisi Blue Chair dan Red Lamp
  related:
    <relation> <name>|<me>: bawahan Bob
  related_field:
    <name>|<me> <relation>: Bob melapor ke siapa
  doer:
    <me> <verb>: berapa yang saya jual tahun lalu

  # Other conditions
  negated:
    <not>|<except>|<without> <preposition>* <name>|<filter>: penjualan selain Acme
    <except> <me>: pesanan selain saya
    <name> <left_out>: penjualan tahun lalu, Acme tidak dihitung
  either:
    <filter> <or> <filter>: faktur yang draf atau dibatalkan
  empty:
    <without> <noun>: pelanggan tanpa email
    <not> ada <noun>: pelanggan yang belum ada emailnya
  weekdays:
    <each> <day_name>: penjualan setiap hari Senin
  weekdays =6 =7:
    akhir pekan: penjualan di akhir pekan tahun lalu
  all_companies:
    <both_companies>: omzet semua perusahaan tahun lalu

  # Bounds
  bound:
    <comparison> <amount>|<time>: pesanan di atas 5 juta
    <amount>|<time> <at_least>|<at_most>: pesanan 5 juta ke atas
  bound +2:
    <comparison> <figure>: produk yang harga modalnya di atas harga jual
  bound =above:
    <setelah> <time>: pesanan setelah jam 17:00
  bound =below:
    sebelum <time>: pesanan sebelum jam 08:30
  mean:
    <comparison> <average>: pelanggan yang penjualannya di atas rata-rata tahun lalu
    <comparison> <average> <noun> lain|lainnya?: produk yang penjualannya di bawah rata-rata produk lain
  percentage !:
    <bound> %|persen: kategori yang menyumbang lebih dari 10% penjualan
  between:
    <between>|dari? <amount> <until>|- <amount>: pesanan 1 sampai 5 juta
    <between> <amount> dan <amount>: pesanan antara 1 dan 5 juta
  measuring !:
    <bound> <noun>|<unit>|<quantity>|<times>: pelanggan dengan lebih dari 10 pesanan
  measuring:
    <worth>|<total> <bound>: pesanan yang nilainya di atas 5 juta
  measuring =quantity:
    <bound> <classifier>: produk yang terjual lebih dari 100 buah
  measuring bound:
    <amount> <noun>|<unit>|<quantity>|<times> <at_least>|<at_most>: pelanggan yang order 3 kali atau lebih
  measuring =times bound =1:
    <comparison> sekali: pelanggan yang order lebih dari sekali
  measuring =times bound =exactly =1:
    hanya|cuma|baru <verb>|<noun>? sekali: pelanggan yang cuma order sekali
  age:
    umur|berumur|usia|berusia <bound>: penawaran yang umurnya lebih dari 30 hari
  age bound =above:
    lebih lama|tua dari <number> <unit>: penawaran yang lebih lama dari 2 minggu
  extreme:
    <noun>|<term> <earliest>|<latest> nya <period>: pelanggan yang order pertamanya tahun 2025

  # Time
  baseline:
    <versus> <period>: omzet bulan lalu dibanding bulan sebelumnya
    <compare> dengan <period>: omzet bulan lalu | bandingkan dengan periode sebelumnya
  as_of:
    <as_of> <period>: piutang per 31 Maret 2025

  unclear:
    bagaimana kalau? <noun> ~ <filter>|<verb> $: gimana kalau pesanan dibatalkan?

  # Clauses about other records
  absent:
    <not>|<never> <helper>* <verb>: pelanggan yang belum pernah beli
    <without>|<not>|<never> <helper>* <noun>|<term>: produk tanpa penjualan bulan lalu
  absent +3:
    <not>|<never> <helper>* <filter>|<name>: karyawan yang tidak sedang cuti
  but_not -4:
    <but>|<and> <period>? <not>|<without>: pelanggan yang beli tahun lalu tapi tidak tahun ini
  but_never -4:
    <but>|<and> <never>: pelanggan yang beli Blue Chair tapi belum pernah beli Red Lamp
  clause +8:
    yang|dengan: penjualan tahun lalu ke pelanggan yang punya faktur belum lunas
  and_clause +3:
    <and> juga|masih?: pelanggan yang order bulan lalu dan masih punya piutang

  # Manner
  =faring !:
    ^ bagaimana <term>: gimana omzet kita
  idle:
    dulu $: tampilkan omzet dulu
    <filler> dulu: cek dulu omzet bulan lalu
    <not> $: ada faktur yang belum lunas nggak?
    ada <not>: ada nggak faktur yang belum lunas
