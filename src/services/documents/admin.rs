//! Adding, listing, labelling and deleting documents.

use gerbang_core::query::Record;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::Documents;
use super::formats::Format;
use super::models::{self, Role};
use crate::adapters::store::{Access, Document, NewEvent};
use crate::error::Error;
use crate::services::caller::Caller;

pub const MAX_FILE_BYTES: usize = 20_000_000;
const MAX_LABEL_CHARS: usize = 200;

pub struct Upload {
    pub name: String,
    pub content: Vec<u8>,
    pub labels: Labels,
}

/// What is left out stays as it is, or as it was on the document of the same name.
#[derive(Debug, Default, Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Labels {
    /// External ids of the Odoo groups that may see it, such as `hr.group_hr_user`. Empty for everyone.
    pub groups: Option<Vec<String>>,
    pub collection: Option<String>,
}

/// Only an administrator or the operator gets one.
pub struct DocumentAdmin<'a> {
    documents: &'a Documents,
    /// Whom the audit trail names. The operator has id 0 and no name.
    user: Record,
}

impl Documents {
    /// To list documents; with `changes`, also to change them.
    pub async fn admin(&self, caller: &Caller, changes: bool) -> Result<DocumentAdmin<'_>, Error> {
        let user = match changes {
            true => self.users.require_acting_administrator(caller).await?,
            false => self.users.require_administrator(caller).await?,
        };
        Ok(DocumentAdmin { documents: self, user })
    }

    /// For the operator, who holds the database anyway.
    pub fn operator(&self) -> DocumentAdmin<'_> {
        DocumentAdmin { documents: self, user: Record { id: 0, name: String::new() } }
    }
}

fn is_plain(text: &str) -> bool {
    text.chars().count() <= MAX_LABEL_CHARS && !text.contains(char::is_control)
}

impl Labels {
    /// From a list with commas or spaces between.
    pub fn groups_in(text: &str) -> Vec<String> {
        text.split([',', ' ']).filter(|group| !group.is_empty()).map(str::to_owned).collect()
    }

    fn over(self, earlier: Access) -> Result<Access, Error> {
        let hidden = earlier.hidden && self.groups.is_none();
        let (collection, groups) =
            (self.collection.unwrap_or(earlier.collection), self.groups.unwrap_or(earlier.groups));
        let is_an_id = |group: &String| is_plain(group) && group.contains('.') && !group.contains(char::is_whitespace);
        if !is_plain(&collection) || !groups.iter().all(is_an_id) {
            return Err(Error::BadRequest(format!(
                "A group is its external id, such as hr.group_hr_user, and a collection one line of at most {MAX_LABEL_CHARS} characters."
            )));
        }
        Ok(Access { collection: collection.trim().to_owned(), groups, hidden })
    }
}

/// What is left of `access` for those who are also in one of `groups`.
fn narrowed(mut access: Access, groups: &[String]) -> Access {
    if access.groups.is_empty() || groups.is_empty() {
        access.groups.extend_from_slice(groups);
    } else if access.groups.iter().any(|group| groups.contains(group)) {
        access.groups.retain(|group| groups.contains(group));
    } else {
        access.hidden = true;
    }
    access
}

impl DocumentAdmin<'_> {
    /// Queues a file. Once it is ready, it replaces any of the same name.
    pub async fn add(&self, mut upload: Upload) -> Result<Document, Error> {
        let name = upload.name.rsplit(['/', '\\']).next().unwrap_or_default().trim();
        if Format::of(name).is_none() || !is_plain(name) {
            return Err(Error::BadRequest(format!(
                "The file's name must end in {}, and have {MAX_LABEL_CHARS} characters at most.",
                Format::NAMED
            )));
        }
        if upload.content.len() > MAX_FILE_BYTES {
            return Err(Self::too_large());
        }
        // A form's empty box must not open the new edition of a restricted document to everyone.
        upload.labels.groups.take_if(|groups| groups.is_empty());
        let earlier = self.list().await?.into_iter().find(|earlier| earlier.name == name);
        let access = upload.labels.over(earlier.as_ref().map(Document::access).unwrap_or_default())?;
        self.narrow_editions(name, "", &access).await?;
        let event = self.event("document_added", name, Some(&access));
        self.get(&self.documents.store.add_document(name, &access, upload.content, &event).await?).await
    }

    fn event<'e>(&'e self, event: &'static str, name: &'e str, access: Option<&Access>) -> NewEvent<'e> {
        NewEvent { event, action: name, user_id: self.user.id, user_name: &self.user.name, detail: json!(access) }
    }

    async fn put_access(&self, document: &Document, access: &Access) -> Result<(), Error> {
        if *access != document.access() {
            let event = self.event("document_labelled", &document.name, Some(access));
            self.documents.store.label_document(&document.id, access, &event).await?;
            self.documents.index.refresh().await;
        }
        Ok(())
    }

    /// An older edition is searched until the new one is ready, and for good if that fails. So a restriction on one
    /// edition holds for the others at once.
    async fn narrow_editions(&self, name: &str, except_id: &str, access: &Access) -> Result<(), Error> {
        for edition in self.list().await?.iter().filter(|edition| edition.name == name && edition.id != except_id) {
            self.put_access(edition, &narrowed(edition.access(), &access.groups)).await?;
        }
        Ok(())
    }

    pub fn too_large() -> Error {
        Error::TooLarge(format!(
            "The file is larger than {} MB. Split it, or save it without its pictures.",
            MAX_FILE_BYTES / 1_000_000
        ))
    }

    /// Newest first.
    pub async fn list(&self) -> Result<Vec<Document>, Error> {
        self.documents.store.documents().await
    }

    pub async fn get(&self, id: &str) -> Result<Document, Error> {
        self.documents.store.document(id).await
    }

    pub async fn label(&self, id: &str, labels: Labels) -> Result<Document, Error> {
        let document = self.get(id).await?;
        let access = labels.over(document.access())?;
        self.narrow_editions(&document.name, id, &access).await?;
        self.put_access(&document, &access).await?;
        self.get(id).await
    }

    pub async fn reprocess(&self, id: &str) -> Result<Document, Error> {
        self.documents.store.queue_document(&self.get(id).await?.id).await?;
        self.get(id).await
    }

    /// Queues those whose passages lack vectors from the present model.
    pub async fn embed_the_rest(&self) -> Result<Vec<Document>, Error> {
        let Some(model) = models::find(&self.documents.config.models_dir, Role::Embedder) else {
            return Ok(Vec::new());
        };
        let mut lacking = self.list().await?;
        lacking.retain(|document| document.passages > 0 && document.model.as_ref() != Some(&model.id));
        for document in &lacking {
            self.documents.store.queue_document(&document.id).await?;
        }
        Ok(lacking)
    }

    pub async fn delete(&self, id: &str) -> Result<(), Error> {
        let document = self.get(id).await?;
        self.documents.store.delete_document(id, &self.event("document_deleted", &document.name, None)).await?;
        self.documents.index.refresh().await;
        Ok(())
    }
}
