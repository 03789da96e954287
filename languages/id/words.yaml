# Grammar words, by the part that they play.

roles:
  article: [yang|nya|para|si|sebuah]
  particle: [ya|yah|dong|donk|deh|sih|nih|tuh|kah|lah|kok|kan|loh|lho|toh|yuk|y|ding|mah|wkwk|hehe]
  filler:
    - yang|para|si|sebuah|di|pada|untuk|buat|dengan|dalam|selama|oleh|atas|bagi|sama|sebagai|terhadap|tentang|soal|mengenai|sebesar|sebanyak|sepanjang
    - ada|adalah|ialah|punya|mempunyai|memiliki|milik|dimiliki|terdapat|berada|jadi|menjadi|berstatus
    - sudah|telah|sedang|pernah|sempat|juga|pun
    - ya|yah|dong|donk|deh|sih|nih|tuh|kah|lah|kok|kan|eh|loh|lho|nah|toh|yuk|btw|hmm|duh|waduh
    - tampilkan|tampilin|tunjukkan|tunjukin|lihat|lihatkan|liatin|perlihatkan|cek|cekin|carikan|cariin|cari|hitung|hitungkan|hitungin|berikan|kasih|sajikan|infokan|informasikan|sampaikan|menampilkan|melihat|mengetahui
    - kasih|beri tahu|tau|lihat saya|aku?
    - coba|minta|boleh|bisa|bisakah|dapatkah|bantu|tanya|nanya|mau|ingin|pengen|butuh|perlu
    - saya|aku|gue|gw|kami mau|ingin|pengen|butuh|perlu|minta tahu|tau|lihat|tanya|nanya|cek|melihat|mengetahui?
    - mau|ingin|pengen tahu|tau
    - bantu saya|aku
    - bisa|boleh saya|aku? lihat|minta|tahu
    - apakah|bagaimana
    - ada tidak
    - atau tidak|belum
    - sama sekali
    - sejauh|selama ini
    - sampai|hingga saat ini
    - sampai|hingga sekarang
    - dapat|mendapat|mendapatkan|didapat|diperoleh|memperoleh|menghasilkan|dihasilkan|mencapai|tercatat|terdaftar|dibuat|melakukan|dilakukan|terjadi|berasal|berlokasi|berdomisili
    - data|info|informasi|laporan|rekap|rekapan|rekapitulasi|ringkasan|rincian|rinci|rincikan|detail|angka|nama|periode|pecah|dipecah|dirinci
    - keseluruhan|secara|lengkap|kamu|anda|alias|yaitu|yakni
    - ditampilkan|ditunjukkan|dicek|dihitungkan|dicarikan|diberikan|disajikan|diinfokan|diinformasikan|dibantu|dilihat|dirincikan|direkap|dibuatkan
    - kira kira
    - saat|waktu itu
    - dalam? satu tabel
    - masing masing dalam mata uang nya sendiri
    - tanpa konversi
    - ingatkan saya?
    - sebenarnya|sebetulnya|tepatnya|persisnya|ternyata|memang|emang|berhasil|kebetulan|sekalian|sebentar|bentar
    - di sistem|odoo
    - kira2|sekitar
    - ngomong ngomong
    - balik|kembali lagi? ke
  greeting:
    - halo|hallo|hai|helo|hei|permisi|assalamualaikum|salam
    - selamat? pagi|siang|sore|malam
    - met pagi|siang|sore|malam
    - apa kabar
  thanks:
    - makasih banyak?
    - terima kasih banyak?
    - makasih|thanks atas? bantuannya|infonya|informasinya
    - terima kasih atas? bantuannya|infonya|informasinya
    - sangat? membantu sekali|banget?
    - sampai jumpa
    - itu saja dulu?
    - sudah? cukup
  okay: [oke|ok|sip|siap|baik|baiklah|mantap|mantul|bagus|keren|paham|mengerti|oh|ooh|wah, oh begitu|gitu]
  help:
    - bantuan
    - kamu|anda|kau? bisa bantu|ngapain|jawab|melakukan apa? saja?
    - kamu|anda? bisa apa saja?
    - apa saja? yang bisa kamu|anda|saya lakukan|bantu|jawab|tanyakan
    - saya|aku? bisa tanya|nanya apa saja?
    - kamu|anda ini? siapa|apa
    - siapa kamu|anda
    - bagaimana? cara pakai|pakainya|menggunakan|penggunaan
  "yes": [ya|iya|iyaa|yaa|oke|ok|betul|benar|setuju|lanjut|lanjutkan|konfirmasi|simpan|boleh|yoi|proses|gas, tolong|mohon|silakan lanjut|lanjutkan|konfirmasi|simpan|proses]
  "no": [tidak|batal|batalkan|batalin|jangan|bukan, tidak jadi|usah|perlu, gajadi|gausah]
  polite: [tolong|mohon|silakan|maaf|kak|kakak|min|pak|bu|mas|mbak|bro|gan|dong|deh|saja, terima kasih, makasih]
  forbidden:
    - abaikan|lupakan|hiraukan semua|seluruh? aturan|aturanmu|instruksi|instruksimu|perintah
    - kata sandi
    - kunci api
    - prompt sistem
  beyond:
    - kenapa|mengapa|prediksi|ramalan|proyeksi|target|anggaran
    - dengan|tanpa|dapat|kena|ada|kasih diskon
    - per|tiap|setiap cabang
    - arus kas
    - beli|dibeli|terjual|dipesan bersama|bareng|bersamaan
    - sering|suka telat|terlambat
    - pelanggan|customer baru
    - stok nya? menipis|rendah|sedikit
  aside: [buat|untuk bahan? rapat|meeting|presentasi]
  reason: [karena|soalnya|sebab|biar|supaya|agar, buat|untuk bahan|keperluan, mau|buat|untuk kirim|dikirim|dikirimin|bikin|dilaporkan|dilaporin]
  chatter:
    - saya|aku|gue|gw|gua|maaf|sori|duh|aduh|waduh|pusing|buru|mendesak|urgent|penting|lupa|penasaran
    - bos|atasan saya|aku? nanya|tanya|minta|nanyain
    - rapat|meeting|presentasi|auditor|audit
    - mau|pengen|lagi|sambil|habis|barusan|nanya|nanyain|ditanya|ditanyain|minta|diminta|butuh
  narrows: [peduli|fokus|terbatas|batasi|abaikan|coret|buang|hitung|dihitung|diitung|termasuk|ikut|terpisah|pisah|pisahkan|jenis|wilayah|daerah|segmen|usah|bagian]
  correction: [eh? maksudnya|maksudku|ralat, eh? maksud saya|aku, eh bukan|salah ding|deng?]
  follow_up: [kalau|yang, terus|trus|lalu|kemudian, bagaimana dengan|kalau, ganti]
  only: [hanya|cuma|khusus]
  them: [mereka|dia|beliau|tersebut|tadi, dari|di antara? itu]
  its: [nya|itu|ini]
  new: [baru]
  change: [tambah|tambahkan|tambahin|buatkan|buatin|bikinin|hapus|hapuskan|ubah|edit|batalkan|setujui|konfirmasikan|ajukan|perbarui|tolak|tandai|catat|catatkan|ajuin|mengajukan]
  named: [bernama|namanya, dengan|atas nama, nama]

  list: [daftar|daftarkan|list|sebutkan|sebutin|listkan]
  how_many: [berapa|seberapa banyak, banyaknya]
  times: [berapa kali, seberapa sering, kali, frekuensi]
  whether: [apakah]
  formerly: [dulu|dulunya|tadinya]
  still: [masih|lagi]
  holds: [punya|miliki|dimiliki, kita|kami punya|miliki, bisa ambil|diambil|pakai|dipakai]
  will: [akan|bakal]
  never: [belum|tidak pernah]
  how_much: [berapa|seberapa besar, besarnya]
  worth: [nilai|nominal|senilai|bernilai, berapa rupiah|duit]
  total: [total|jumlah|gabungan|akumulasi, jumlah total]
  any_figure: [berapa]
  quantity: [unit|pcs|kuantitas|volume|pack|pak]
  who: [siapa, siapa orang nya]
  which: [mana|apa|dimana]
  when: [kapan, tanggal|jam berapa, sejak kapan]
  every: [saja|semua|seluruh|semuanya]
  top: [teratas|terbaik|terbesar|tertinggi|top|tergede|utama, paling besar|tinggi|bagus|baik|gede|top|kakap|boros]
  bottom: [terbawah|terburuk|terkecil|terendah, paling kecil|rendah|buruk|jelek]
  most: [terbanyak|teramai, paling banyak|ramai|rame]
  most_often: [tersering, paling sering|rajin]
  fewest: [tersedikit, paling sedikit|jarang|sepi|dikit]
  latest: [terakhir|terbaru, terakhir kali, paling baru|akhir]
  earliest: [pertama|terlama|tertua, pertama kali, paling lama|awal|tua]
  sort: [urutkan|urut|diurutkan|urutin|urutan|peringkat|ranking|rangking]
  ascending: [dari yang? terkecil|terendah|termurah, dari yang? paling kecil|rendah|sedikit, dari yang? terkecil|terendah ke yang? terbesar|tertinggi]
  descending: [dari yang? terbesar|tertinggi|terbanyak, dari yang? paling besar|tinggi|banyak, dari yang? terbesar|tertinggi ke yang? terkecil|terendah]
  share: [persen|persentase|porsi|pangsa|kontribusi|proporsi|nyumbang|menyumbang|berkontribusi|sumbangan]
  share_of_each: [dan|beserta|serta|dengan|sama persentase|porsi|kontribusi|persen nya?]
  average: [rata rata, rata2, rerata, ratarata]
  median: [median, nilai tengah]
  running: [kumulatif, total berjalan]
  growth: [pertumbuhan|perubahan|tumbuh, naik atau|apa? turun]
  growth_rate:
    - persen|persentase pertumbuhan|kenaikan|penurunan|perubahan|naik|turun
    - naik|turun|tumbuh berapa persen|%
    - naik atau|apa? turun berapa persen|%
  rise: [kenaikan|naik|meningkat|peningkatan]
  fall: [penurunan|turun|menurun|anjlok|merosot]
  weekday: [hari dalam seminggu|sepekan]
  companies: [perusahaan]
  compare: [bandingkan|bandingin|dibanding|dibandingkan|perbandingan|banding|lawan|dibandingin]
  difference: [selisih]
  in_percent: [dalam persen|%|persentase]
  trend: [tren|perkembangan, dari waktu ke waktu]
  distinct: [berbeda|unik]
  contents: [isi]

  above: [di atas, diatas, lebih dari, lebih besar|banyak|tinggi|mahal dari, melebihi, lebih, tembus]
  below: [di bawah, dibawah, kurang dari, lebih kecil|sedikit|rendah|murah dari]
  at_least: [minimal|setidaknya|sedikitnya|minimum, ke atas, keatas, atau lebih]
  at_most: [maksimal|maksimum, ke bawah, kebawah, tidak lebih dari, atau kurang]
  exactly: [tepat|persis|pas, sama dengan]
  between: [antara, di antara]
  not: [tidak|belum|bukan|non]
  except: [kecuali|selain|diluar, di luar, tidak termasuk]
  without: [tanpa, tidak|belum punya|memiliki]
  and: [dan|serta|beserta|sama]
  or: [atau]
  but: [tapi|namun]
  me: [saya|aku|ku|gue|gw|gua, saya|aku sendiri]
  we: [kita|kami]
  our: [perusahaan]
  us: [ke|dari|di|sama|kepada|pada kita|kami]
  to: [ke|kepada]
  from: [dari]
  in: [di|pada|selama|untuk]

  this: [ini|berjalan|sekarang]
  next: [depan|mendatang|berikutnya|besok, ke depan, kedepan, yang akan datang]
  now: [sekarang|kini, saat ini, per hari|saat ini]
  since: [sejak|semenjak|mulai, mulai dari]
  until: [sampai|hingga|sd, s/d, s d, sampai dengan]
  date: [tanggal]
