//! The routes of the company's documents. Their doc comments are the API reference.

use axum::Json;
use axum::extract::multipart::{MultipartError, MultipartRejection};
use axum::extract::{DefaultBodyLimit, Multipart, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{Body, Id};
use super::failure::Failure;
use super::handlers::App;
use crate::adapters::store::Document;
use crate::error::Error;
use crate::services::caller::Caller;
use crate::services::documents::{DocumentAdmin, Found, Labels, MAX_FILE_BYTES, Upload};

/// With room for the other fields.
pub(crate) const UPLOAD_LIMIT: DefaultBodyLimit = DefaultBodyLimit::max(MAX_FILE_BYTES + 65_536);

#[derive(ToSchema)]
#[expect(dead_code, reason = "it describes the form in the OpenAPI document")]
struct UploadForm {
    /// PDF, DOCX, Markdown, HTML or text; or question-and-answer pairs in CSV or XLSX. At most 20 MB.
    #[schema(format = Binary)]
    file: String,
    /// External ids of the Odoo groups that may see it, with commas between.
    groups: Option<String>,
    collection: Option<String>,
}

/// The upload, and the console's `token` if the form has one.
pub(crate) async fn read_upload(form: Result<Multipart, MultipartRejection>) -> Result<(Upload, String), Error> {
    let wanted =
        |why: &str| Error::BadRequest(format!("Send multipart/form-data with one file in the field `file`{why}."));
    let broken = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => DocumentAdmin::too_large(),
        _ => wanted("; this form could not be read"),
    };
    let (mut form, mut file, mut labels, mut token) =
        (form.map_err(|_| wanted(""))?, None, Labels::default(), String::new());
    while let Some(field) = form.next_field().await.map_err(broken)? {
        match (field.name().unwrap_or_default(), field.file_name().map(str::to_owned)) {
            ("file", Some(name)) if file.is_none() => file = Some((name, field.bytes().await.map_err(broken)?.into())),
            ("groups", _) => {
                labels.groups.get_or_insert_default().extend(Labels::groups_in(&field.text().await.map_err(broken)?))
            }
            ("collection", _) => labels.collection = Some(field.text().await.map_err(broken)?),
            ("token", _) => token = field.text().await.map_err(broken)?,
            // A misspelt `groups` would show the document to everyone.
            _ => return Err(wanted(", and beside it only `groups` and `collection`")),
        }
    }
    let (name, content) = file.ok_or_else(|| wanted(""))?;
    Ok((Upload { name, content, labels }, token))
}

/// Add a document. It is read in the background, and then replaces any of the same name. For administrators.
#[utoipa::path(post, path = "/api/v1/documents", request_body(content = UploadForm, content_type = "multipart/form-data"),
    responses((status = ACCEPTED, body = Document), (status = "default", body = Failure)))]
pub(super) async fn add_document(
    State(gateway): App,
    caller: Caller,
    form: Result<Multipart, MultipartRejection>,
) -> Result<(StatusCode, Json<Document>), Error> {
    let admin = gateway.documents.admin(&caller, true).await?;
    Ok((StatusCode::ACCEPTED, Json(admin.add(read_upload(form).await?.0).await?)))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Documents {
    documents: Vec<Document>,
}

/// Every document with its progress, newest first. For administrators.
#[utoipa::path(get, path = "/api/v1/documents", responses((status = OK, body = Documents), (status = "default", body = Failure)))]
pub(super) async fn list_documents(State(gateway): App, caller: Caller) -> Result<Json<Documents>, Error> {
    Ok(Json(Documents { documents: gateway.documents.admin(&caller, false).await?.list().await? }))
}

/// One document's progress. For administrators.
#[utoipa::path(get, path = "/api/v1/documents/{id}", params(("id" = String, Path)), responses((status = OK, body = Document), (status = "default", body = Failure)))]
pub(super) async fn show_document(State(gateway): App, caller: Caller, Id(id): Id) -> Result<Json<Document>, Error> {
    gateway.documents.admin(&caller, false).await?.get(&id).await.map(Json)
}

/// Change who may see a document, or its collection. For administrators.
#[utoipa::path(patch, path = "/api/v1/documents/{id}", params(("id" = String, Path)), request_body = Labels,
    responses((status = OK, body = Document), (status = "default", body = Failure)))]
pub(super) async fn label_document(
    State(gateway): App,
    caller: Caller,
    Id(id): Id,
    Body(labels): Body<Labels>,
) -> Result<Json<Document>, Error> {
    gateway.documents.admin(&caller, true).await?.label(&id, labels).await.map(Json)
}

/// Delete a document. For administrators.
#[utoipa::path(delete, path = "/api/v1/documents/{id}", params(("id" = String, Path)), responses((status = NO_CONTENT), (status = "default", body = Failure)))]
pub(super) async fn delete_document(State(gateway): App, caller: Caller, Id(id): Id) -> Result<StatusCode, Error> {
    gateway.documents.admin(&caller, true).await?.delete(&id).await.map(|()| StatusCode::NO_CONTENT)
}

/// Read a document anew. For administrators.
#[utoipa::path(post, path = "/api/v1/documents/{id}/reprocess", params(("id" = String, Path)), responses((status = ACCEPTED, body = Document), (status = "default", body = Failure)))]
pub(super) async fn reprocess_document(
    State(gateway): App,
    caller: Caller,
    Id(id): Id,
) -> Result<(StatusCode, Json<Document>), Error> {
    Ok((StatusCode::ACCEPTED, Json(gateway.documents.admin(&caller, true).await?.reprocess(&id).await?)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct DocumentSearch {
    question: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Passages {
    passages: Vec<Found>,
}

/// The best three passages among the documents that you may see.
#[utoipa::path(post, path = "/api/v1/documents/search", request_body = DocumentSearch, responses((status = OK, body = Passages), (status = "default", body = Failure)))]
pub(super) async fn search_documents(
    State(gateway): App,
    caller: Caller,
    Body(search): Body<DocumentSearch>,
) -> Result<Json<Passages>, Error> {
    Ok(Json(Passages { passages: gateway.documents.search(&caller, &search.question).await? }))
}
