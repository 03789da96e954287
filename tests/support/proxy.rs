//! Stands before the real Odoo, records what passes, and injects faults.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::Value as Json;
use tokio::sync::watch;

use super::Sandbox;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    /// Odoo does the work, and a gateway time-out comes back.
    LoseReply,
    /// Odoo does the work, and the connection breaks.
    DropReply,
    /// A gateway time-out comes back, and Odoo never sees the request.
    DropRequest,
    /// A gateway time-out comes back at once, and Odoo gets the request this much later.
    Late(Duration),
    /// Odoo gets the request only on `release`.
    Hold,
    /// Odoo gets the request, and answers it, on `release`.
    Slow,
    /// Odoo does the work, and no reply ever comes.
    HangAfter,
    Hang,
    Html,
    /// Valid JSON-RPC whose result is not what was asked for.
    WrongShape,
    /// A reply of no stated length that never ends.
    Flood,
    /// Odoo gets the request with the first text replaced by the second.
    Rewrite(&'static str, &'static str),
    /// The gateway gets the reply with the first text replaced by the second.
    Garble(&'static str, &'static str),
}

/// A request's path and body, with the model and method if it is a JSON-RPC call.
#[derive(Clone)]
pub struct Request {
    pub text: String,
    pub model: String,
    pub method: String,
    pub ids: Json,
}

impl Request {
    pub fn writes(&self) -> bool {
        ["load", "create", "write", "message_post"].contains(&self.method.as_str())
            || self.method.starts_with("action_")
    }
}

type Rule = Box<dyn FnMut(&Request) -> Option<Fault> + Send>;

#[derive(Default)]
struct Log {
    requests: Vec<Request>,
    rule: Option<Rule>,
    /// Requests that hang or are held.
    stuck: usize,
}

pub struct Proxy {
    pub url: String,
    log: Arc<Mutex<Log>>,
    released: watch::Sender<bool>,
}

impl Proxy {
    pub async fn before(odoo: Sandbox) -> Self {
        let (log, (released, release)) = (Arc::new(Mutex::new(Log::default())), watch::channel(false));
        let (shared, client) = (log.clone(), super::http());
        let pass = move |uri: Uri, mut headers: HeaderMap, body: Bytes| {
            let arguments = serde_json::from_slice::<Json>(&body).unwrap_or_default()["params"]["args"].take();
            let [model, method] = [3, 4].map(|at| arguments[at].as_str().unwrap_or_default().to_owned());
            let request = Request {
                text: format!("{uri} {}", String::from_utf8_lossy(&body)),
                model,
                method,
                ids: arguments[5][0].clone(),
            };
            let mut log = shared.lock().unwrap();
            let fault = log.rule.as_mut().and_then(|rule| rule(&request));
            log.requests.push(request);
            headers.remove("host");
            headers.remove("content-length");
            let body = match fault {
                Some(Fault::Rewrite(old, new)) => String::from_utf8_lossy(&body).replace(old, new).into(),
                _ => body,
            };
            let forward = client.post(format!("{}{uri}", odoo.url)).headers(headers).body(body);
            respond(fault, forward, shared.clone(), release.clone())
        };
        Self { url: super::serve(Router::new().fallback(pass)).await, log, released }
    }

    /// Does this to the next requests that hold a word.
    pub fn inject(&self, word: &'static str, fault: Fault, mut times: usize) {
        self.follow(move |request| {
            times = times.checked_sub(usize::from(request.text.contains(word)))?;
            request.text.contains(word).then_some(fault)
        });
    }

    pub fn follow(&self, rule: impl FnMut(&Request) -> Option<Fault> + Send + 'static) {
        self.log.lock().unwrap().rule = Some(Box::new(rule));
    }

    pub fn stuck(&self) -> usize {
        self.log.lock().unwrap().stuck
    }

    pub fn release(&self) {
        self.released.send_replace(true);
    }

    /// The requests since the last call of this.
    pub fn take_requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.log.lock().unwrap().requests)
    }

    pub fn take(&self) -> Vec<String> {
        self.take_requests().into_iter().map(|request| request.text).collect()
    }
}

async fn respond(
    fault: Option<Fault>,
    forward: reqwest::RequestBuilder,
    log: Arc<Mutex<Log>>,
    mut release: watch::Receiver<bool>,
) -> Response {
    if fault == Some(Fault::Slow) {
        log.lock().unwrap().stuck += 1;
        release.wait_for(|released| *released).await.unwrap();
    }
    let hang = async || {
        log.lock().unwrap().stuck += 1;
        std::future::pending().await
    };
    let timed_out = StatusCode::GATEWAY_TIMEOUT.into_response();
    match fault {
        Some(Fault::Hang) => hang().await,
        Some(Fault::Html) => "<html>Maintenance</html>".into_response(),
        Some(Fault::WrongShape) => r#"{"jsonrpc": "2.0", "id": 1}"#.into_response(),
        Some(Fault::Flood) => {
            let spaces = Bytes::from(vec![b' '; 1 << 20]);
            Body::from_stream(futures_util::stream::repeat_with(move || std::io::Result::Ok(spaces.clone())))
                .into_response()
        }
        Some(Fault::DropRequest) => timed_out,
        Some(Fault::Late(delay)) => {
            tokio::spawn(async move { (tokio::time::sleep(delay).await, forward.send().await) });
            timed_out
        }
        Some(Fault::Hold) => {
            tokio::spawn(async move { (release.wait_for(|released| *released).await.map(drop), forward.send().await) });
            hang().await
        }
        fault => {
            let response = forward.send().await.unwrap();
            let (status, body) = (response.status(), response.bytes().await.unwrap());
            match fault {
                Some(Fault::HangAfter) => hang().await,
                Some(Fault::LoseReply) => timed_out,
                None | Some(Fault::Slow | Fault::Rewrite(..)) => (status, body).into_response(),
                Some(Fault::Garble(old, new)) => {
                    (status, String::from_utf8_lossy(&body).replace(old, new)).into_response()
                }
                Some(_) => {
                    Body::from_stream(futures_util::stream::iter([Err::<Bytes, _>(std::io::Error::other("dropped"))]))
                        .into_response()
                }
            }
        }
    }
}
