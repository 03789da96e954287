//! The administrator's page of documents.

use axum::extract::multipart::MultipartRejection;
use axum::extract::{Multipart, Path};
use axum::response::{IntoResponse, Redirect};
use maud::{Html, html};
use serde::Deserialize;

use super::view::{self, layout};
use super::visitor::{OrShow, Posted, Shown, Visitor};
use crate::adapters::store::{Document, DocumentState};
use crate::error::Error;
use crate::services::documents::Labels;

const PAGE: &str = "/admin/documents";

fn labels(visitor: &Visitor, groups: &str, collection: &str) -> Html {
    html! {
        label { (visitor.word("document_groups")) input name="groups" value=(groups) placeholder=(visitor.word("everyone")); }
        label { (visitor.word("collection")) input name="collection" value=(collection); }
    }
}

/// Goes with a document's form, so that a page from before a change cannot undo it.
fn version(document: &Document) -> String {
    serde_json::json!(document.access()).to_string()
}

fn card(visitor: &Visitor, document: &Document) -> Html {
    let (tone, status) = match document.status {
        DocumentState::Pending => ("", visitor.word("document_pending").to_owned()),
        DocumentState::Processing => ("warn", visitor.say("document_processing", document.progress)),
        DocumentState::Ready => ("good", visitor.say("document_ready", document.passages)),
        DocumentState::Failed => ("bad", visitor.word("document_failed").to_owned()),
    };
    let (action, is_unread) = (
        format!("{PAGE}/{}", document.id),
        matches!(document.status, DocumentState::Pending | DocumentState::Processing),
    );
    html! {
        article.card.padded.review {
            header id={ "d-" (document.id) } data-refresh[is_unread] {
                div { h2 { (document.name) } p.small.muted { (view::moment(visitor, &document.added_at)) @if let Some(reason) = &document.reason { " · " (reason) } } }
                span.badge.(tone) { (status) }
            }
            @if document.hidden { p.alert { (visitor.word("document_hidden")) } }
            form.inline method="post" action=(action) data-keep {
                (layout::token(visitor)) (labels(visitor, &document.groups.join(", "), &document.collection))
                input type="hidden" name="version" value=(version(document));
                button name="verb" value="label" { (visitor.word("save")) }
                button name="verb" value="reprocess" { (visitor.word("reprocess")) }
                button.danger name="verb" value="delete" data-confirm=(visitor.word("document_delete_sure")) { (visitor.word("delete")) }
            }
        }
    }
}

pub(super) async fn list(visitor: Visitor) -> Shown {
    let admin = visitor.gateway.documents.admin(&visitor.caller, false).await.or_show(&visitor)?;
    let documents = admin.list().await.or_show(&visitor)?;
    let body = html! {
        p.muted { (visitor.word("documents_lead")) }
        form.card.padded.inline method="post" action=(PAGE) enctype="multipart/form-data" {
            (layout::token(&visitor))
            label { (visitor.word("file")) input type="file" name="file" required accept=".pdf,.docx,.md,.html,.htm,.txt,.csv,.xlsx"; }
            (labels(&visitor, "", ""))
            button.primary { (visitor.word("add")) }
        }
        @for document in &documents { (card(&visitor, document)) }
    };
    super::admin::page(&visitor, "documents", body)
}

pub(super) async fn add(visitor: Visitor, form: Result<Multipart, MultipartRejection>) -> Shown {
    let admin = visitor.gateway.documents.admin(&visitor.caller, true).await.or_show(&visitor)?;
    let (mut upload, token) = crate::shells::http::read_upload(form).await.or_show(&visitor)?;
    visitor.check_form(&token)?;
    upload.labels.collection.take_if(|collection| collection.is_empty());
    admin.add(upload).await.or_show(&visitor)?;
    Ok(Redirect::to(PAGE).into_response())
}

#[derive(Deserialize)]
pub(super) struct FormAction {
    verb: String,
    #[serde(default)]
    version: String,
    groups: Option<String>,
    collection: Option<String>,
}

pub(super) async fn act(Path(id): Path<String>, Posted(visitor, action): Posted<FormAction>) -> Shown {
    let admin = visitor.gateway.documents.admin(&visitor.caller, true).await.or_show(&visitor)?;
    let labels = Labels { groups: action.groups.as_deref().map(Labels::groups_in), collection: action.collection };
    let save = async {
        match version(&admin.get(&id).await?) == action.version {
            true => admin.label(&id, labels).await.map(drop),
            false => Err(Error::Declined(visitor.word("document_changed").to_owned())),
        }
    };
    let done = match action.verb.as_str() {
        "label" => save.await,
        // What was typed beside the button is meant too.
        "reprocess" => async { save.await.map(|()| admin.reprocess(&id))?.await.map(drop) }.await,
        "delete" => admin.delete(&id).await,
        _ => Err(Error::NotFound("decision")),
    };
    done.or_show(&visitor)?;
    Ok(Redirect::to(PAGE).into_response())
}
