//! Stores messages. Those that arrive while one commit is under way share the next, and each sender waits for its own.

use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot};

use super::lease::lease_end;
use super::{Durability, HandoffReason, Store, Writer, now};
use crate::error::Error;

const TITLE_CHARS: usize = 120;
const MAX_BATCH: usize = 32;

pub struct NewMessage {
    pub id: String,
    pub session_id: String,
    /// It opens its session. Any other message holds its session, until it is stored.
    pub is_first: bool,
    /// A plain yes would confirm its draft, so the session stays held until the reply has been sent.
    pub awaits_sending: bool,
    pub user_id: i64,
    /// The digest of the rights that it was answered under.
    pub rights: String,
    /// The session's state after this message.
    pub state: String,
    pub question: String,
    pub kind: &'static str,
    pub reading: String,
    pub unknown_words: String,
    pub reply: String,
    pub llm_calls: u64,
    /// Whether a person typed it, so that it may name its conversation.
    pub typed: bool,
    /// If an administrator should look at it: who asked, and whether a model was asked.
    pub review: Option<(String, bool)>,
    /// If it hands its conversation to a person: who asked, and why.
    pub handoff: Option<(String, HandoffReason)>,
}

type Entry = (NewMessage, oneshot::Sender<Result<(), Error>>);

pub(super) struct Journal(mpsc::Sender<Entry>);

impl Journal {
    /// Its task ends with the store.
    pub fn start(writer: Writer) -> Self {
        let (entry, mut entries) = mpsc::channel::<Entry>(MAX_BATCH * 4);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while entries.recv_many(&mut batch, MAX_BATCH).await > 0 {
                let (messages, senders): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let stored = commit(&writer, &messages).await.map_err(Error::from);
                senders.into_iter().for_each(|sender| drop(sender.send(stored.clone())));
            }
        });
        Self(entry)
    }
}

impl Store {
    pub async fn save_message(&self, message: NewMessage) -> Result<(), Error> {
        let (sender, stored) = oneshot::channel();
        self.journal.0.send((message, sender)).await.map_err(Error::internal)?;
        stored.await.map_err(Error::internal)?
    }
}

/// `($1, $2), ($3, $4)` for two rows of two columns.
pub(super) fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| (1..=columns).map(|at| format!("${}", row * columns + at)).collect::<Vec<_>>().join(",");
    format!("({})", (0..rows).map(row).collect::<Vec<_>>().join("),("))
}

async fn commit(writer: &Writer, messages: &[NewMessage]) -> sqlx::Result<()> {
    let mut transaction = writer.begin(Durability::Crash).await?;
    let messages = put_sessions(&mut transaction, messages).await?;
    if !messages.is_empty() {
        put_messages(&mut transaction, &messages).await?;
    }
    for (id, (login, by_model)) in messages.iter().filter_map(|message| Some((&message.id, message.review.as_ref()?))) {
        let sql = "INSERT INTO reviews (message_id, login, by_model, rating, correction, state) VALUES ($1, $2, $3, 0, '', 'open')";
        sqlx::query(sql).bind(id).bind(login).bind(i64::from(*by_model)).execute(&mut *transaction).await?;
    }
    for (session_id, (user, reason)) in
        messages.iter().filter_map(|message| Some((&message.session_id, message.handoff.as_ref()?)))
    {
        writer.open_handoff(&mut transaction, session_id, user, *reason).await?;
    }
    transaction.commit().await
}

async fn put_messages(connection: &mut AnyConnection, messages: &[&NewMessage]) -> sqlx::Result<()> {
    let mut insert = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO messages (id, session_id, sent_at, question, kind, reading, unknown_words, reply, llm_calls, rights) VALUES {}",
        placeholders(messages.len(), 10)
    )));
    for message in messages {
        insert = insert.bind(&message.id).bind(&message.session_id).bind(now()).bind(&message.question);
        insert = insert.bind(message.kind).bind(&message.reading).bind(&message.unknown_words);
        insert = insert.bind(&message.reply).bind(message.llm_calls as i64).bind(&message.rights);
    }
    insert.execute(connection).await.map(drop)
}

impl NewMessage {
    /// Who holds the session once this is stored, and until when.
    fn hold(&self) -> (&str, i64) {
        if self.awaits_sending { (&self.id, lease_end()) } else { ("", 0) }
    }
}

/// Gives the messages whose sessions exist. One that was deleted meanwhile stays deleted.
async fn put_sessions<'a>(
    connection: &mut AnyConnection,
    messages: &'a [NewMessage],
) -> sqlx::Result<Vec<&'a NewMessage>> {
    let (mut kept, mut later): (Vec<_>, Vec<_>) = messages.iter().partition(|message| message.is_first);
    if !kept.is_empty() {
        let mut insert = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO sessions (id, user_id, state, active_at, title, held_by, held_until, unsent) VALUES {}",
            placeholders(kept.len(), 8)
        )));
        for message in &kept {
            let title: String = message.question.chars().take(if message.typed { TITLE_CHARS } else { 0 }).collect();
            let (holder, until) = message.hold();
            insert = insert.bind(&message.session_id).bind(message.user_id).bind(&message.state).bind(now());
            insert = insert.bind(title).bind(holder).bind(until).bind(holder);
        }
        insert.execute(&mut *connection).await?;
    }
    // Replicas that lock rows in one order never deadlock.
    later.sort_by_key(|message| &message.session_id);
    for message in later {
        let (holder, until) = message.hold();
        let sql = "UPDATE sessions SET state = $3, active_at = $4, held_by = $5, held_until = $6, unsent = $5 \
                   WHERE id = $1 AND held_by = $2";
        let update = sqlx::query(sql).bind(&message.session_id).bind(&message.id).bind(&message.state).bind(now());
        // A message that stalled past its lease joins the history, and leaves the state to the one that took over.
        let touch = sqlx::query("UPDATE sessions SET active_at = $2 WHERE id = $1").bind(&message.session_id);
        if update.bind(holder).bind(until).execute(&mut *connection).await?.rows_affected() == 1
            || touch.bind(now()).execute(&mut *connection).await?.rows_affected() == 1
        {
            kept.push(message);
        }
    }
    Ok(kept)
}
