//! More of a table than a reply holds, or another order.

use std::cmp::Ordering;

use gerbang_core::query::{Order, Presenter, Table};
use serde_json::Value as Json;

use super::{Conversations, Exchange};
use crate::error::Error;
use crate::services::answers;
use crate::services::caller::Caller;
use crate::services::users::RequestContext;

/// A stretch of one of a reply's tables.
#[derive(Debug, Default, Clone, Copy)]
pub struct Window {
    pub table: usize,
    /// A column, and whether it descends.
    pub sort: Option<(usize, bool)>,
    pub offset: usize,
    pub rows: usize,
    /// The table's size is known, so `total_rows` need only tell whether more rows follow.
    pub is_counted: bool,
}

impl Conversations {
    /// A whole table is sorted and paged as it was stored. One that was cut is asked of Odoo anew, for the same days,
    /// since sorting only its first rows would mislead.
    pub async fn window(&self, caller: &Caller, exchange: &Exchange, window: Window) -> Result<Table, Error> {
        let reply = &exchange.reply;
        let mut table = reply.tables.get(window.table).cloned().ok_or(Error::NotFound("table"))?;
        let Some(query) = reply.cut_from(window.table) else {
            let mut order: Vec<_> = (0..table.rows.len()).collect();
            if let Some((column, descending)) = window.sort {
                order.sort_by(|a, b| compare(table.rows[*a].get(column), table.rows[*b].get(column), descending));
            }
            let kept = || order.iter().skip(window.offset).take(window.rows);
            table.links = kept().filter_map(|row| table.links.get(*row).cloned()).collect();
            (table.total_rows, table.rows) = (table.rows.len(), kept().map(|row| table.rows[*row].clone()).collect());
            return Ok(table);
        };
        let mut query = query.clone();
        if let Some((column, descending)) = window.sort {
            query.order = Some(Order {
                by: table.order_by.get(column).cloned().flatten().ok_or(Error::NotFound("column"))?,
                descending,
            });
        }
        let asked_at: jiff::Timestamp = exchange.sent_at.parse().map_err(Error::internal)?;
        let run = async |cx: &RequestContext| {
            let asker = cx.asker.reading_in(table.currency.scale);
            let mut cx = cx.as_asker(&asker);
            cx.today = cx.asker.zone.to_datetime(asked_at).date();
            let result = match window.is_counted {
                true => cx.runner().next_window(&query, window.offset, window.rows).await,
                false => cx.runner().window(&query, window.offset, window.rows).await,
            };
            let result = match result {
                Ok(result) => result,
                Err(problem) => return Err(Error::Declined(answers::explained(&cx, Err(problem))?.answer)),
            };
            let presenter = Presenter::new(cx.describer(Some(&query)), cx.asker, &result);
            Ok(presenter.table(|model, id| cx.odoo.record_url(model, id)))
        };
        self.users.as_user_in(caller, Some(&reply.language), run).await
    }
}

/// Empty cells come last, whichever way the rest runs.
fn compare(a: Option<&Json>, b: Option<&Json>, descending: bool) -> Ordering {
    let (a, b) = (a.unwrap_or_default(), b.unwrap_or_default());
    let key = |cell: &Json| cell.as_str().map_or_else(|| cell.to_string(), gerbang_core::language::fold);
    let rising = match (a.as_f64(), b.as_f64()) {
        (None, None) => key(a).cmp(&key(b)),
        (a, b) => a.unwrap_or(f64::MAX).total_cmp(&b.unwrap_or(f64::MAX)),
    };
    a.is_null().cmp(&b.is_null()).then(if descending { rising.reverse() } else { rising })
}
