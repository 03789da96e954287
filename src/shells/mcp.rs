//! The MCP shell, over HTTP and standard input. It keeps no sessions of its own, so any replica serves any call.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::response::{IntoResponse, Response};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, JsonObject, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool, ToolAnnotations,
};
use rmcp::service::RequestContext;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::{Value as Json, json};

use crate::error::Error;
use crate::gateway::{Gateway, Live};
use crate::services::caller::Caller;
use crate::services::outcome::Kind;
use crate::services::reply::Reply;
use crate::trace::Route;
use crate::turn::Question;

/// The tools that may leave a draft behind.
const DRAFTING: [&str; 2] = ["ask", "draft"];

#[derive(Clone)]
struct Server {
    live: Live,
    caller: Caller,
}

pub(crate) async fn over_http(State(live): State<Live>, caller: Caller, request: Request) -> Response {
    // A rebound name gains nothing where every call needs a key, and a page in a browser has no business here.
    let config = StreamableHttpServerConfig::default().disable_allowed_hosts().enforce_origin_validation();
    let config = config
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_max_request_body_bytes(crate::shells::http::MAX_BODY_BYTES);
    let server = Server { live, caller: caller.as_a_model() };
    StreamableHttpService::new(move || Ok(server.clone()), Arc::new(NeverSessionManager::default()), config)
        .handle(request)
        .await
        .into_response()
}

/// Until the client closes the input.
pub(crate) async fn over_stdio(live: Live, caller: Caller) -> anyhow::Result<()> {
    Server { live, caller: caller.as_a_model() }.serve(rmcp::transport::stdio()).await?.waiting().await?;
    Ok(())
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("gerbang", env!("CARGO_PKG_VERSION")))
            .with_instructions(&self.live.current().knowledge.prompts.mcp)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let gateway = self.live.current();
        let tools = gateway.knowledge.prompts.mcp_tools.iter().map(|card| {
            let mut schema = card.parameters.as_object().cloned().unwrap_or_default();
            // It tells the loop to stop, and here there is no loop.
            schema.get_mut("properties").and_then(Json::as_object_mut).map(|properties| properties.remove("final"));
            let hints = ToolAnnotations::new().read_only(!DRAFTING.contains(&card.name.as_str())).destructive(false);
            Tool::new(card.name.clone(), card.description.clone(), schema).annotate(hints)
        });
        Ok(ListToolsResult::with_all_items(tools.collect()))
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let (gateway, caller) = (self.live.current(), self.caller.again());
        if gateway.knowledge.prompts.mcp_tools.iter().all(|card| card.name != call.name) {
            return Err(ErrorData::invalid_params("There is no such tool.", None));
        }
        let result = match Box::pin(reply(&gateway, &caller, &call.name, call.arguments.unwrap_or_default())).await {
            Ok(reply) if reply.kind == Kind::Unanswered && reply.sources.is_empty() => {
                Err(told(&gateway, &caller, &reply).to_string())
            }
            Ok(reply) => Ok(told(&gateway, &caller, &reply).to_string()),
            Err(error) => Err(error.to_string()),
        };
        Ok(match result {
            Ok(text) => CallToolResult::success(vec![ContentBlock::text(text)]),
            Err(text) => CallToolResult::error(vec![ContentBlock::text(text)]),
        }
        .into())
    }
}

async fn reply(gateway: &Gateway, caller: &Caller, tool: &str, mut arguments: JsonObject) -> Result<Reply, Error> {
    let tool = match tool {
        "ask" => {
            // Some models fill what they do not need with an empty text.
            arguments.retain(|name, value| name != "session_id" || *value != "");
            let question: Question =
                serde_json::from_value(arguments.into()).map_err(|error| Error::BadRequest(error.to_string()))?;
            return gateway.chat.answer(caller, &question, None).await;
        }
        "glossary" => {
            arguments.entry("name").or_insert("".into());
            "describe"
        }
        "search_documents" => "documents",
        other => other,
    };
    gateway.chat.call_tool(caller, tool, &Json::from(arguments).to_string()).await
}

/// What a model gets of a reply. It is JSON, so that Odoo's text cannot pass for ours.
fn told(gateway: &Gateway, caller: &Caller, reply: &Reply) -> Json {
    let (pack, (key, url)) = (gateway.knowledge.pack(&reply.language), gateway.chat.place_of(caller, reply));
    let pointer = pack.say(key, &[("url", &url)]);
    let is_our_own = matches!(reply.trace.route, Route::Classifier | Route::Tool)
        && reply.usage.erp_calls == 0
        && reply.sources.is_empty();
    if reply.private || !(gateway.config.shares_values || is_our_own) {
        return json!({"kind": reply.kind, "answer": pointer, "session_id": reply.session_id});
    }
    let answer = match reply.kind {
        Kind::Draft => format!("{} {pointer}", reply.answer.trim_end_matches(&pack.word("draft_ask")).trim_end()),
        _ => reply.answer.clone(),
    };
    let mut readings = reply.readings();
    let table = |table: &gerbang_core::query::Table| json!({"columns": table.columns, "rows": table.rows, "total_rows": table.total_rows, "reading": readings.next().map(|reading| &reading.text)});
    let mut told = json!({
        "kind": reply.kind, "answer": answer, "session_id": reply.session_id, "sources": reply.sources,
        "tables": reply.tables.iter().map(table).collect::<Vec<_>>(), "from_person": reply.from_person, "options": reply.options(),
    });
    told.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| *value != json!([])));
    told
}
