# Numbers, periods and times of day.

periods:
  all: [sepanjang masa|waktu, dari|sejak awal, semua periode|waktu]
  today: [pagi ini]
  yesterday: [kemarin]
  tomorrow: [besok|esok]
  day+2: [lusa]
  day-2: [kemarin lusa]
  last_1_weeks: [seminggu|sepekan terakhir|ini|belakangan]
  last_1_months: [sebulan terakhir|belakangan]
  last_1_years: [setahun terakhir|belakangan]
  year_to_date: [dari|sejak awal tahun ini?]
  month_to_date: [dari|sejak awal bulan ini?]

units:
  hour: [jam]
  day: [hari]
  week: [minggu|pekan]
  month: [bulan]
  quarter: [kuartal|triwulan|tw]
  half: [semester|smt|paruh]
  year: [tahun]
  fiscal_year: [tahun buku|fiskal]
grains:
  day: [harian|perhari, dari hari ke hari]
  week: [mingguan|perminggu]
  month: [bulanan|perbulan, dari? bulan ke bulan]
  quarter: [kuartalan|triwulanan, dari? kuartal ke kuartal]
  year: [tahunan|pertahun, dari? tahun ke tahun]
months:
  - [Januari]
  - [Februari, pebruari]
  - [Maret]
  - [April]
  - [Mei]
  - [Juni]
  - [Juli]
  - [Agustus, agu, agt, ags]
  - [September]
  - [Oktober, okt]
  - [November, nopember]
  - [Desember, des]
weekdays:
  - [Senin, hari senin]
  - [Selasa, hari selasa]
  - [Rabu, hari rabu]
  - [Kamis, hari kamis]
  - [Jumat, hari jumat]
  - [Sabtu, hari sabtu]
  - [Hari Minggu]
numbers:
  { 1: [satu], 2: [dua], 3: [tiga], 4: [empat], 5: [lima], 6: [enam], 7: [tujuh], 8: [delapan], 9: [sembilan], 10: [sepuluh],
    11: [sebelas], 12: [dua belas], 13: [tiga belas], 14: [empat belas], 15: [lima belas], 16: [enam belas], 17: [tujuh belas],
    18: [delapan belas], 19: [sembilan belas], 20: [dua puluh], 30: [tiga puluh], 40: [empat puluh], 50: [lima puluh],
    60: [enam puluh], 70: [tujuh puluh], 80: [delapan puluh], 90: [sembilan puluh], 100: [seratus], 1000: [seribu], 1000000: [sejuta] }
ordinals: { 1: [pertama, ke 1], 2: [kedua, ke 2, ii], 3: [ketiga, ke 3, iii], 4: [keempat, ke 4, iv], 5: [kelima] }
magnitudes:
  100: [ratus]
  1000: [rb|ribu|k]
  1000000: [jt|juta]
  1000000000: [m|miliar]
  1000000000000: [t|triliun]
currencies:
  IDR: [rp|rupiah]
  USD: [dolar, dolar amerika|as]
  SGD: [dolar singapura]

classes:
  lalu: [lalu, yang lalu]
  terakhir: [terakhir|belakangan ini?, ke belakang, kebelakang]
  sebelumnya: [sebelumnya, sebelum itu]
  setelah: [setelah|sesudah, lewat dari?]

rules:
  plus:
    <spelt> <spelt>: penjualan empat puluh lima hari terakhir
  scaled:
    <amount> <magnitude>: pesanan di atas 1,5 juta
  money:
    <currency> <amount>: pesanan di atas Rp 2jt
    <amount> <currency>: pesanan di atas 2 juta rupiah

  relative =-1:
    <unit> <lalu>|kemarin: omzet bulan lalu
  relative =0:
    <unit> <this>: omzet tahun ini
  relative =1:
    <unit> <next>: faktur yang jatuh tempo minggu depan
  ago:
    <number> <unit> <lalu>: omzet 3 bulan lalu
  past:
    <number> <unit> <terakhir>|ini: omzet 3 bulan terakhir
  coming:
    <number> <unit> <next>: faktur yang jatuh tempo 7 hari ke depan

  year:
    <unit>? <number>: omzet tahun 2025
  part:
    bulan? <month>: omzet bulan Maret
    <unit> <number>|<ordinal>: omzet kuartal ketiga
  day:
    <date>? <number> bulan? <month>: omzet tanggal 15 Maret
  period:
    <date> <period>: omzet tanggal 15/03/2025
  in_year:
    <yearless> di|pada? <year>: omzet Maret tahun lalu
    <year> <yearless>: omzet tahun 2025 kuartal 3
  in_year relative =0 =year:
    <yearless> ini: omzet Maret ini
  last_one:
    <yearless> <lalu>|kemarin: omzet Maret lalu
  next_one:
    <yearless> <next>: faktur yang jatuh tempo Mei mendatang
  weekday:
    <day_name> <lalu>|kemarin?: omzet hari Senin kemarin
    <day_name> <period>: omzet Senin minggu lalu
  previous:
    <unit>|periode? <sebelumnya>: omzet bulan lalu dibanding bulan sebelumnya
  year_before:
    periode|<unit> sama di|pada? <period>: omzet bulan ini dibanding periode yang sama tahun lalu

  since:
    <since> <period>: omzet sejak 2025
  until:
    <until> <period>: omzet sampai Maret 2025
  after:
    <setelah> <period>: pesanan setelah 15 Maret
  before:
    sebelum <period>: pesanan sebelum 2025
  range:
    dari|<since>? <period> ke|-|<until> <period>: omzet dari November sampai Februari
    <between> <period> dan|-|<until> <period>: omzet antara 1 Januari dan 15 Februari
  range relative =0 =day:
    dari|<since>? <period> <until> <now>: omzet dari Maret 2025 sampai kini
  from_day:
    dari|<between>? <date>? <number> -|<until> <period>: omzet 1-15 Januari
    <between> <date>? <number> dan <period>: omzet antara tanggal 1 dan 15 Januari

  morning:
    jam|pukul? <hour> pagi: pesanan sebelum jam 9 pagi
  afternoon:
    jam|pukul? <hour> sore|malam: pesanan setelah jam 5 sore
  clock:
    jam|pukul <hour>: pesanan sebelum jam 10
