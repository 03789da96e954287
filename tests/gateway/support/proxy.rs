//! Stands before the real Odoo, records what passes, and injects faults.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::IntoResponse;

use super::Sandbox;

#[derive(Clone, Copy)]
pub enum Fault {
    /// Odoo does the work, and a gateway time-out comes back.
    LoseReply,
    Hang,
    Html,
    /// Valid JSON-RPC whose result is not what was asked for.
    WrongShape,
}

#[derive(Default)]
struct Log {
    /// The path and body of each request.
    requests: Vec<String>,
    /// What to do to requests that hold a word, and how many more times.
    plan: Option<(&'static str, Fault, usize)>,
}

pub struct Proxy {
    pub url: String,
    log: Arc<Mutex<Log>>,
}

impl Proxy {
    pub async fn before(odoo: Sandbox) -> Self {
        let log = Arc::new(Mutex::new(Log::default()));
        let shared = log.clone();
        let pass = move |uri: Uri, mut headers: HeaderMap, body: Bytes| {
            let request = format!("{uri} {}", String::from_utf8_lossy(&body));
            let mut log = shared.lock().unwrap();
            let fault = log.plan.as_mut().filter(|(word, _, times)| *times > 0 && request.contains(word)).map(
                |(_, fault, times)| {
                    *times -= 1;
                    *fault
                },
            );
            log.requests.push(request);
            headers.remove("host");
            async move {
                let forward = super::http().post(format!("{}{uri}", odoo.url)).headers(headers).body(body);
                match fault {
                    Some(Fault::Hang) => std::future::pending().await,
                    Some(Fault::Html) => "<html>Maintenance</html>".into_response(),
                    Some(Fault::WrongShape) => r#"{"jsonrpc": "2.0", "id": 1}"#.into_response(),
                    Some(Fault::LoseReply) => {
                        forward.send().await.map(|_| StatusCode::GATEWAY_TIMEOUT).unwrap().into_response()
                    }
                    None => {
                        let response = forward.send().await.unwrap();
                        (response.status(), response.bytes().await.unwrap()).into_response()
                    }
                }
            }
        };
        Self { url: super::serve(Router::new().fallback(pass)).await, log }
    }

    pub fn inject(&self, word: &'static str, fault: Fault, times: usize) {
        self.log.lock().unwrap().plan = Some((word, fault, times));
    }

    /// The requests since the last call of this.
    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.log.lock().unwrap().requests)
    }
}
