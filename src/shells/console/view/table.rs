//! Tables of results, sorted and paged by links.

use gerbang_core::query::{Format, Locale, Table};
use maud::{Html, html};

use crate::services::conversations::Window;
use crate::services::reply::Reply;
use crate::shells::console::visitor::Visitor;

pub(in crate::shells::console) const PAGE: usize = 12;

pub(super) fn alignment(format: &Format) -> Option<&'static str> {
    matches!(format, Format::Number | Format::Money | Format::Percent).then_some("number")
}

fn rows(locale: Locale, table: &Table, most: usize) -> Html {
    html! {
        tbody { @for (nth, row) in table.rows.iter().take(most).enumerate() { tr {
            @for (column, (cell, format)) in row.iter().zip(&table.formats).enumerate() {
                @let text = locale.written(cell, *format);
                td class=[alignment(format)] {
                    @match table.links.get(nth).filter(|_| column == 0 && !text.is_empty()) {
                        Some(link) => a href=(link) target="_blank" rel="noopener" { (text) },
                        None => (text),
                    }
                }
            }
        } } }
    }
}

pub(in crate::shells::console) fn plain(locale: Locale, table: &Table) -> Html {
    html! {
        div.scroll tabindex="0" role="group" aria-label=(table.columns.join(", ")) { table {
            thead { tr { @for (column, format) in table.columns.iter().zip(&table.formats) { th scope="col" class=[alignment(format)] { (column) } } } }
            (rows(locale, table, usize::MAX))
        } }
    }
}

/// `table` starts at the window's first row.
pub(in crate::shells::console) fn paged(visitor: &Visitor, reply: &Reply, table: &Table, window: Window) -> Html {
    let locale = Locale { pack: visitor.gateway.knowledge.pack(&reply.language), currency: &table.currency };
    let is_cut = reply.cut_from(window.table).is_some();
    let all =
        if is_cut { table.total_rows } else { reply.tables.get(window.table).map_or(0, |whole| whole.rows.len()) };
    let (page, last) = (window.offset / PAGE, all.min(window.offset + PAGE));
    let address = |page: usize, sort: Option<(usize, bool)>| {
        let sort = sort.map(|(column, down)| format!("&sort={column}&down={down}")).unwrap_or_default();
        format!("/m/{}/table?table={}&page={page}{sort}", reply.trace.id, window.table)
    };
    let sorts = |column: usize| all > 1 && (!is_cut || table.order_by.get(column).is_some_and(Option::is_some));
    html! {
        div.result data-part {
            div.scroll tabindex="0" role="group" aria-label=(table.columns.join(", ")) { table {
                thead { tr { @for (nth, (column, format)) in table.columns.iter().zip(&table.formats).enumerate() {
                    @let sorted = window.sort.filter(|(own, _)| *own == nth).map(|(_, down)| down);
                    th scope="col" class=[alignment(format)] aria-sort=[sorted.map(|down| if down { "descending" } else { "ascending" })] {
                        @if sorts(nth) {
                            a href=(address(0, Some((nth, sorted.map_or(alignment(format).is_some(), |down| !down))))) data-swap={ "sort-" (nth) } { (column) }
                        } @else { (column) }
                    }
                } } }
                (rows(locale, table, PAGE))
            } }
            @if all > PAGE {
                div.pager lang=(visitor.language) {
                    span.small.muted role="status" { (window.offset + 1) "–" (last) " " (visitor.say("of_rows", locale.number(all as f64))) }
                    @if page > 0 { a.button href=(address(page - 1, window.sort)) data-swap="previous" { (visitor.word("previous")) } }
                    @if last < all { a.button href=(address(page + 1, window.sort)) data-swap="next" { (visitor.word("next")) } }
                }
            }
        }
    }
}
