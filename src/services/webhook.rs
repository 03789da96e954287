//! Delivers the outbox to the site's webhook, signed, at least once. A notice names who and what, and never a figure.

use std::sync::Arc;
use std::time::Duration;

use gerbang_core::knowledge::Knowledge;
use hmac::{Hmac, KeyInit, Mac};
use secrecy::ExposeSecret;
use serde_json::{Value as Json, json};
use sha2::Sha256;

use crate::adapters::store::{self, DraftState, Notice, OutboxEntry, Store};
use crate::config::{Config, Webhook};
use crate::error::Error;
use crate::services::writes::StoredDraft;

const TIMEOUT: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_hours(1);
const GIVE_UP: Duration = Duration::from_hours(72);
const AT_A_TIME: i64 = 20;

pub(crate) struct Notifier {
    pub config: Arc<Config>,
    pub knowledge: Arc<Knowledge>,
    pub store: Arc<Store>,
}

impl Notifier {
    pub async fn deliver(&self) -> Result<(), Error> {
        let Some(webhook) = &self.config.webhook else { return Ok(()) };
        for mut entry in self.store.due_entries(AT_A_TIME).await? {
            let attempt = entry.attempts + 1;
            if !self.store.put_off(&mut entry, TIMEOUT * 2, attempt).await? {
                continue;
            }
            let sent = match self.notice(&entry).await {
                Ok(Some(body)) => send(webhook, &entry.id, body.to_string()).await,
                // It has been dealt with meanwhile.
                Ok(None) | Err(Error::NotFound(_)) => Ok(()),
                Err(error) => Err(error.to_string()),
            };
            match sent {
                Err(why) if store::now() - entry.made_at < store::millis(GIVE_UP) => {
                    tracing::warn!(notice = entry.id, attempt, why, "the webhook failed, and will be tried again");
                    let wait = Duration::from_secs(1 << (attempt - 1).clamp(0, 12)).min(LONGEST_WAIT);
                    self.store.put_off(&mut entry, wait, attempt).await?;
                }
                sent => {
                    sent.unwrap_or_else(|why| tracing::error!(notice = entry.id, why, "the webhook was given up"));
                    self.store.drop_entry(&entry).await?;
                }
            }
        }
        Ok(())
    }

    async fn notice(&self, entry: &OutboxEntry) -> Result<Option<Json>, Error> {
        let (user, what, page, is_open) = if entry.notice == Notice::Handoff {
            let handoff = self.store.handoff(&entry.about).await?;
            (handoff.user, handoff.reason.name(), "handoffs", handoff.is_open)
        } else {
            let stored = StoredDraft::load(&self.store, &entry.about).await?;
            (
                stored.draft.requester,
                stored.draft.request.action,
                "drafts",
                stored.row.state == DraftState::AwaitingApproval,
            )
        };
        let url = format!("{}/{page}/{}", self.config.public_url(None), entry.about);
        let label = self.knowledge.actions.get(&what).map_or(what.as_str(), |action| action.label.get("en"));
        // Slack would read these marks in a name as a link or a mention.
        let name = user.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let key = format!("notice_{}", entry.notice.name());
        let text = self.knowledge.pack("en").say(&key, &[("name", &name), ("x", label), ("url", &url)]);
        let (event, at) = (entry.notice.name(), store::rfc3339(entry.made_at));
        Ok(is_open.then(|| json!({"id": entry.id, "event": event, "at": at, "about": entry.about, "user": user, "what": what, "url": url, "text": text})))
    }
}

/// The error never holds the address, which for Slack is itself the secret.
async fn send(webhook: &Webhook, id: &str, body: String) -> Result<(), String> {
    let time = store::now() / 1000;
    let mac =
        Hmac::<Sha256>::new_from_slice(webhook.secret.expose_secret().as_bytes()).map_err(|error| error.to_string())?;
    let signature = hex::encode(mac.chain_update(format!("{time}.{body}")).finalize().into_bytes());
    let failed = |error: reqwest::Error| crate::net::root_cause(&error.without_url());
    let request = crate::net::http_client(TIMEOUT).map_err(failed)?.post(webhook.url.expose_secret());
    let request = request
        .header("content-type", "application/json")
        .header("x-gerbang-id", id)
        .header("x-gerbang-timestamp", time);
    let status = request
        .header("x-gerbang-signature", format!("sha256={signature}"))
        .body(body)
        .send()
        .await
        .map_err(failed)?
        .status();
    status.is_success().then_some(()).ok_or_else(|| format!("HTTP {}", status.as_u16()))
}
