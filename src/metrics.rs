//! Counts and times for Prometheus. No label holds a user, a question or a figure.

use std::sync::OnceLock;
use std::time::Duration;

use metrics::{counter, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

const SECONDS: [f64; 10] = [0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0, 30.0, 90.0];

static HANDLE: OnceLock<Option<PrometheusHandle>> = OnceLock::new();

/// Until it is called, as at the command line, nothing is counted.
pub fn install() {
    HANDLE.get_or_init(|| PrometheusBuilder::new().set_buckets(&SECONDS).ok()?.install_recorder().ok());
}

fn handle() -> Option<&'static PrometheusHandle> {
    HANDLE.get()?.as_ref()
}

pub fn render() -> String {
    handle().map(PrometheusHandle::render).unwrap_or_default()
}

/// Folds the times into their buckets, since they would pile up if nobody scraped them.
pub fn tidy() {
    handle().into_iter().for_each(PrometheusHandle::run_upkeep);
}

pub fn request(route: &str, status: u16, took: Duration) {
    histogram!("gerbang_request_seconds", "route" => route.to_owned(), "status" => status.to_string()).record(took);
}

pub fn reply(kind: &'static str, route: &'static str, prompt_tokens: u64, completion_tokens: u64) {
    counter!("gerbang_messages_total", "kind" => kind, "route" => route).increment(1);
    for (side, tokens) in [("prompt", prompt_tokens), ("completion", completion_tokens)] {
        if tokens > 0 {
            counter!("gerbang_model_tokens_total", "side" => side).increment(tokens);
        }
    }
}

pub fn call(to: &'static str, failed: bool, took: Duration) {
    let result = if failed { "error" } else { "ok" };
    histogram!("gerbang_call_seconds", "to" => to, "result" => result).record(took);
}

pub fn error(code: &'static str) {
    counter!("gerbang_errors_total", "code" => code).increment(1);
}

pub fn draft(event: &'static str) {
    counter!("gerbang_draft_events_total", "event" => event).increment(1);
}
