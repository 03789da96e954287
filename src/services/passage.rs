//! A passage of a document, as a reply quotes and cites it.

use gerbang_core::knowledge::Pack;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A passage as it is quoted and cited.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Passage {
    pub file: String,
    /// In a PDF.
    pub page: Option<i64>,
    pub heading: String,
    pub text: String,
}

impl Passage {
    pub fn citations<'a>(passages: impl IntoIterator<Item = &'a Self>, pack: &Pack) -> String {
        let each: indexmap::IndexSet<_> = passages.into_iter().map(|passage| passage.citation(pack)).collect();
        Vec::from_iter(each).join("; ")
    }

    /// "leave.pdf, page 2".
    pub fn citation(&self, pack: &Pack) -> String {
        let page = self.page.map(|page| pack.say("page_n", &[("n", &page.to_string())]));
        let heading = self
            .heading
            .rsplit(" › ")
            .next()
            .filter(|heading| !heading.is_empty())
            .map(|heading| format!("“{heading}”"));
        std::iter::once(self.file.clone()).chain(page).chain(heading).collect::<Vec<_>>().join(", ")
    }
}
