//! The facade for keeping the documents.

use serde::Deserialize;
use utoipa::ToSchema;

use super::formats::Format;
use super::models::{self, Role};
use crate::chat::{Caller, Document, Gateway};
use crate::error::Error;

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
pub struct Librarian<'a>(&'a Gateway);

impl Gateway {
    /// To list documents; with `changes`, also to change them.
    pub async fn librarian(&self, caller: &Caller, changes: bool) -> Result<Librarian<'_>, Error> {
        match changes {
            true => self.require_acting_administrator(caller).await.map(|_| Librarian(self)),
            false => self.require_administrator(caller).await.map(|_| Librarian(self)),
        }
    }

    /// For the operator, who holds the database anyway.
    pub fn own_librarian(&self) -> Librarian<'_> {
        Librarian(self)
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

    fn over(self, earlier: Option<Document>) -> Result<(String, Vec<String>), Error> {
        let (collection, groups) = earlier.map(|earlier| (earlier.collection, earlier.groups)).unwrap_or_default();
        let (collection, groups) = (self.collection.unwrap_or(collection), self.groups.unwrap_or(groups));
        let is_an_id = |group: &String| is_plain(group) && group.contains('.') && !group.contains(char::is_whitespace);
        if !is_plain(&collection) || !groups.iter().all(is_an_id) {
            return Err(Error::BadRequest(format!(
                "A group is its external id, such as hr.group_hr_user, and a collection one line of at most {MAX_LABEL_CHARS} characters."
            )));
        }
        Ok((collection.trim().to_owned(), groups))
    }
}

impl Librarian<'_> {
    /// Queues a file. Once it is ready, it replaces any of the same name.
    pub async fn add(&self, upload: Upload) -> Result<Document, Error> {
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
        let (collection, groups) =
            upload.labels.over(self.list().await?.into_iter().find(|earlier| earlier.name == name))?;
        self.get(&self.0.store.add_document(name, &collection, &groups, upload.content).await?).await
    }

    pub fn too_large() -> Error {
        Error::TooLarge(format!(
            "The file is larger than {} MB. Split it, or save it without its pictures.",
            MAX_FILE_BYTES / 1_000_000
        ))
    }

    /// Newest first.
    pub async fn list(&self) -> Result<Vec<Document>, Error> {
        self.0.store.documents().await
    }

    pub async fn get(&self, id: &str) -> Result<Document, Error> {
        self.0.store.document(id).await
    }

    pub async fn label(&self, id: &str, labels: Labels) -> Result<Document, Error> {
        let (collection, groups) = labels.over(Some(self.get(id).await?))?;
        self.0.store.label_document(id, &collection, &groups).await?;
        self.0.library.refresh().await;
        self.get(id).await
    }

    pub async fn reprocess(&self, id: &str) -> Result<Document, Error> {
        self.0.store.queue_document(&self.get(id).await?.id).await?;
        self.get(id).await
    }

    /// Queues those whose passages lack vectors from the present model.
    pub async fn embed_the_rest(&self) -> Result<Vec<Document>, Error> {
        let Some(model) = models::find(&self.0.config.models_dir, Role::Embedder) else { return Ok(Vec::new()) };
        let mut lacking = self.list().await?;
        lacking.retain(|document| document.passages > 0 && document.model.as_ref() != Some(&model.id));
        for document in &lacking {
            self.0.store.queue_document(&document.id).await?;
        }
        Ok(lacking)
    }

    pub async fn delete(&self, id: &str) -> Result<(), Error> {
        self.0.store.delete_document(&self.get(id).await?.id).await?;
        self.0.library.refresh().await;
        Ok(())
    }
}
