//! The page of what a user has asked to be remembered.

use axum::extract::Path;
use axum::response::{IntoResponse, Redirect};
use gerbang_core::query::capitalised;
use maud::html;

use super::sign_in::Nothing;
use super::view::layout::{self, Section};
use super::visitor::{OrShow, Posted, Shown, Visitor};
use crate::services::memories;

pub(super) async fn list(visitor: Visitor) -> Shown {
    let memories = visitor.gateway.memories.list(&visitor.caller).await.or_show(&visitor)?;
    let pack = visitor.gateway.knowledge.pack(&visitor.language);
    let body = html! {
        div.page {
            h1 { (visitor.word("memory")) }
            p.muted { (visitor.word("memory_lead")) }
            @if !memories.is_empty() {
                ul.card.rows { @for memory in &memories {
                    li {
                        div { span { (capitalised(&memories::in_words(memory, pack))) } }
                        form method="post" action={ "/memory/" (memory.id) } data-keep { (layout::token(&visitor)) button { (visitor.word("forget")) } }
                    }
                } }
            }
        }
    };
    Ok(layout::page(&visitor, Section::Memory, visitor.word("memory"), body).into_response())
}

pub(super) async fn forget(Path(id): Path<String>, Posted(visitor, Nothing {}): Posted<Nothing>) -> Shown {
    visitor.gateway.memories.forget(&visitor.caller, &id).await.or_show(&visitor)?;
    Ok(Redirect::to("/memory").into_response())
}
