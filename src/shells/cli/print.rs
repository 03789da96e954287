//! A reply for the terminal.

use comfy_table::{CellAlignment, presets};
use gerbang_core::knowledge::{Knowledge, Pack};
use gerbang_core::query::{Format, Locale, Table};

use crate::printable::one_line;
use crate::services::drafts::DraftView;
use crate::services::outcome::Kind;
use crate::services::reply::Reply;
use crate::turn::Explanation;

const MAX_COLUMNS_ACROSS: usize = 6;

pub(super) fn reply(knowledge: &Knowledge, reply: &Reply) -> String {
    let pack = knowledge.pack(&reply.language);
    let mut blocks: Vec<_> = reply
        .from_person
        .iter()
        .chain(&reply.notices)
        .map(String::as_str)
        .chain(reply.answer.split("\n\n"))
        .map(one_line)
        .collect();
    blocks.extend(reply.tables.iter().filter(|table| !table.rows.is_empty()).map(|table| drawn(pack, table)));
    blocks.extend(reply.tables.iter().filter(|table| table.links.len() == 1).flat_map(|table| table.links.clone()));
    blocks.extend(reply.readings().map(|reading| one_line(&reading.text)));
    blocks.join("\n")
}

/// The command that answers a question back or a draft, for a caller with no open conversation.
pub(super) fn how_to_go_on(reply: &Reply) -> String {
    match &reply.pending_action {
        Some(draft) if reply.kind == Kind::Draft => format!("\ngerbang confirm {}", draft.id),
        Some(draft) => format!("\ngerbang show {}", draft.id),
        None if reply.kind == Kind::Clarify || reply.with_person => {
            format!("\ngerbang ask --session {} \"…\"", reply.session_id)
        }
        None => String::new(),
    }
}

pub(super) fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    Ok(crate::printable::json(&serde_json::to_string_pretty(value)?))
}

pub(super) fn drafts(drafts: &[DraftView]) -> String {
    let entry = |view: &DraftView| {
        let heading = format!("{}  {}  {}  {}", view.draft.id, view.changed_at, view.state.name(), view.requester);
        format!("{}\n  {}: {}", one_line(&heading), one_line(&view.draft.title), one_line(&view.summary))
    };
    if drafts.is_empty() { "No drafts.".to_owned() } else { drafts.iter().map(entry).collect::<Vec<_>>().join("\n") }
}

pub(super) fn draft(knowledge: &Knowledge, view: &DraftView) -> String {
    let mut blocks = vec![drafts(std::slice::from_ref(view)), one_line(&view.draft.company)];
    blocks.extend(view.tables.iter().map(|table| drawn(knowledge.pack("en"), table)));
    let remarks = view.draft.effects.iter().chain(&view.draft.warnings).chain([&view.outcome]).chain(&view.links);
    blocks.extend(remarks.filter(|text| !text.is_empty()).map(|text| one_line(text)));
    blocks.extend(
        view.trail.iter().map(|event| one_line(format!("{}  {}  {}", event.at, event.event, event.user).trim_end())),
    );
    blocks.join("\n")
}

pub(super) fn explanation(explanation: &Explanation) -> serde_json::Result<String> {
    let mut lines = vec!["Tags".to_owned()];
    lines.extend(explanation.tags.iter().map(|(typed, meanings)| format!("  {typed}: {}", meanings.join(" | "))));
    lines.extend((!explanation.ledger.is_empty()).then(|| "Ledger".to_owned()));
    lines.extend(
        explanation.ledger.iter().map(|(words, used)| format!("  {words}: {}", gerbang_core::variant_name(used))),
    );
    lines.extend(explanation.rules.iter().map(|rule| format!("Rule: {rule}")));
    let areas: Vec<_> = explanation.areas.iter().map(|(area, score)| format!("{area} {score:.2}")).collect();
    lines.push(format!("Route: {}, in {}; {}", explanation.intent, explanation.language, areas.join(", ")));
    lines.extend((!explanation.unknown.is_empty()).then(|| format!("Unknown: {}", explanation.unknown.join(", "))));
    for query in &explanation.queries {
        lines.push(format!("Query: {}", serde_json::to_string(query)?));
    }
    lines.extend(explanation.calls.iter().map(|call| format!("Odoo: {} {}", call.name, call.detail)));
    lines.push(format!("Result: {}", explanation.result));
    Ok(lines.iter().map(|line| one_line(line)).collect::<Vec<_>>().join("\n"))
}

fn drawn(pack: &Pack, table: &Table) -> String {
    let locale = Locale { pack, currency: &table.currency };
    let mut drawing = comfy_table::Table::new();
    drawing.load_style(presets::UTF8_FULL_CONDENSED);
    // One record with many fields reads better down the page.
    if let [row] = &table.rows[..]
        && row.len() > MAX_COLUMNS_ACROSS
    {
        for ((column, cell), format) in table.columns.iter().zip(row).zip(&table.formats) {
            drawing.add_row([one_line(column), one_line(&locale.written(cell, *format))]);
        }
        return drawing.to_string();
    }
    drawing.set_header(table.columns.iter().map(|column| one_line(column)));
    for row in &table.rows {
        drawing.add_row(row.iter().zip(&table.formats).map(|(cell, format)| one_line(&locale.written(cell, *format))));
    }
    for (column, format) in drawing.column_iter_mut().zip(&table.formats) {
        if matches!(format, Format::Number | Format::Money | Format::Percent) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    drawing.to_string()
}
