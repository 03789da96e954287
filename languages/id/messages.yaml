messages:
  all_time: sepanjang waktu
  from_day: sejak {day}
  until_day: sampai {day}
  as_of: per {day}
  week_of: minggu mulai {day}
  nth_quarter: kuartal {n} {year}
  nth_half: semester {n} {year}
  day: hari
  week: minggu
  month: bulan
  quarter: kuartal
  half: semester
  year: tahun
  weekday: hari dalam minggu
  none: (kosong)
  "yes": ya
  "no": tidak
  you: Anda
  and: dan
  or: atau
  not: bukan {x}
  versus: dibanding
  not_yet_due: belum lewat tempo
  n_days: "{n} hari"
  count_of: jumlah {x}
  distinct_of: jumlah {x}
  count_of_y_with_x: jumlah {y} menurut {x}
  earliest_of: "{x} pertama"
  latest_of: "{x} terakhir"
  lowest_of: "{x} terendah"
  highest_of: "{x} tertinggi"
  average_of: rata-rata {x} per {per}
  sum_of: menjumlahkan {x}
  share_of: porsi {x}
  x_by_y: "{x} per {y}"
  change: selisih
  growth: pertumbuhan
  whole: total
  share: porsi
  contains: memuat “{x}”
  is_empty: kosong
  among: termasuk dalam [{x}]
  overlapping: beririsan dengan
  only_with_records: yang sama sekali tidak punya catatan tidak ditampilkan
  scope: ini hanya mencakup {x} yang boleh Anda lihat di Odoo, misalnya milik Anda sendiri
  n_of_m: "{n} dari {m}"
  n_more: "{n} lainnya"
  in_all: totalnya {x}
  found: ada {m}
  found_first: ada {m}, dan {n} pertama ditampilkan
  nothing_found: tidak ada
  tied: "Sama dengan baris terakhir tetapi tidak ditampilkan: {n}."
  fiscal_year: tahun buku
  fiscal_year_of: tahun buku {x}
  hour: jam
  day_of_month: tanggal
  month_of_year: bulan dalam setahun
  period: periode
  today: hari ini
  company: perusahaan
  all_companies: semua perusahaan
  own_currencies: masing-masing dalam mata uangnya sendiri
  at_rate: dikonversi dengan 1 {from} = {x} {to}, kurs Odoo per {day}
  median_per: median {x} per {per}
  min_per: "{x} terendah per {per}"
  max_per: "{x} tertinggi per {per}"
  percent_of: "{x} sebagai persentase dari {y}"
  total_across: total {x}
  share_across: porsi {x}
  mean_across: rata-rata {x}
  running_across: "{x} kumulatif"
  x_within_y: "{x} dalam tiap {y}"
  previous_since: "{x} satu {unit} sebelumnya"
  change_since: perubahan {x} dari satu {unit} sebelumnya
  growth_since: pertumbuhan {x} dari satu {unit} sebelumnya
  first_n_per: "{n} pertama dari tiap {per}"
  top_n: "{n} teratas"
  bottom_n: "{n} terbawah"
  as_booked: semua jurnal, termasuk yang bertanggal ke depan
  at_each_end: saldo pada akhir tiap periode,
  and_also: dan {x}
  not_counted: "{x} tidak dihitung"
  in_unit: kuantitas dalam {x}
  line: pos
  opening_balance: saldo awal
  ledger: "saldo awal {opening}, {n} transaksi, saldo akhir {closing}"
  set_aside: “{x}” dikesampingkan sebagai komentar
  corrected: “{typed}” dibaca sebagai “{word}”

  greeting: Halo! Silakan tanya tentang {areas}.
  thanks: Sama-sama.
  okay: Baik. Ada lagi yang ingin ditanyakan?
  help: >-
    Saya menjawab pertanyaan dari Odoo Anda tentang {areas}, sesuai hak akses Anda, dan menunjukkan cara saya membacanya.
    Saya juga bisa menyiapkan draf perubahan untuk Anda konfirmasi, misalnya penawaran, kontak, pengajuan cuti, atau klaim biaya. Coba: {examples}
  out_of_bounds: Maaf, saya tidak bisa membantu soal itu. Saya menjawab pertanyaan tentang bisnis Anda di Odoo.

  which_name: “{typed}” yang mana? {options}
  is_it_this: Apakah maksud Anda {options}
  did_you_mean: Tidak ada yang persis “{typed}”. Apakah maksud Anda {options}
  which_reading: Pertanyaan itu bisa dibaca lebih dari satu cara. Yang mana maksud Anda? {options}
  more_names: Masih ada yang lain; ketik namanya lebih lengkap.
  without: "Saya membaca: {reading}. Saya belum bisa menempatkan {unknown}. Jawab tanpa itu?"
  unknown_name: Saya tidak menemukan {field} bernama “{typed}” yang boleh Anda lihat. Periksa ejaannya, atau ketik sebagian namanya.
  unknown_words: Saya belum bisa menempatkan {unknown}, jadi belum bisa menjawab. Coba kata lain, atau ketik “bantuan”.
  not_understood: Saya belum memahami pertanyaan itu dan tidak mau menebak. Coba tanyakan satu hal saja, atau ketik “bantuan”.
  dropped: Baik, tidak jadi.
  option_yes: Ya
  option_no: Batal

  area_off: Pertanyaan tentang {x} dinonaktifkan di gateway ini.
  not_installed: Aplikasi Odoo yang memuat {x} belum terpasang.
  no_right: Hak akses Odoo Anda tidak mencakup {x}. Hubungi administrator Odoo bila Anda memerlukannya.
  forbidden: Odoo tidak mengizinkan Anda membacanya. Hubungi administrator Odoo bila Anda memerlukannya.
  no_field: Odoo tidak menyediakan “{x}” untuk Anda, karena hak akses atau karena Odoo ini tidak memilikinya.
  out_of_sight: Odoo hanya memperlihatkan sebagian {x} kepada Anda, misalnya milik Anda sendiri, sehingga jawabannya akan menyesatkan. Tanyakan milik Anda sendiri, atau minta orang yang bisa melihat semuanya.
  timeless: Odoo hanya menyimpan keadaan {x} saat ini, jadi saya tidak bisa memberikannya untuk waktu lain. Tanyakan tanpa periode.
  needs_period: Pertanyaan itu perlu periode yang ada awal dan akhirnya, misalnya “bulan lalu”.
  needs_name: Sebutkan {x} yang dimaksud.
  no_rate: Odoo tidak punya kurs {x} pada hari itu, jadi saya tidak bisa mengonversinya.
  several_currencies: Nilai-nilai itu dalam beberapa mata uang, jadi tidak bisa saya urutkan atau bandingkan. Tanyakan untuk satu perusahaan atau satu mata uang.
  several_units: Kuantitas itu dalam beberapa satuan, yang tidak pernah saya jumlahkan. Sebutkan produknya.
  no_employee: Pengguna Odoo Anda tidak punya data karyawan, jadi saya tidak tahu mana yang milik Anda.
  too_large: Datanya terlalu banyak untuk dihitung. Persempit dengan periode atau nama.
  right_lost: Hak Anda di Odoo tidak lagi mencakup ini. Tanyakan lagi untuk mendapatkan yang masih tercakup.
  not_stored: Odoo ini menghitung {x} untuk tiap data dan tidak menyimpannya, jadi saya tidak bisa menjumlahkan, mengelompokkan, atau menyaring menurutnya.
  no_choice: Odoo ini punya pilihan {x} yang lain dari yang dikenal glosarium, jadi angka apa pun akan salah. Minta pengelola Gerbang menjalankan `gerbang doctor --deep`.
  no_source: Odoo tidak punya tabel yang memuat hal-hal itu sekaligus, jadi saya tidak bisa menjawab.
  odoo_rejected: "Odoo tidak bisa menjalankan pertanyaan itu: {x}"
  step_limit: Saya tidak sampai pada jawaban dalam {n} langkah. Coba pertanyaan yang lebih sederhana.
  going_in_circles: Saya tidak sampai pada jawaban, dan berhenti karena mulai berputar-putar. Coba pertanyaan yang lebih sederhana.
  could_not_apply: "Saya tidak bisa menerapkan {unknown}. Tanpa itu pertanyaannya menjadi: {reading}. Jawab yang itu?"
  read_without: "{unknown} saya anggap tidak mengubah pertanyaannya."
  model_busy: Saya belum bisa memahaminya sendiri, dan model bahasa sedang mencapai batasnya. Coba lagi dalam {n} detik, atau pakai kata yang lebih sederhana.
  own_limit: Pertanyaan itu memerlukan model bahasa, dan jatah Anda hari ini sudah habis. Jatah dimulai lagi tengah malam ({zone}); pertanyaan sehari-hari tetap bisa dijawab.
  site_limit: Pertanyaan itu memerlukan model bahasa, dan anggarannya untuk hari ini sudah habis. Anggaran dimulai lagi tengah malam ({zone}); pertanyaan sehari-hari tetap bisa dijawab.
  model_failed: Saya belum bisa memahaminya sendiri, dan model bahasa sedang tidak menjawab. Coba lagi, atau pakai kata yang lebih sederhana.

  write_not_offered: "Saya tidak bisa melakukan perubahan itu. Saya bisa {actions}. Saya tidak pernah menghapus apa pun."
  write_unread: "Saya tidak bisa menempatkan {unknown}: nama itu tidak saya temukan, dan saya tidak mau mengabaikannya. Tulis seperti ini: “{example}”."
  write_unclear: "Saya belum paham apa yang perlu diubah. Tulis seperti ini: “{example}”."
  ask_input: Apa {field}nya?
  ask_option: "Pilih {field}: {options}"
  ask_days: Untuk tanggal berapa?
  ask_lines: Produk apa saja, dan masing-masing berapa?
  ask_quantity: Berapa banyak “{name}”?
  ask_line: Baris yang mana? {options}
  ask_change: Apa yang perlu diubah? Misalnya “{example}”.
  ask_record: Yang mana? Sebutkan nama atau nomornya, misalnya “{example}”.
  which_record: Yang mana maksud Anda? {options}
  name_them: Saya hanya mengubah data yang Anda sebutkan satu per satu, paling banyak {n}, bukan semua yang cocok dengan suatu kriteria. Minta daftarnya dulu, lalu sebutkan.
  too_many_lines: Satu draf memuat paling banyak {n} baris.
  no_record: Saya tidak menemukan data untuk “{typed}” yang boleh Anda lihat dan bisa dipakai untuk {action}.
  not_on_order: “{name}” tidak ada di antara barisnya.
  line_repeated: “{name}” ada di beberapa baris, jadi saya tidak tahu yang mana. Ubah langsung di Odoo.
  wrong_unit: “{name}” dihitung dalam {own}, dan saya tidak mengonversi dari {unit}. Berapa {own}?
  wrong_currency: Nilainya dalam {given}, padahal Odoo akan menyimpannya dalam {own}. Sebutkan dalam {own}.
  bad_input: Isian {field} itu tidak bisa saya simpan. Apa {field}nya?
  bad_line: Kuantitas harus di atas nol, harga tidak boleh negatif, dan diskon paling besar 100%. Ulangi baris itu.
  not_together: Data-data itu memerlukan langkah yang berbeda di Odoo. Minta satu per satu.
  one_at_a_time: Baris hanya bisa diubah pada satu dokumen dalam sekali minta.
  cannot_now: "Odoo tidak mengizinkan saya {action} di sini: {name}{details}. Tidak ada yang diubah."
  no_change: "{name} memang sudah begitu, jadi tidak ada yang perlu diubah."
  may_not_write: Hak akses Odoo Anda tidak mengizinkan {action} di sini.
  scope_missing: Kunci ini tidak diizinkan melakukan itu.

  draft: "Saya akan {action} di {company}: {details}."
  draft_ask: Belum ada yang disimpan. Balas “ya” untuk konfirmasi, “batal” untuk membatalkan, atau sebutkan yang perlu diubah.
  draft_by_id: Isi draf tadi sudah berubah di Odoo, jadi tidak ada yang ditulis. Ini draf barunya.
  draft_confirm_id: Belum ada yang disimpan. Untuk melanjutkan draf ini, balas “{reply}”.
  confirm_id: konfirmasi {id}
  record: data
  before: "{x} (sebelum)"
  after: "{x} (sesudah)"
  duplicate: "Di Odoo sudah ada {name}, jadi ini mungkin duplikat."
  left_out: "{x} saya anggap sebagai komentar dan tidak masuk ke draf."
  repeated: Anda sudah mengonfirmasi perubahan yang persis sama dalam sehari terakhir; ini akan menjadi yang kedua.
  line_kept: Baris yang dikeluarkan tetap ada dengan kuantitas 0, karena saya tidak menghapus apa pun.
  needs_approval: Setelah Anda konfirmasi, draf ini perlu persetujuan {who}.

  done: "Selesai. Di Odoo sekarang: {details}."
  done_unread: "Odoo sudah menyimpannya, tetapi saya tidak bisa membacanya kembali. Yang dikirim: {details}."
  differs: "Ini berbeda dari draf: {details}."
  not_written_to: "Tidak ada yang ditulis ke {name}."
  partly_done: "Ada langkah lanjutan yang tidak terjadi, jadi selesaikan di Odoo: {x}"
  approved_by: Disetujui oleh {name}.
  awaiting_approval: Sudah dikonfirmasi. Tidak ada yang disimpan sampai {who} menyetujuinya.
  rejected: "{name} menolaknya, dan tidak ada yang disimpan: {x}"
  cancelled: Dibatalkan. Tidak ada yang disimpan.
  replaced: Draf ini sudah diganti draf yang lebih baru, dan tidak ada yang disimpan darinya.
  outdated: "Odoo sudah berubah sejak draf ditampilkan, jadi tidak ada yang ditulis. {x}"
  expired: Draf itu sudah kedaluwarsa dan tidak ada yang disimpan. Minta lagi untuk draf baru.
  write_failed: "Odoo menolaknya dan tidak ada yang disimpan: {x}"
  never_arrived: Perubahan itu tidak pernah terjadi di Odoo, jadi tidak ada yang disimpan. Minta lagi bila masih diperlukan.
  write_unknown: Odoo tidak menjawab, jadi saya belum tahu apakah itu tersimpan. Jangan minta ulang; saya terus memeriksa, dan draf ini aman dikonfirmasi lagi.
  write_unknowable: Odoo tidak menjawab, dan saya tidak berhasil memastikan apakah itu tersimpan. Periksa langsung di Odoo.
  write_running: Draf itu sedang disimpan. Periksa lagi sebentar lagi.
  record_busy: Ada perubahan lain pada data itu yang belum pasti hasilnya, jadi draf ini belum dikirim. Konfirmasi lagi nanti.
  approval_note: Diminta oleh {requester} dan disetujui oleh {approver}, melalui Gerbang.
  offered_anew: Isi draf sudah berubah di Odoo, jadi tidak ada yang ditulis. Draf baru sudah dibuat untuk dikonfirmasi {requester}.
  requester_signed_out: Odoo tidak lagi menerima login yang dipakai untuk mengonfirmasinya, jadi tidak ada yang disimpan. Pemohonnya harus mengonfirmasi lagi.
  nothing_pending: Tidak ada draf yang menunggu konfirmasi, jadi tidak ada yang diubah.

  suggest_by: per {x}
  suggest_previous: bandingkan dengan periode sebelumnya
  suggest_list: tampilkan daftarnya

  quote: "Dari {source}: “{text}”"
  page_n: halaman {n}
  sources: "Sumber: {x}."
  no_passage: Di dokumen perusahaan saya tidak menemukannya.
  near_passages: "Tidak ada bagian dokumen perusahaan yang pasti menjawabnya. Yang terdekat: {x}."

  n_1000: "{n} ribu"
  n_1000000: "{n} juta"
  n_1000000000: "{n} miliar"
  amounts_in_1000: nilai dalam ribuan
  amounts_in_1000000: nilai dalam jutaan
  amounts_in_1000000000: nilai dalam miliaran
  term_means: "“{term}” berarti “{meaning}”"
  as_you_asked: "sesuai yang Anda minta saya ingat: {x}"
  memories: "Yang saya ingat untuk Anda: {x}."
  no_memory: Tidak ada yang seperti itu dalam ingatan saya untuk Anda.
  remembered: "Akan saya ingat: {x}."
  forgotten: "Sudah saya lupakan: {x}."
  memory_unclear: Tidak ada yang saya ubah. Saya bisa melupakan satu istilah atau semuanya, dan mengingat istilah Anda, seperti “ingat, pelanggan utama artinya pelanggan di Jakarta”, atau “selalu tampilkan nilai dalam jutaan”.
  memory_full: Saya menyimpan paling banyak {n} istilah, masing-masing {m} karakter. Persingkat, atau minta saya melupakan salah satunya.

  turn_limit: Percakapan ini sudah mencapai batas pesannya. Mulailah percakapan baru.
  token_limit: Pertanyaan itu memerlukan model bahasa, dan jatah percakapan ini sudah habis. Pertanyaan sehari-hari tetap bisa dijawab.
  no_writes: Asisten ini tidak melakukan perubahan itu.
  handoff_opened: Percakapan ini saya teruskan ke petugas, yang akan membalas di sini. Ia melihat pertanyaan Anda, tetapi bukan angkanya. Untuk pertanyaan lain, mulailah percakapan baru.
  handoff_waiting: Percakapan ini sedang ditangani petugas, yang akan membaca pesan Anda.
  person_says: "{name}: {text}"
  handoff_closed: "{name} sudah menutup percakapan ini, dan asisten kembali menjawab."
  notice_handoff: "{name} menunggu petugas ({x}): {url}"
  notice_approval: "{name} menunggu persetujuan untuk {x}: {url}"

  actual: aktual
  forecast: perkiraan
  low_end: batas bawah
  high_end: batas atas
  per_day: "{x} per hari"
  against_trend: terhadap tren
  bought_with: dibeli bersama
  support: support
  lift: lift
  usual_gap: jeda biasa (hari)
  last_order: pesanan terakhir
  days_since: hari sejak itu
  recent_orders: pesanan dalam 90 hari
  days_left: sisa hari
  runs_out_on: habis pada
  sold_per_day: terjual per hari
  last_sold: terakhir terjual
  shortfall: kekurangan
  no_vendor: (tidak dibeli dalam periode ini)
  all_others: Lainnya
  cash_at_end: kas di akhir minggu
  cash_in: masuk
  cash_out: keluar
  figure: angka
  amount: nilai
  period_before: periode sebelumnya
  how_many: jumlah
  of_those_you_see: "{x} (yang boleh Anda lihat)"

  forecast_month: "{month} sekitar {x} ({low} sampai {high})"
  forecast_total: sekitar {x} untuk {period}.
  backtest: Dalam uji mundur galatnya {x} per bulan, sedangkan angka tahun lalu {y}.
  by_seasonal_naive: dari {n} bulan, dengan bulan yang sama tahun lalu, yang paling tepat dalam uji mundur
  by_smoothing: dari {n} bulan, dengan pemulusan eksponensial, yang paling tepat dalam uji mundur
  by_seasonal_smoothing: dari {n} bulan, dengan pemulusan eksponensial bermusim (MSTL), yang paling tepat dalam uji mundur
  busier: "lebih ramai: {x}"
  quieter: "lebih sepi: {x}"
  none_stands_out: tidak ada yang menonjol melebihi kebetulan
  highest_and_lowest: "{x} tertinggi, dan {y} terendah."
  pair: "{0} dengan {1} ({2} pesanan, lift {4})"
  pair_none: tidak ada pasangan yang lebih sering daripada kebetulan.
  fading: "{0} (pesanan terakhir {2}, biasanya tiap {1} hari)"
  fading_none: tidak ada yang menyimpang dari iramanya sendiri.
  runs_out: "{0} {1} hari"
  runs_out_none: tidak ada yang habis dalam waktu itu.
  runs_out_by: yang habis paling lambat {day}
  lies_still: "{0} (stok {1}, terjual {2})"
  lies_still_none: semuanya bergerak.
  not_restocked: "{0} (terjual {1}, dibeli {2})"
  not_restocked_none: tidak ditemukan.
  supplies: "{0} {1}"
  supplies_none: tidak ditemukan.
  rose: "{x} pada {this}, naik {change} ({growth}) dari {y} pada {that}."
  fell: "{x} pada {this}, turun {change} ({growth}) dari {y} pada {that}."
  most_by: "Per {field}: {x}."
  cash_by: sekitar {x} pada {day}, dari {now} hari ini, dengan {in} masuk dan {out} keluar.
  cash_doubtful: "Tidak dihitung: {x} yang sudah lebih lambat daripada kebiasaan pelanggannya."
  usual_lateness: Dari {n} pembayaran terakhir, mediannya {x} hari setelah jatuh tempo.

  forecast_months_only: saya memperkirakan per bulan penuh, sampai dua tahun ke depan. Mintalah misalnya “bulan depan”.
  cash_days_only: saya memperkirakan mulai hari ini, paling jauh setahun.
  thin_months: riwayatnya terlalu sedikit. Perlu {n} bulan penuh, dan sebagian besar harus ada transaksinya.
  thin_weeks: riwayatnya terlalu sedikit. Perlu {n} minggu dan 50 transaksi.
  thin_days: riwayatnya terlalu sedikit. Perlu {n} hari penjualan.
  thin_orders: riwayatnya terlalu sedikit. Perlu {n} pesanan.
  thin_pace: riwayatnya terlalu sedikit. Perlu produk stok dengan {n} pesanan dalam 90 hari.
  thin_rhythm: riwayatnya terlalu sedikit. Tidak ada yang punya {n} pesanan selama lebih dari sebulan.
  thin_payments: riwayatnya terlalu sedikit. Perlu {n} pembayaran faktur untuk mengetahui keterlambatan pelanggan.
  thin_purchases: tidak ada pesanan pembelian dalam periode itu.
  thin_before: periode sebelumnya tidak punya angka pembanding.
  nothing_to_brief: hak akses Odoo Anda tidak mencakup angka-angkanya.

  confirm_at: Belum ada yang disimpan. Hanya pengguna yang bisa mengonfirmasinya, di {url}
  read_at: Jawabannya tidak untuk dilihat model bahasa. Pengguna bisa membacanya di {url}
  all_rows_at: "Semua {n} baris: {url}"
