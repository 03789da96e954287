//! A draft and its outcome in words. It needs no Odoo, so an approver reads it in their own language.

mod tables;

use gerbang_core::knowledge::{Knowledge, Pack, line};
use gerbang_core::language::Referent;
use gerbang_core::query::{Cell, Currency, Format, Locale, Record, Value, capitalised};

use crate::adapters::odoo::Odoo;
use crate::adapters::store::{DraftState, Store, rfc3339};
use crate::error::Error;
use crate::services::outcome::{Kind, Outcome, PendingAction, Waiting};
use crate::services::writes::draft::{Change, Row, Snapshot, StoredDraft, same};

/// Records that a sentence spells out. The table has them all.
const SPELT_OUT: usize = 3;
/// What a sentence leaves to the table.
const MINOR: [&str; 4] = ["untaxed", "tax", "price_list", "payment_terms"];

#[derive(Clone, Copy)]
pub(crate) struct DraftRenderer<'a> {
    pub knowledge: &'a Knowledge,
    pub odoo: &'a Odoo,
    pub store: &'a Store,
    pub pack: &'a Pack,
}

impl DraftRenderer<'_> {
    /// A new draft, which the next plain yes or no settles.
    pub fn offer(&self, stored: &StoredDraft) -> Outcome {
        let outcome = self.shown(stored, &self.pack.word("draft_ask"));
        let suggestions = vec![self.pack.word("option_yes"), self.pack.word("option_no")];
        Outcome { suggestions, waiting: Some(Waiting::Draft(stored.row.id.clone())), ..outcome }
    }

    fn shown(&self, stored: &StoredDraft, closing: &str) -> Outcome {
        let (action, details) = (self.action(stored), self.details(stored, &stored.draft.preview.changes));
        let opening = self
            .pack
            .say("draft", &[("action", &action), ("company", &stored.draft.preview.company), ("details", &details)]);
        let pending = self.pending(stored);
        let approval = pending.approval.iter().map(|who| self.pack.say("needs_approval", &[("who", who)]));
        let parts =
            [opening].into_iter().chain(pending.effects.clone()).chain(pending.warnings.clone()).chain(approval);
        let answer = parts.chain([closing.to_owned()]).collect::<Vec<_>>().join(" ").trim_end().to_owned();
        Outcome {
            tables: self.tables(stored, &stored.draft.preview.changes),
            pending_action: Some(pending),
            private: self.knowledge.is_private_action(&stored.draft.request.action),
            ..Outcome::new(Kind::Draft, answer)
        }
    }

    pub fn pending(&self, stored: &StoredDraft) -> PendingAction {
        let (draft, language) = (&stored.draft, &self.pack.language);
        let text = |value: &Value| {
            if let Value::Number(number) = value { number.to_string() } else { value.name().to_owned() }
        };
        let quoted = |texts: &[String]| texts.iter().map(|text| format!("“{text}”")).collect::<Vec<_>>().join(", ");
        let duplicates: Vec<_> = draft.preview.duplicates.iter().map(|duplicate| duplicate.name.clone()).collect();
        let (duplicates, remarks) = (quoted(&duplicates), quoted(&draft.request.left_out));
        let takes_off = |change: &Change| {
            let was = change.before.iter().flat_map(|before| &before.lines);
            was.zip(&change.after.lines)
                .any(|(was, now)| was != now && now.get(line::QUANTITY) == Some(&Cell::Number(0.0)))
        };
        let kept = draft.preview.changes.iter().any(takes_off).then(|| self.pack.word("line_kept"));
        let warnings = [
            (!duplicates.is_empty()).then(|| self.pack.say("duplicate", &[("name", &duplicates)])),
            (!remarks.is_empty()).then(|| self.pack.say("left_out", &[("x", &remarks)])),
            draft.repeated.then(|| self.pack.word("repeated")),
        ];
        let approvers: Vec<_> = draft.approval.iter().map(|rule| rule.label.get(language)).collect();
        let waits = matches!(stored.row.state, DraftState::Pending | DraftState::AwaitingApproval);
        PendingAction {
            id: stored.row.id.clone(),
            action: draft.request.action.clone(),
            values: draft.request.values.iter().map(|(id, value)| (id.clone(), text(value))).collect(),
            expires_at: waits.then(|| rfc3339(stored.row.expires_at)),
            title: capitalised(&self.action(stored)),
            company: draft.preview.company.clone(),
            effects: draft.preview.effects.iter().map(|effect| effect.get(language).to_owned()).chain(kept).collect(),
            warnings: warnings.into_iter().flatten().collect(),
            approval: (!approvers.is_empty()).then(|| approvers.join(&format!(" {} ", self.pack.word("and")))),
        }
    }

    /// What came of a decision. A draft that took its place can be confirmed only by its id,
    /// so that a repeated yes never runs something unseen.
    pub async fn outcome(&self, stored: StoredDraft) -> Result<Outcome, Error> {
        let Some(id) = &stored.draft.progress.replaced_by else {
            let outcome = self.state(&stored);
            return Ok(match stored.row.state {
                DraftState::Pending => {
                    Outcome { answer: self.pack.word("record_busy"), kind: Kind::Unanswered, ..self.offer(&stored) }
                }
                DraftState::AwaitingApproval | DraftState::Sending | DraftState::Unknown => Outcome {
                    waiting: Some(Waiting::Draft(stored.row.id.clone())),
                    pending_action: Some(self.pending(&stored)),
                    ..outcome
                },
                _ => outcome,
            });
        };
        let new = StoredDraft::load(self.store, id).await?;
        if new.row.state != DraftState::Pending {
            return Ok(self.state(&stored));
        }
        let outcome = self.by_id_only(self.offer(&new));
        Ok(Outcome { answer: format!("{} {}", self.pack.word("draft_by_id"), outcome.answer), ..outcome })
    }

    /// Makes an offer one that a plain yes does not settle. A question about a write then takes no plain answer either.
    pub fn by_id_only(&self, outcome: Outcome) -> Outcome {
        let Some(draft) = &outcome.pending_action else {
            return Outcome {
                waiting: outcome.waiting.filter(|waiting| !matches!(waiting, Waiting::Detail { .. })),
                request: None,
                ..outcome
            };
        };
        let reply = self.pack.say("confirm_id", &[("id", &draft.id)]);
        let shown = outcome.answer.trim_end_matches(&self.pack.word("draft_ask"));
        let answer = format!("{shown}{}", self.pack.say("draft_confirm_id", &[("reply", &reply)]));
        Outcome { answer, suggestions: vec![reply], waiting: None, request: None, ..outcome }
    }

    /// Where the draft stands.
    pub fn state(&self, stored: &StoredDraft) -> Outcome {
        let progress = &stored.draft.progress;
        let (reason, approver) = (progress.reason.as_deref(), progress.approver.as_deref().unwrap_or_default());
        let who = self.pending(stored).approval.unwrap_or_default();
        let say = |kind, key| {
            let values = [
                ("x", reason.unwrap_or_default()),
                ("name", approver),
                ("who", &who),
                ("requester", &stored.draft.requester),
            ];
            Outcome::new(kind, self.pack.say(key, &values))
        };
        // All that is left are the notes that name the approver.
        let notes = if progress.approver.is_some() { stored.draft.preview.changes.len() } else { 0 };
        let written = progress.step > 0 && progress.step + notes >= stored.draft.writes.len();
        match stored.row.state {
            DraftState::Pending => self.shown(stored, ""),
            DraftState::AwaitingApproval => say(Kind::AwaitingApproval, "awaiting_approval"),
            DraftState::Done | DraftState::PartlyDone => self.receipt(stored),
            DraftState::Sending | DraftState::Unknown if written => self.receipt(stored),
            DraftState::Sending => say(Kind::Unknown, "write_running"),
            DraftState::Unknown => {
                say(Kind::Unknown, if stored.is_open() { "write_unknown" } else { "write_unknowable" })
            }
            DraftState::Failed => say(Kind::Refused, if reason.is_some() { "write_failed" } else { "never_arrived" }),
            DraftState::Cancelled => say(Kind::Cancelled, if reason.is_some() { "outdated" } else { "cancelled" }),
            DraftState::Rejected => say(Kind::Cancelled, "rejected"),
            DraftState::Replaced => {
                say(Kind::Cancelled, if progress.replaced_by.is_some() { "offered_anew" } else { "replaced" })
            }
            DraftState::Expired => say(Kind::Cancelled, "expired"),
        }
    }

    /// The records as they were read back, and where they differ from the draft.
    fn receipt(&self, stored: &StoredDraft) -> Outcome {
        let (draft, ids) = (&stored.draft, stored.ids());
        let now = |(nth, change): (usize, &Change)| match draft.progress.receipt.get(nth) {
            Some((record, now)) => {
                Change { id: record.id, name: record.name.clone(), before: None, after: now.clone(), ..change.clone() }
            }
            None => Change { id: ids.get(nth).copied().unwrap_or_default(), before: None, ..change.clone() },
        };
        let mut changes: Vec<_> = draft.preview.changes.iter().enumerate().map(now).collect();
        // A note is posted on one record at a time.
        let posted = if draft.preview.note.is_some() { draft.progress.step.min(changes.len()) } else { changes.len() };
        let missed: Vec<_> = changes.split_off(posted).iter().map(|change| format!("“{}”", change.name)).collect();
        let was_read = !draft.progress.receipt.is_empty() || draft.preview.note.is_some();
        let mut parts = vec![
            self.pack
                .say(if was_read { "done" } else { "done_unread" }, &[("details", &self.details(stored, &changes))]),
        ];
        let differences: Vec<_> = draft
            .preview
            .changes
            .iter()
            .zip(&changes)
            .flat_map(|(shown, now)| self.differences(shown, &now.after))
            .collect();
        parts.extend(
            (!differences.is_empty()).then(|| self.pack.say("differs", &[("details", &differences.join(", "))])),
        );
        parts.extend((!missed.is_empty()).then(|| self.pack.say("not_written_to", &[("name", &missed.join(", "))])));
        if stored.row.state == DraftState::PartlyDone {
            parts.push(self.pack.say("partly_done", &[("x", draft.progress.reason.as_deref().unwrap_or_default())]));
        }
        parts.extend(draft.progress.approver.iter().map(|name| self.pack.say("approved_by", &[("name", name)])));
        let record = |change: &Change| Value::Record(Record { id: change.id, name: change.name.clone() });
        Outcome {
            tables: self.tables(stored, &changes),
            referent: Some(Referent { table: draft.model.clone(), values: changes.iter().map(record).collect() }),
            private: self.knowledge.is_private_action(&draft.request.action),
            ..Outcome::new(Kind::Done, parts.join(" ").trim_end().to_owned())
        }
    }

    /// A field that the draft left empty was Odoo's to fill.
    fn differences(&self, shown: &Change, now: &Snapshot) -> Vec<String> {
        let rows = std::iter::once((&shown.after.fields, &now.fields)).chain(shown.after.lines.iter().zip(&now.lines));
        let cells =
            rows.flat_map(|(shown, now)| shown.iter().filter_map(|(field, cell)| Some((field, cell, now.get(field)?))));
        let differing = cells.filter(|(_, shown, now)| **shown != Cell::Empty && !same(shown, now));
        differing.map(|(field, was, now)| self.field(field, Some(was), now, &shown.currency)).collect()
    }

    fn action(&self, stored: &StoredDraft) -> String {
        let id = &stored.draft.request.action;
        self.knowledge.actions.get(id).map_or(id.as_str(), |action| action.label.get(&self.pack.language)).to_owned()
    }

    /// What the draft is about, in a line.
    pub fn summary(&self, stored: &StoredDraft) -> String {
        self.details(stored, &stored.draft.preview.changes)
    }

    fn details(&self, stored: &StoredDraft, changes: &[Change]) -> String {
        let mut records: Vec<_> = changes.iter().take(SPELT_OUT).map(|change| self.record(change)).collect();
        let more = changes.len().saturating_sub(SPELT_OUT);
        records.extend((more > 0).then(|| self.pack.say("n_more", &[("n", &more.to_string())])));
        records.extend(stored.draft.preview.note.iter().map(|note| format!("{} “{note}”", self.label("note"))));
        records.join("; ")
    }

    fn record(&self, change: &Change) -> String {
        let before = change.before.as_ref();
        let field = |(field, cell): (&String, &Cell)| {
            let was = before.and_then(|before| before.fields.get(field)).filter(|was| *was != cell);
            let says = was.is_some() || *cell != Cell::Empty && cell.name() != Some(&change.name);
            (says && !MINOR.contains(&field.as_str())).then(|| self.field(field, was, cell, &change.currency))
        };
        let locale = Locale { pack: self.pack, currency: &change.currency };
        let line = |(nth, row): (usize, &Row)| {
            let was = before.and_then(|before| before.lines.get(nth));
            let count = |row: &Row| Some(locale.cell(row.get(line::QUANTITY)?, Format::Number));
            let from =
                was.and_then(count).filter(|was| Some(was) != count(row).as_ref()).map(|was| format!("{was} → "));
            (was != Some(row)).then(|| {
                Some(format!("{}{} × {}", from.unwrap_or_default(), count(row)?, row.get(line::PRODUCT)?.name()?))
            })?
        };
        let mut fields: Vec<_> = change.after.fields.iter().filter_map(field).collect();
        let after_first = fields.len().min(1);
        fields.splice(after_first..after_first, change.after.lines.iter().enumerate().filter_map(line));
        match (change.name.as_str(), fields.join(", ")) {
            ("", fields) => fields,
            (name, fields) if fields.is_empty() => format!("“{name}”"),
            (name, fields) => format!("“{name}” ({fields})"),
        }
    }

    fn field(&self, field: &str, was: Option<&Cell>, cell: &Cell, currency: &Currency) -> String {
        let written = |cell: &Cell| {
            let text = Locale { pack: self.pack, currency }.cell(cell, self.format(field));
            if cell.name().is_some() { format!("“{text}”") } else { text }
        };
        format!(
            "{} {}{}",
            self.label(field),
            was.map(|was| format!("{} → ", written(was))).unwrap_or_default(),
            written(cell)
        )
    }

    fn label(&self, field: &str) -> String {
        self.knowledge.fields.get(field).map_or(field, |card| card.label.get(&self.pack.language)).to_owned()
    }

    fn format(&self, field: &str) -> Format {
        self.knowledge.fields.get(field).map_or(Format::Text, |card| card.kind.into())
    }
}
