//! How a reply came about.

use maud::{Html, html};
use serde_json::json;

use crate::services::reply::Reply;
use crate::shells::console::visitor::Visitor;
use crate::trace::{Call, Callee};

pub(in crate::shells::console) fn evidence(visitor: &Visitor, reply: &Reply) -> Html {
    let (trace, usage) = (&reply.trace, &reply.usage);
    let named = |prefix: &str, value: serde_json::Value| {
        visitor.word(&format!("{prefix}_{}", value.as_str().unwrap_or_default())).to_owned()
    };
    let calls = |to: Callee, title: &str| {
        let calls: Vec<&Call> = trace.calls.iter().filter(|call| call.to == to).collect();
        html! {
            h3 { (visitor.word(title)) " " span.badge { (calls.len()) } }
            @for call in calls {
                details.call {
                    summary { code { (call.name) } span.muted { (format!("{:.1} ms", call.ms)) } }
                    @if let Some(error) = &call.error { p.alert { (error) } }
                    pre tabindex="0" { (format!("{:#}", call.detail)) }
                }
            }
        }
    };
    html! {
        div.evidence {
            dl.terms {
                dt { (visitor.word("route")) } dd { (named("route", json!(trace.route))) }
                dt { (visitor.word("time")) } dd { (format!("{:.1} ms", trace.ms)) }
                dt { (visitor.word("tokens")) } dd { (usage.prompt_tokens) " + " (usage.completion_tokens) }
                dt { (visitor.word("trace_id")) } dd { code { (trace.id) } }
            }
            @for reading in reply.readings() {
                h3 { (visitor.word("definition")) }
                p { (reading.text) }
                @for note in reading.notes.iter().filter(|note| !reading.text.contains(*note)) { p.small { (note) } }
                details.call { summary { code { "Query" } } pre tabindex="0" { (format!("{:#}", json!(reading.query))) } }
            }
            h3 { (visitor.word("stages")) }
            table { tbody { @for stage in &trace.stages {
                tr { th scope="row" { (named("stage", json!(stage.stage))) } td.muted { (stage.note) } td.number { (format!("{:.1} ms", stage.ms)) } }
            } } }
            (calls(Callee::Odoo, "odoo_calls"))
            (calls(Callee::Model, "model_steps"))
        }
    }
}
