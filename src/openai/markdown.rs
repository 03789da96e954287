//! A reply as Markdown, in which no text of Odoo's or of a user's becomes markup.

use gerbang_core::knowledge::Pack;
use gerbang_core::query::{Format, Locale, Table};

use crate::chat::Reply;

/// As character references, since front ends read `\[` and `$` as mathematics. With `@` and `://` a name would be a link.
fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for (at, mark) in text.char_indices() {
        let rest = &text[at..];
        let is_markup = "\\`*_[]<>|~$#@".contains(mark)
            || (mark == '&' && !rest.starts_with("& "))
            || rest.starts_with("://")
            || (mark == '.' && text[..at].ends_with("www"))
            || ("-+=".contains(mark) && at == 0 && !rest[1..].starts_with(|next: char| next.is_ascii_digit()));
        match mark {
            _ if is_markup => safe.push_str(&format!("&#{};", u32::from(mark))),
            _ if mark.is_control() => safe.push(' '),
            _ => safe.push(mark),
        }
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
        assert_eq!(super::escaped("A | B & C, -5"), "A &#124; B & C, -5");
        assert_eq!(
            super::paragraph("![](http://x)\n- <b>&lt;"),
            "!&#91;&#93;(http&#58;//x)  \n&#45; &#60;b&#62;&#38;lt;"
        );
    }
}
