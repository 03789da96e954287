# The words of the web console. A site's own knowledge/console.yaml replaces the entries that it names.

# Signing in
sign_in: { en: Sign in, id: Masuk }
sign_in_title: { en: Sign in with Odoo, id: Masuk dengan akun Odoo }
sign_in_lead:
  en: You see only what your Odoo rights allow.
  id: Anda hanya melihat yang diizinkan hak akses Odoo Anda.
login: { en: Odoo login, id: Login Odoo }
secret: { en: Password or API key, id: Kata sandi atau kunci API }
secret_hint:
  en: "With two-factor sign-in, use an API key from your Odoo preferences."
  id: "Bila memakai verifikasi dua langkah, gunakan kunci API dari preferensi Odoo Anda."
sign_out: { en: Sign out, id: Keluar }
language: { en: Language, id: Bahasa }

# The frame
skip: { en: Skip to the content, id: Langsung ke isi }
sections: { en: Sections, id: Bagian }
chat: { en: Ask, id: Tanya }
history: { en: History, id: Riwayat }
approvals: { en: Approvals, id: Persetujuan }
glossary: { en: Glossary, id: Glosarium }
admin: { en: Admin, id: Admin }
administration: { en: Administration, id: Administrasi }
back: { en: "← Back", id: "← Kembali" }
close: { en: Close, id: Tutup }
earlier: { en: Show earlier ones, id: Tampilkan yang lebih lama }

# A conversation
new_chat: { en: New conversation, id: Percakapan baru }
welcome: { en: "Hello {x}, what would you like to know?", id: "Halo {x}, mau tahu apa?" }
welcome_lead:
  en: "Ask about {x} in English or Indonesian, or say what to change."
  id: "Tanyakan soal {x} dalam bahasa Indonesia atau Inggris, atau sebutkan yang perlu diubah."
your_question: { en: Your question, id: Pertanyaan Anda }
placeholder: { en: "Ask, or say what to change", id: "Tanya, atau minta perubahan" }
composer_hint:
  en: Figures come straight from Odoo. Nothing is changed until you confirm it.
  id: Angka diambil langsung dari Odoo. Tidak ada yang diubah sebelum Anda konfirmasi.
send: { en: Send, id: Kirim }
doing_reading: { en: Reading your message…, id: Membaca pesan Anda… }
doing_odoo: { en: Asking Odoo…, id: Bertanya ke Odoo… }
doing_thinking: { en: The language model is working it out…, id: Model bahasa sedang memikirkannya… }
doing_waiting: { en: Waiting for the language model's provider…, id: Menunggu penyedia model bahasa… }
search_history: { en: Search conversations, id: Cari percakapan }
history_empty:
  en: Your conversations will be kept here. Ask something to start one.
  id: Percakapan Anda akan tersimpan di sini. Ajukan pertanyaan untuk memulai.
history_none_found:
  en: None of your questions holds those words. Try fewer of them.
  id: Tidak ada pertanyaan Anda yang memuat kata itu. Coba kata yang lebih sedikit.
delete: { en: Delete, id: Hapus }
delete_sure: { en: "Delete this conversation for good?", id: "Hapus percakapan ini untuk selamanya?" }
of_rows: { en: "of {x}", id: "dari {x}" }
previous: { en: Previous, id: Sebelumnya }
next: { en: Next, id: Berikutnya }
export_as: { en: "Export every row as {x}", id: "Ekspor semua baris sebagai {x}" }
thousand: { en: "{x}K", id: "{x} rb" }
million: { en: "{x}M", id: "{x} jt" }
billion: { en: "{x}B", id: "{x} M" }
trillion: { en: "{x}T", id: "{x} T" }
rate_up: { en: This is right, id: Ini benar }
rate_down: { en: This is wrong, id: Ini salah }
correction_ask:
  en: "What did you mean? An administrator will read it."
  id: "Apa maksud Anda? Administrator akan membacanya."
thanks: { en: Thank you, id: Terima kasih }

# Evidence
evidence: { en: Evidence, id: Bukti }
route: { en: Route, id: Jalur }
route_classifier: { en: Answered without Odoo's data, id: Dijawab tanpa data Odoo }
route_pending: { en: A reply to the question or draft before it, id: Jawaban atas pertanyaan atau draf sebelumnya }
route_planner: { en: "The planner, with no language model", id: "Perencana, tanpa model bahasa" }
route_verified: { en: "A verified example, with no language model", id: "Contoh terverifikasi, tanpa model bahasa" }
route_agent: { en: A language model, id: Model bahasa }
time: { en: Time, id: Waktu }
tokens: { en: Tokens, id: Token }
trace_id: { en: Trace id, id: ID jejak }
definition: { en: Definition, id: Definisi }
stages: { en: Stages, id: Tahapan }
stage_gate: { en: Gate, id: Gerbang }
stage_context: { en: Context, id: Konteks }
stage_pending: { en: Pending, id: Tertunda }
stage_router: { en: Router, id: Pengarah }
stage_classifier: { en: Classifier, id: Pemilah }
stage_answer: { en: Answer, id: Jawaban }
stage_reply: { en: Reply, id: Balasan }
odoo_calls: { en: Odoo calls, id: Panggilan ke Odoo }
model_steps: { en: Model steps, id: Langkah model }

# Drafts
confirm: { en: Confirm, id: Konfirmasi }
cancel: { en: Cancel, id: Batalkan }
or_amend: { en: or type what to change, id: atau ketik yang perlu diubah }
was: { en: "was", id: sebelumnya }
needs_approval: { en: "It needs the approval of {x}.", id: "Perlu persetujuan {x}." }
open_in_odoo: { en: Open in Odoo, id: Buka di Odoo }
follow: { en: Follow this request, id: Pantau permintaan ini }
see_new_draft: { en: See the new draft, id: Lihat draf barunya }
requested_by: { en: "Requested by {x}", id: "Diminta oleh {x}" }
approve: { en: Approve, id: Setujui }
reject: { en: Reject…, id: Tolak… }
reject_why: { en: "Why? The requester will read it.", id: "Apa alasannya? Pemohon akan membacanya." }
reject_send: { en: Reject with this reason, id: Tolak dengan alasan ini }
tray_inbox: { en: Inbox, id: Kotak masuk }
tray_decided: { en: Decided by me, id: Keputusan saya }
tray_mine: { en: My requests, id: Permintaan saya }
tray_inbox_empty:
  en: "Nothing waits for your approval. When something does, its count appears in the menu."
  id: "Tidak ada yang menunggu persetujuan Anda. Bila ada, jumlahnya muncul di menu."
tray_decided_empty:
  en: What you approve or reject in your inbox will be listed here.
  id: Yang Anda setujui atau tolak di kotak masuk akan tercantum di sini.
tray_mine_empty:
  en: "You have no drafts yet. Ask for a change in a conversation, such as a quotation."
  id: "Anda belum punya draf. Minta perubahan dalam percakapan, misalnya penawaran."
state_pending: { en: Not saved yet, id: Belum disimpan }
state_awaiting_approval: { en: Awaiting approval, id: Menunggu persetujuan }
state_sending: { en: Being saved, id: Sedang disimpan }
state_unknown: { en: Outcome unknown, id: Hasil belum pasti }
state_done: { en: Done, id: Selesai }
state_partly_done: { en: Partly done, id: Selesai sebagian }
state_failed: { en: Failed, id: Gagal }
state_cancelled: { en: Cancelled, id: Dibatalkan }
state_rejected: { en: Rejected, id: Ditolak }
state_replaced: { en: Replaced, id: Diganti }
state_expired: { en: Expired, id: Kedaluwarsa }
event_drafted: { en: Drafted, id: Draf dibuat }
event_amended: { en: Amended, id: Diubah }
event_confirmed: { en: Confirmed, id: Dikonfirmasi }
event_approved: { en: Approved, id: Disetujui }
event_outdated: { en: Overtaken in Odoo, id: Sudah berubah di Odoo }
event_sent: { en: Sent to Odoo, id: Dikirim ke Odoo }
event_answered: { en: Call ended, id: Panggilan berakhir }
event_not_sent: { en: Not sent, id: Tidak dikirim }
event_handed_back: { en: Handed back, id: Dikembalikan }
event_left_unknown: { en: Left unknown, id: Tetap belum pasti }
event_document_added: { en: Document added, id: Dokumen ditambahkan }
event_document_labelled: { en: Document's groups or collection changed, id: Grup atau koleksi dokumen diubah }
event_document_restored: { en: Document restored and hidden, id: Dokumen dipulihkan dan disembunyikan }
event_document_deleted: { en: Document deleted, id: Dokumen dihapus }
event_revoked: { en: Revoked, id: Dicabut }

# The glossary
explain_title: { en: See how a question is read, id: Lihat cara sebuah pertanyaan dibaca }
explain_placeholder: { en: top 5 customers last quarter, id: "5 pelanggan teratas kuartal lalu" }
explain: { en: Explain, id: Jelaskan }
used_as_slot: { en: is a part of the question, id: bagian dari pertanyaan }
used_as_function: { en: only joins other words, id: hanya menghubungkan kata lain }
used_as_courtesy: { en: is a courtesy, id: sapaan atau sopan santun }
used_as_remark: { en: was set aside as a remark, id: dikesampingkan sebagai komentar }
used_as_corrected: { en: was taken back by a correction, id: dibatalkan oleh ralat }
used_as_unplaced: { en: has no place in the question, id: tidak mendapat tempat dalam pertanyaan }
reading: { en: Read as, id: Dibaca sebagai }
readings: { en: Could be, id: Bisa berarti }
no_reading:
  en: It has no reading that accounts for every word. Try the words below.
  id: "Tidak ada bacaan yang mencakup semua katanya. Coba kata-kata di bawah."
unknown_words: { en: Unknown words, id: Kata tak dikenal }
word_by_word: { en: Word by word, id: Kata demi kata }
by_default: { en: "Unless you say otherwise: {x}.", id: "Bila tidak disebut lain: {x}." }
dated_by: { en: "A period goes by the {x}.", id: "Periode mengikuti {x}." }
narrow_by: { en: Narrow to, id: Saring ke }
group_by: { en: Ask by, id: Tanyakan menurut }
changes: { en: Changes that you can ask for, id: Perubahan yang bisa Anda minta }

# Administration
overview: { en: Overview, id: Ikhtisar }
reviews: { en: Review queue, id: Antrean tinjauan }
keys: { en: API keys, id: Kunci API }
audit: { en: Audit trail, id: Jejak audit }
odoo: { en: Odoo, id: Odoo }
database: { en: Database, id: Basis data }
model: { en: Language model, id: Model bahasa }
working: { en: Working, id: Berjalan }
failing: { en: Failing, id: Bermasalah }
model_none: { en: "None", id: Tidak ada }
model_none_hint: { en: Only the planner answers, id: Hanya perencana yang menjawab }
breaker_closed: { en: In use, id: Dipakai }
breaker_open: { en: Breaker open, id: Pemutus terbuka }
breaker_probing: { en: Probing, id: Sedang dicoba }
without_model: { en: Answered without a model, id: Dijawab tanpa model }
answers_in_month: { en: "of {x} answers in 30 days", id: "dari {x} jawaban dalam 30 hari" }
usage: { en: Model usage in the last 30 days, id: Pemakaian model dalam 30 hari terakhir }
usage_empty:
  en: "No question has needed a language model, so nothing was spent."
  id: "Belum ada pertanyaan yang memerlukan model bahasa, jadi belum ada biaya."
day: { en: Day, id: Hari }
user: { en: User, id: Pengguna }
calls: { en: Calls, id: Panggilan }
cost: { en: Cost, id: Biaya }
reviews_empty:
  en: "Nothing to review. Unanswered and corrected questions, and those that needed a model, will appear here."
  id: "Tidak ada yang perlu ditinjau. Pertanyaan yang tak terjawab, dikoreksi, atau memerlukan model akan muncul di sini."
cause_rated_down: { en: Rated wrong, id: Dinilai salah }
cause_rated_up: { en: Rated right, id: Dinilai benar }
cause_model: { en: Needed a model, id: Perlu model }
cause_unanswered: { en: Unanswered, id: Tak terjawab }
correction: { en: They meant, id: Maksudnya }
means: { en: The same question in the glossary's words, id: "Pertanyaan yang sama dengan kata-kata glosarium" }
means_optional:
  en: "If that is not right, the same question in the glossary's words"
  id: "Bila belum tepat, pertanyaan yang sama dengan kata-kata glosarium"
promote: { en: Verify, id: Verifikasi }
dismiss: { en: Dismiss, id: Abaikan }
examples: { en: Verified examples, id: Contoh terverifikasi }
withdraw: { en: Withdraw, id: Tarik }
withdraw_sure:
  en: "Withdraw this example? Its question will be read as before."
  id: "Tarik contoh ini? Pertanyaannya akan dibaca seperti semula."
keys_lead:
  en: "Each program and each signed-in browser has a key. A revoked one stops at once."
  id: Setiap program dan setiap peramban yang masuk punya kunci. Kunci yang dicabut langsung berhenti.
expires: { en: "expires {x}", id: "berakhir {x}" }
this_browser: { en: This browser, id: Peramban ini }
revoke: { en: Revoke, id: Cabut }
revoke_sure:
  en: "Revoke this key? Whoever uses it must sign in again."
  id: "Cabut kunci ini? Pemakainya harus masuk lagi."
audit_empty:
  en: "Every draft, approval and write will be recorded here."
  id: "Setiap draf, persetujuan, dan penulisan akan tercatat di sini."
when: { en: When, id: Waktu }
event: { en: Event, id: Kejadian }
change: { en: Change, id: Perubahan }
draft: { en: Draft, id: Draf }

# Trouble: what happened, and what to do next
trouble_title: { en: That did not work, id: Itu tidak berhasil }
try_again: { en: Try again, id: Coba lagi }
to_chat: { en: Go to the start, id: Ke halaman awal }
offline:
  en: "The connection was lost. What you typed is kept: check your network and send it again, which is safe."
  id: "Sambungan terputus. Ketikan Anda tetap ada: periksa jaringan lalu kirim lagi, itu aman."
error_bad_login:
  en: "Odoo did not accept that login and password. Check them, or use an API key."
  id: "Odoo tidak menerima login dan kata sandi itu. Periksa lagi, atau gunakan kunci API."
error_bad_key:
  en: You have been signed out. Sign in again to go on.
  id: Anda sudah keluar. Masuk lagi untuk melanjutkan.
error_stale_login:
  en: Odoo no longer accepts your password or API key. Sign in again.
  id: Odoo tidak lagi menerima kata sandi atau kunci API Anda. Masuk lagi.
error_portal_user:
  en: Portal users cannot use Gerbang. Sign in as an internal Odoo user.
  id: Pengguna portal tidak bisa memakai Gerbang. Masuklah sebagai pengguna internal Odoo.
error_right_lost:
  en: Your rights in Odoo no longer cover this. Ask again, to get what they do cover.
  id: Hak Anda di Odoo tidak lagi mencakup ini. Tanyakan lagi untuk mendapatkan yang masih tercakup.
error_odoo_database:
  en: Gerbang is not connected to the right Odoo database. Ask whoever runs it to try `gerbang doctor`.
  id: Gerbang tidak terhubung ke basis data Odoo yang benar. Minta pengelolanya menjalankan `gerbang doctor`.
error_login_throttled:
  en: "There were too many failed attempts. Wait {x} seconds and try again."
  id: "Terlalu banyak percobaan yang gagal. Tunggu {x} detik lalu coba lagi."
error_rate_limited:
  en: "That was too many messages at once. Wait {x} seconds and send it again."
  id: "Terlalu banyak pesan sekaligus. Tunggu {x} detik lalu kirim lagi."
error_still_running:
  en: That message is still being answered. Send it again in a moment to see the reply.
  id: Pesan itu masih diproses. Kirim lagi sebentar lagi untuk melihat jawabannya.
error_forged:
  en: That form was not from this page. Reload the page and try again.
  id: Formulir itu bukan dari halaman ini. Muat ulang halaman lalu coba lagi.
error_not_found:
  en: "That is not there, or it is not yours to see. It may have been deleted."
  id: "Itu tidak ada, atau bukan untuk Anda lihat. Mungkin sudah dihapus."
error_not_administrator:
  en: That page needs Odoo's Settings right. Ask your administrator.
  id: Halaman itu memerlukan hak Pengaturan di Odoo. Hubungi administrator Anda.
error_own_draft:
  en: Nobody approves their own request. Ask an approver.
  id: Tidak ada yang boleh menyetujui permintaannya sendiri. Mintalah kepada penyetuju.
error_odoo_unreachable:
  en: "Odoo cannot be reached. Try again in a moment, and tell your administrator if it lasts."
  id: "Odoo tidak bisa dihubungi. Coba lagi sebentar lagi, dan beri tahu administrator bila berlanjut."
error_odoo_timeout:
  en: "Odoo took too long. Try again, or ask about a shorter period."
  id: "Odoo terlalu lama menjawab. Coba lagi, atau tanyakan periode yang lebih pendek."
error_internal:
  en: "Something failed on the server. Try again, and tell your administrator if it lasts."
  id: "Ada kegagalan di server. Coba lagi, dan beri tahu administrator bila berlanjut."
error_odoo_busy:
  en: "Many people are asking at once. Wait {x} seconds and try again."
  id: "Banyak orang sedang bertanya sekaligus. Tunggu {x} detik lalu coba lagi."
error_too_many_at_once:
  en: "Your earlier requests are still under way. Wait {x} seconds and try again."
  id: "Permintaan Anda sebelumnya masih berjalan. Tunggu {x} detik lalu coba lagi."

# Documents, memory and handoffs
route_documents: { en: "A company document, with no language model", id: "Dokumen perusahaan, tanpa model bahasa" }
route_insight: { en: "An insight, with no language model", id: "Wawasan, tanpa model bahasa" }
route_tool: { en: A tool that an MCP client called, id: Alat yang dipanggil klien MCP }
route_memory: { en: Your own memory, id: Ingatan Anda }
route_person: { en: A person, id: Petugas }
documents: { en: Documents, id: Dokumen }
documents_lead:
  en: "Policies and manuals that answer what Odoo does not hold: PDF, DOCX, Markdown, HTML or text, or question-and-answer pairs in CSV or XLSX. A file replaces the one of its name, and keeps its groups."
  id: "Kebijakan dan panduan untuk hal yang tidak ada di Odoo: PDF, DOCX, Markdown, HTML atau teks, atau pasangan tanya-jawab dalam CSV atau XLSX. Berkas menggantikan berkas bernama sama, dan grupnya tetap berlaku."
file: { en: File, id: Berkas }
add: { en: Add, id: Tambah }
save: { en: Save, id: Simpan }
reprocess: { en: Read anew, id: Baca ulang }
document_groups: { en: Only for these Odoo groups, id: Hanya untuk grup Odoo ini }
everyone: { en: Everyone, id: Semua orang }
collection: { en: Collection, id: Koleksi }
document_pending: { en: Pending, id: Menunggu }
document_processing: { en: "Processing, {x}%", id: "Diproses, {x}%" }
document_ready: { en: "Ready, passages: {x}", id: "Siap, {x} kutipan" }
document_hidden:
  en: Nobody sees this document now. Check its groups and save them.
  id: Tidak ada yang melihat dokumen ini sekarang. Periksa grupnya lalu simpan.
document_changed:
  en: Someone has changed this document since the page was loaded, so nothing was saved. Load the page again.
  id: Dokumen ini sudah diubah sejak halaman dimuat, jadi tidak ada yang disimpan. Muat ulang halamannya.
document_failed: { en: Failed, id: Gagal }
document_delete_sure: { en: "Delete this document?", id: "Hapus dokumen ini?" }
memory: { en: Memory, id: Ingatan }
forget: { en: Forget, id: Lupakan }
memory_lead:
  en: Nothing is remembered unless you ask. In a chat, say “remember that by key accounts I mean customers in Jakarta”, or “always show amounts in millions”.
  id: Tidak ada yang diingat kecuali Anda minta. Di obrolan, katakan “ingat, pelanggan utama artinya pelanggan di Jakarta”, atau “selalu tampilkan nilai dalam jutaan”.
handoffs: { en: Handoffs, id: Bantuan }
handoffs_open: { en: Waiting, id: Menunggu }
handoffs_closed: { en: Closed, id: Ditutup }
handoffs_empty: { en: No conversation is here., id: Tidak ada percakapan di sini. }
your_reply: { en: Your reply, id: Balasan Anda }
handoff_close: { en: Close and hand back, id: Tutup dan kembalikan }
handoff_request: { en: Asked for a person, id: Meminta petugas }
handoff_keyword: { en: Used a keyword, id: Memakai kata kunci }
handoff_area: { en: Asked about an area that people answer, id: Bertanya tentang bidang yang dijawab petugas }
handoff_messages: { en: A long conversation, id: Percakapan panjang }
handoff_failures: { en: "Was not understood, repeatedly", id: Berulang kali tidak dipahami }
handoff_frustration: { en: Seemed frustrated, id: Tampak kesal }
handoff_budget: { en: Reached a limit, id: Mencapai batas }
