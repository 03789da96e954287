//! Any reply is read as XML-RPC without a panic.
#![no_main]

#[path = "../../src/adapters/odoo/xml.rs"]
mod xml;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match xml::response(text) {
        Some(Ok(value)) => drop(xml::request("echo", &value)),
        Some(Err(fault)) => drop(xml::as_error(&fault)),
        None => {}
    }
});
