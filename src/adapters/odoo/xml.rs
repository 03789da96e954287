//! XML-RPC, to and from the JSON values that the rest of the adapter speaks.

use quick_xml::Reader;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::Event;
use serde_json::{Map, Value as Json, json};

/// Deeper than any reply of Odoo's.
const MAX_DEPTH: usize = 64;

pub(super) fn request(method: &str, arguments: &Json) -> String {
    let parameters: String = arguments
        .as_array()
        .into_iter()
        .flatten()
        .map(|argument| format!("<param>{}</param>", write(argument)))
        .collect();
    format!(
        "<?xml version=\"1.0\"?><methodCall><methodName>{method}</methodName><params>{parameters}</params></methodCall>"
    )
}

fn write(value: &Json) -> String {
    let inner = match value {
        Json::Null => "<boolean>0</boolean>".to_owned(),
        Json::Bool(flag) => format!("<boolean>{}</boolean>", u8::from(*flag)),
        Json::Number(number) if number.is_f64() => format!("<double>{number}</double>"),
        Json::Number(number) => format!("<int>{number}</int>"),
        Json::String(text) => format!("<string>{}</string>", escape(text)),
        Json::Array(items) => format!("<array><data>{}</data></array>", items.iter().map(write).collect::<String>()),
        Json::Object(members) => {
            let members = members
                .iter()
                .map(|(name, value)| format!("<member><name>{}</name>{}</member>", escape(name), write(value)));
            format!("<struct>{}</struct>", members.collect::<String>())
        }
    };
    format!("<value>{inner}</value>")
}

/// An element that is being read: its own text, and what its children came to.
#[derive(Default)]
struct Open {
    text: String,
    children: Vec<Json>,
}

/// The result or the fault, or `None` if this is not XML-RPC.
pub(super) fn response(xml: &str) -> Option<Result<Json, Json>> {
    let (mut reader, mut open, mut faulted) = (Reader::from_str(xml), Vec::<Open>::new(), false);
    loop {
        let start = usize::try_from(reader.buffer_position()).ok()?;
        let (name, element) = match reader.read_event().ok()? {
            Event::Start(_) if open.len() < MAX_DEPTH => {
                open.push(Open::default());
                continue;
            }
            // Text arrives in pieces around each entity, and is unescaped once it is whole.
            Event::Text(_) | Event::GeneralRef(_) => {
                let piece = xml.get(start..usize::try_from(reader.buffer_position()).ok()?)?;
                open.last_mut().into_iter().for_each(|element| element.text.push_str(piece));
                continue;
            }
            Event::Decl(_) | Event::Comment(_) => continue,
            Event::End(tag) => (AsRef::<[u8]>::as_ref(&tag.name().into_inner()).to_vec(), open.pop()?),
            Event::Empty(tag) => (AsRef::<[u8]>::as_ref(&tag.name().into_inner()).to_vec(), Open::default()),
            _ => return None,
        };
        faulted |= name == b"fault";
        let value = close(&name, element)?;
        match open.last_mut() {
            Some(parent) => parent.children.push(value),
            None => return (name == b"methodResponse").then_some(if faulted { Err(value) } else { Ok(value) }),
        }
    }
}

fn close(name: &[u8], Open { text, mut children }: Open) -> Option<Json> {
    Some(match name {
        b"nil" => Json::Null,
        b"boolean" => (text.trim() == "1").into(),
        b"int" | b"i4" | b"i8" => text.trim().parse::<i64>().ok()?.into(),
        b"double" => text.trim().parse::<f64>().ok()?.into(),
        b"string" | b"name" | b"value" if children.is_empty() => unescape(&text).ok()?.into(),
        b"data" | b"member" => children.into(),
        b"struct" => {
            let member = |mut pair: Json| Some((pair.get(0)?.as_str()?.to_owned(), pair.get_mut(1)?.take()));
            children.into_iter().map(member).collect::<Option<Map<_, _>>>()?.into()
        }
        _ => children.pop()?,
    })
}

/// A fault in the form that the JSON transports give errors.
pub(super) fn as_error(fault: &Json) -> Json {
    let text = fault["faultString"].as_str().unwrap_or_default();
    // Any other fault is a traceback, whose last unindented line with a colon names the exception.
    let raised = || {
        text.lines()
            .rev()
            .filter_map(|line| line.split_once(": "))
            .find(|(name, _)| !name.contains(' ') && name.chars().any(char::is_lowercase))
    };
    let (name, message) = match fault["faultCode"].as_i64() {
        Some(2) => ("UserError", text),
        Some(3) => ("AccessDenied", text),
        Some(4) => ("AccessError", text),
        _ => raised().unwrap_or(("Error", "Odoo failed")),
    };
    json!({"name": name, "message": message})
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_survive_the_wire() {
        let value = json!([{"name": " A & <B> \u{1}é", "id": 3_000_000_000_i64, "sum": -1.5, "none": false, "ids": [], "blank": ""}]);
        let xml = format!(
            "<?xml version='1.0'?>\n<methodResponse><params>\n<param>{}</param></params></methodResponse>",
            write(&value)
        );
        assert_eq!(response(&xml), Some(Ok(value)));
    }

    #[test]
    fn what_is_not_xml_rpc_is_no_result() {
        for text in ["", "<html><body>Down</body></html>", "<methodResponse><params>", &"<value>".repeat(1000)] {
            assert_eq!(response(text), None);
        }
    }
}
