//! A reply for the terminal.

use comfy_table::{CellAlignment, presets};
use gerbang_core::knowledge::{Knowledge, Pack};
use gerbang_core::query::{Format, Locale, Table};

use crate::chat::{Kind, Reply};
use crate::site::Explanation;

pub(super) fn reply(knowledge: &Knowledge, reply: &Reply) -> String {
    let pack = knowledge.pack(&reply.language);
    let mut blocks = vec![plain(&reply.answer)];
    blocks.extend(reply.tables.iter().filter(|table| !table.rows.is_empty()).map(|table| drawn(pack, table)));
    blocks.extend(reply.tables.iter().filter(|table| table.links.len() == 1).flat_map(|table| table.links.clone()));
    blocks.extend(reply.reading.iter().map(|reading| plain(&reading.text)));
    blocks.join("\n")
}

/// The command that answers a question back or a draft, for a caller with no open conversation.
pub(super) fn how_to_go_on(reply: &Reply) -> String {
    match &reply.pending_action {
        Some(draft) => format!("\ngerbang confirm {}", draft.id),
        None if reply.kind == Kind::Clarify => format!("\ngerbang ask --session {} \"…\"", reply.session_id),
        None => String::new(),
    }
}

pub(super) fn explanation(explanation: &Explanation) -> serde_json::Result<String> {
    let mut lines = vec!["Tags".to_owned()];
    lines.extend(explanation.tags.iter().map(|(typed, meanings)| format!("  {typed}: {}", meanings.join(" | "))));
    let areas: Vec<_> = explanation.areas.iter().map(|(area, score)| format!("{area} {score:.2}")).collect();
    lines.push(format!("Route: {}, in {}; {}", explanation.intent, explanation.language, areas.join(", ")));
    lines.extend((!explanation.unknown.is_empty()).then(|| format!("Unknown: {}", explanation.unknown.join(", "))));
    for query in &explanation.queries {
        lines.push(format!("Query: {}", serde_json::to_string(query)?));
    }
    lines.extend(explanation.calls.iter().map(|call| format!("Odoo: {} {}", call.name, call.detail)));
    lines.push(format!("Result: {}", explanation.result));
    Ok(lines.iter().map(|line| plain(line)).collect::<Vec<_>>().join("\n"))
}

/// Text from Odoo or a model must not drive the terminal.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn drawn(pack: &Pack, table: &Table) -> String {
    let locale = Locale { pack, currency: &table.currency };
    let mut drawing = comfy_table::Table::new();
    drawing.load_style(presets::UTF8_FULL_CONDENSED).set_header(table.columns.iter().map(|column| plain(column)));
    for row in &table.rows {
        drawing.add_row(row.iter().zip(&table.formats).map(|(cell, format)| plain(&locale.written(cell, *format))));
    }
    for (column, format) in drawing.column_iter_mut().zip(&table.formats) {
        if matches!(format, Format::Number | Format::Money | Format::Percent) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    drawing.to_string()
}
