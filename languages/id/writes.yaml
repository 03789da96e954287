commands:
  opener:
    - saya|aku|gue|gw|kami|kita? mau|ingin|pengen|perlu|butuh|hendak|akan
    - bisa|bisakah|boleh|coba|bantu|yuk|ayo|sekalian|terus|lalu
    - bantu saya|aku
  please: [tolong|mohon|minta|harap|silakan]
  nudge: [saja|ya|dong|deh|dulu|yah]
  describes: [yang|sudah|telah|pernah|sedang|akan]
  as: [sebagai]
  if: [kalau|jika|bila|apabila|setelah|sebelum|nanti|asal|asalkan|mungkin|kecuali]
  because: [karena|soalnya|sebab]
  correction: [ralat|salah|harusnya|seharusnya]
  one: [sebuah]
  idle: [di|ke|untuk|buat|dari|dengan|sebagai|sebanyak|sejumlah|jumlah|jumlahnya|draf|produk|barang|baris|ya|saja|dulu|punya|milik|berupa|isinya|berisi|jenisnya|n, atas nama, a n, mau pesan|beli|order]
  it: [itu|ini|tadi|tersebut|nya|barusan|keduanya|mereka]
  all: [semua|seluruh|semuanya|setiap]
  becomes: [jadi|menjadi|ke|dengan|jadikan|jadiin|adalah]
  add: [tambah|tambahkan|tambahin|ditambah|ditambahkan|masukkan|masukin|lagi|juga|naikkan]
  set: [ubah|diubah|ubahin|rubah|edit|revisi|perbarui|cukup|hanya|cuma]
  reduce: [kurangi|kurangin|dikurangi|turunkan]
  remove: [hapus|hapuskan|dihapus|hilangkan|buang|keluarkan|tanpa|coret, tidak usah|pakai|jadi]
  instead: [ganti|gantikan|diganti|tukar]
  instead_of: [sebagai ganti|pengganti, menggantikan]
  pieces: [buah|biji|pak|bungkus|botol|kantong]
  price: [harga satuan|nya?, seharga]
  each: [per|/ buah|biji|pak|bungkus, masing masing, satuan]
  discount: [diskon|potongan|diskonnya]
measures:
  dozen: [lusin]
  box: [dus|kardus|karton|kotak]
legal_forms: [pt, cv, ud, pd, tbk, persero]
