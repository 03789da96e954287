# Fields and words that several areas share.

variants:
  tax:
    label: { en: including tax, id: termasuk pajak }
    swap: { untaxed: total }
    words:
      en: [including|incl|with|after|inc|plus tax|taxes|vat|ppn, inclusive of? tax|vat, tax|vat included|inclusive]
      id: [termasuk|plus|dengan|setelah|sesudah|include|incl|beserta|pakai ppn|pajak]
  no_tax:
    label: { en: before tax, id: sebelum pajak }
    swap: { total: untaxed }
    words:
      en: [excluding|excl|without|before|ex|pre tax|taxes|vat|ppn, net|exclusive of tax|vat, untaxed, not including tax|vat]
      id: [sebelum|tanpa|exclude|diluar ppn|pajak, tidak|belum termasuk ppn|pajak, di luar ppn|pajak, dpp]
  own_currency:
    label: { en: in each record's own currency, id: dalam mata uang asal }
    swap: { total: own_total, amount_paid: own_total }

filters:
  active:
    label: { en: active, id: aktif }
    of: [customers, vendors, products, employees, departments]
    where: [{ field: active, equals: true }]
    opposite: archived
    words: { en: [active, current], id: [aktif] }
  archived:
    label: { en: archived, id: diarsipkan }
    of: [customers, vendors, products, employees, departments]
    where: [{ field: active, equals: false }]
    opposite: active
    words: { en: [archived, deactivated], id: [diarsipkan, diarsip, di arsip|arsipkan|archive, arsip, dinonaktifkan] }

fields:
  name: { label: { en: name, id: nama } }
  active: { label: { en: active, id: aktif }, kind: flag }
  external: { label: { en: external, id: eksternal }, kind: flag }
  direction: { label: { en: direction, id: arah }, kind: choice }
  status:
    label: { en: status, id: status }
    kind: choice
    words: { en: [status], id: [status] }
  created:
    label: { en: creation date, id: tanggal dibuat }
    kind: date
    words: { en: [creation date], id: [tanggal dibuat] }
  order_date:
    label: { en: order date, id: tanggal pesanan }
    kind: date
    of: orders
    words: { en: [order date, date], id: [tanggal order|pesanan, tanggal] }
  source_document:
    label: { en: source document, id: dokumen sumber }
    words: { en: [source document, origin], id: [dokumen sumber] }
  untaxed:
    label: { en: amount before tax, id: nilai sebelum pajak }
    kind: money
    words: { en: [subtotal, untaxed amount], id: [subtotal] }
  total: { label: { en: amount with tax, id: nilai termasuk pajak }, kind: money }
  own_total: { label: { en: total in own currency, id: total dalam mata uang asal }, kind: own_money }
  quantity: { label: { en: quantity, id: kuantitas }, kind: number, unit: unit }
  description: { label: { en: description, id: keterangan } }
  discount:
    label: { en: "discount %", id: "diskon %" }
    kind: number
    per_record: true
    of: orders
    words: { en: [discount, discount percentage|percent|rate|%], id: [diskon, persentase|persen diskon] }
  unit: { label: { en: unit, id: satuan }, kind: record }
  unit_price: { label: { en: unit price, id: harga satuan }, kind: money, per_record: true }
  row: { label: { en: row, id: baris }, kind: number, per_record: true }
  rate_date: { label: { en: date of the rate, id: tanggal kurs }, kind: date }
  exchange_rate: { label: { en: exchange rate, id: kurs }, kind: number, per_record: true }
  decimals: { label: { en: decimal places, id: angka desimal }, kind: number, per_record: true }
  currency:
    label: { en: currency, id: mata uang }
    kind: currency
    words: { en: [currency], id: [mata uang, valuta] }
  email:
    label: { en: email, id: email }
    words:
      en: [email, email|mail address, e mail, work email, contact email]
      id: [email, alamat email, email kantor|kerja, alamat email kantor, surel]
  phone:
    label: { en: phone, id: telepon }
    words:
      en: [phone, telephone, phone|telephone|contact number, work phone]
      id: [telepon, nomor|no telepon|hp|kontak|handphone, hp]
  address:
    label: { en: street, id: jalan }
    words: { en: [street, street address], id: [jalan] }
  city:
    label: { en: city, id: kota }
    names: { table: res.partner, read: [city] }
    ranked_by: sales
    words: { en: [city, town, customer city], id: [kota, kota pelanggan|customer] }
  country:
    label: { en: country, id: negara }
    kind: record
    ranked_by: sales
    words: { en: [country, customer country], id: [negara, negara pelanggan|customer|tujuan] }
    names:
      table: res.country
      read: [name]
      whole: true
      aliases:
        Japan: [Jepang, Japanese]
        Germany: [Jerman, German]
        Australia: [Australian]
        Indonesia: [Indonesian]
        Singapore: [Singapura]
        China: [Cina, Tiongkok]
        Netherlands: [Belanda]
        France: [Prancis, Perancis]
        Italy: [Italia]
        Spain: [Spanyol]
        Philippines: [Filipina]
        South Korea: [Korea Selatan]
        Saudi Arabia: [Arab Saudi]
        United Kingdom: [Inggris, UK]
        United States: [Amerika Serikat, Amerika, USA]
