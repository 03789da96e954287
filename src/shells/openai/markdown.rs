//! A reply as Markdown, in which no text of Odoo's or of a user's becomes markup.

use gerbang_core::knowledge::Pack;
use gerbang_core::query::{Format, Locale, Table};

use crate::printable;
use crate::services::reply::Reply;

/// With backslashes, since some front ends print character references as they are.
///
/// They take `\[` for mathematics, so it is the closing bracket that keeps a link from forming. With `@`, `://` or
/// `www.` a name would be a link too.
fn escaped(text: &str) -> String {
    let (text, mut safe) = (printable::one_line(text), String::with_capacity(text.len()));
    for (at, mark) in text.char_indices() {
        let (before, rest) = text.split_at(at);
        let opens_a_list =
            !before.is_empty() && before.bytes().all(|byte| byte.is_ascii_digit()) && rest.starts_with(". ");
        let is_markup = "\\`*_]<>|~$#@".contains(mark)
            || (mark == '&' && !rest.starts_with("& "))
            || rest.starts_with("://")
            || (mark == '.' && (before.ends_with("www") || opens_a_list))
            || ("-+=".contains(mark) && at == 0 && !rest[1..].starts_with(|next: char| next.is_ascii_digit()));
        safe.extend(is_markup.then_some('\\'));
        safe.push(mark);
    }
    safe
}

fn paragraph(text: &str) -> String {
    text.lines().map(|line| escaped(line.trim())).collect::<Vec<_>>().join("  \n")
}

fn table(pack: &Pack, table: &Table) -> String {
    let locale = Locale { pack, currency: &table.currency };
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let rule = |format: &Format| if matches!(format, Format::Text | Format::Date) { "---" } else { "---:" }.to_owned();
    let head = [table.columns.iter().map(|column| escaped(column)).collect(), table.formats.iter().map(rule).collect()];
    let rows = table.rows.iter().map(|row| {
        row.iter().zip(&table.formats).map(|(cell, format)| escaped(&locale.written(cell, *format))).collect()
    });
    head.into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n")
}

/// `site` is the console's address, for the rows that do not fit.
pub(super) fn reply(pack: &Pack, reply: &Reply, site: &str) -> String {
    let mut blocks: Vec<_> =
        reply.from_person.iter().chain(&reply.notices).chain([&reply.answer]).map(|text| paragraph(text)).collect();
    blocks.extend(reply.options().iter().map(|option| format!("- {}", escaped(option))));
    let mut readings = reply.readings();
    for (nth, shown) in reply.tables.iter().enumerate() {
        // The sentence has a lone figure already.
        blocks.extend((shown.rows.len() * shown.columns.len() > 1).then(|| table(pack, shown)));
        let whole = [("n", &*shown.total_rows.to_string()), ("url", &format!("<{site}/c/{}>", reply.session_id))];
        blocks.extend(reply.cut_from(nth).map(|_| pack.say("all_rows_at", &whole)));
        blocks.extend(readings.next().map(|reading| format!("*{}*", escaped(&reading.text))));
    }
    blocks.join("\n\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_stay_text() {
        assert_eq!(super::escaped("A | B & C, -5, $ 1\u{202e}"), r"A \| B & C, -5, \$ 1 ");
        assert_eq!(super::paragraph("![](http://x)\n- <b>&lt;"), "![\\](http\\://x)  \n\\- \\<b\\>\\&lt;");
    }
}
