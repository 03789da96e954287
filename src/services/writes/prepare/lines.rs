//! Applies a request's edits to a record's lines, and has Odoo price the result.

use futures_util::{StreamExt, TryStreamExt, stream};
use gerbang_core::knowledge::line;
use gerbang_core::language::{LineChange, LineEdit, WriteRequest};
use gerbang_core::query::{Cell, Problem, Record, Value};
use serde_json::json;

use super::records::LineSheet;
use super::{Halt, Work};
use crate::adapters::odoo::{FormLines, Values, writable};
use crate::services::outcome::Kind;
use crate::services::writes::reader::{RecordReader, RecordValues};

const MAX_LINES: usize = 50;
const MAX_QUANTITY: f64 = 1e9;
const PRICED_AT_ONCE: usize = 4;

/// A line as the edits leave it.
#[derive(Debug, Default, Clone)]
pub(super) struct Wanted {
    /// The index of the line that the record has.
    existing: Option<usize>,
    product: Option<Record>,
    quantity: Option<f64>,
    price: Option<f64>,
    discount: Option<f64>,
    /// The edit that counted it in a unit of its own.
    measured: Option<usize>,
}

impl Wanted {
    fn is(&self, product: &Value) -> bool {
        matches!((&self.product, product), (Some(own), Value::Record(other)) if own.id == other.id)
    }

    fn name(&self) -> &str {
        self.product.as_ref().map_or("", |product| &product.name)
    }

    fn is_off(&self) -> bool {
        self.quantity == Some(0.0)
    }
}

impl Work<'_> {
    pub(super) async fn wanted_lines(&mut self, existing: &[RecordValues]) -> Result<Vec<Wanted>, Halt> {
        let has = |(nth, found): (usize, &RecordValues)| Wanted {
            existing: Some(nth),
            product: if let Some(Cell::Record(product)) = found.row.get(line::PRODUCT) {
                Some(product.clone())
            } else {
                None
            },
            quantity: found.row.get(line::QUANTITY).and_then(Cell::number),
            ..Wanted::default()
        };
        let mut lines: Vec<_> = existing.iter().enumerate().map(has).collect();
        let too_many = |work: &Self| work.stop(Kind::Refused, "too_many_lines", &[("n", &MAX_LINES.to_string())]);
        if self.request.lines.len() > 2 * MAX_LINES {
            return Err(too_many(self));
        }
        for nth in 0..self.request.lines.len() {
            self.name_products(nth, &lines).await?;
            self.edit(nth, &mut lines)?;
            lines.retain(|line| line.existing.is_some() || !line.is_off());
        }
        match lines.iter().find(|line| line.quantity.is_none()) {
            Some(line) => Err(self.ask(None, "ask_quantity", &[("name", line.name())])),
            None if lines.is_empty() => Err(self.ask(None, "ask_lines", &[])),
            None if lines.iter().filter(|line| line.existing.is_none()).count() > MAX_LINES => Err(too_many(self)),
            None => Ok(lines),
        }
    }

    /// Looks up an edit's products. One that is changed or removed is most likely among the lines.
    async fn name_products(&mut self, nth: usize, lines: &[Wanted]) -> Result<(), Halt> {
        let names = self.cx.knowledge.field(self.action.lines.as_deref().unwrap_or_default())?;
        type Slot = fn(&mut LineEdit) -> &mut Option<Value>;
        let change = self.request.lines[nth].change;
        let slots: [(Slot, bool); 2] = [
            (|edit| &mut edit.instead_of, true),
            (|edit| &mut edit.product, !matches!(change, LineChange::Add | LineChange::Swap)),
        ];
        for (slot, on_order) in slots {
            let typed = match slot(&mut self.request.lines[nth]) {
                None | Some(Value::Record(_)) => continue,
                Some(named @ (Value::Text(_) | Value::Template { .. })) => named.name().to_owned(),
                Some(_) => return Err(Problem::invalid("a product is given by its name").into()),
            };
            let mut found = self.cx.finder().candidates(names, &typed).await?;
            if on_order && found.values.iter().any(|value| lines.iter().any(|line| line.is(value))) {
                found.values.retain(|value| lines.iter().any(|line| line.is(value)));
            }
            let put = |request: &mut WriteRequest, value| *slot(&mut request.lines[nth]) = Some(value);
            let record = self.only(None, line::PRODUCT, &typed, &found, put)?;
            put(&mut self.request, Value::Record(record));
        }
        Ok(())
    }

    fn edit(&mut self, nth: usize, lines: &mut Vec<Wanted>) -> Result<(), Halt> {
        let edit = self.request.lines[nth].clone();
        let within = |value: Option<f64>, most: f64| value.is_none_or(|value| (0.0..=most).contains(&value));
        let adds_nothing = edit.change == LineChange::Add && edit.quantity == Some(0.0);
        if adds_nothing
            || !within(edit.quantity, MAX_QUANTITY)
            || !within(edit.price, 1e14)
            || !within(edit.discount, 100.0)
        {
            return Err(self.retract(nth, "bad_line", ""));
        }
        let meant = if edit.change == LineChange::Swap { &edit.instead_of } else { &edit.product };
        let live: Vec<_> = (0..lines.len()).filter(|at| !lines[*at].is_off()).collect();
        let at: Vec<_> = match (meant, lines.iter().position(|line| line.quantity.is_none())) {
            (Some(product), _) => (0..lines.len()).filter(|at| lines[*at].is(product)).collect(),
            (None, Some(unanswered)) if edit.quantity.is_some() => vec![unanswered],
            _ if edit.discount.is_some()
                && edit.quantity.is_none()
                && edit.price.is_none()
                && edit.product.is_none() =>
            {
                live.iter().for_each(|at| lines[*at].discount = edit.discount);
                return Ok(());
            }
            _ if live.len() > 1 => return Err(self.ask_line(nth, lines)),
            _ => live,
        };
        let new = |product: &Option<Value>| match product {
            Some(Value::Record(product)) => Some(Wanted { product: Some(product.clone()), ..Wanted::default() }),
            _ => None,
        };
        let at_own_price = edit.change == LineChange::Add && (edit.price.is_some() || edit.discount.is_some());
        let line = match (edit.change, &at[..], new(&edit.product)) {
            (LineChange::Remove, [_, ..], _) if edit.quantity.is_none() => {
                at.iter().for_each(|at| lines[*at].quantity = Some(0.0));
                return Ok(());
            }
            (LineChange::Add | LineChange::Set, [], Some(new)) => lines.push_mut(new),
            (LineChange::Add, at, Some(new)) if at_own_price || at.len() > 1 => lines.push_mut(new),
            (LineChange::Swap, [at], Some(new)) => {
                let quantity = lines[*at].quantity.replace(0.0);
                lines.push_mut(Wanted { quantity, ..new })
            }
            (_, [at], _) => &mut lines[*at],
            (_, [], _) => return Err(self.retract(nth, "not_on_order", meant.as_ref().map_or("", Value::name))),
            (_, [first, ..], _) => {
                return Err(self.stop(Kind::Refused, "line_repeated", &[("name", lines[*first].name())]));
            }
        };
        let had = line.quantity.unwrap_or(0.0);
        line.quantity = match (edit.change, edit.quantity) {
            (LineChange::Add, Some(more)) => Some(had + more),
            (LineChange::Reduce | LineChange::Remove, Some(fewer)) if fewer > had => {
                return Err(self.retract(nth, "bad_line", ""));
            }
            (LineChange::Reduce | LineChange::Remove, Some(fewer)) => Some(had - fewer),
            (LineChange::Add | LineChange::Reduce, None) if line.quantity.is_some() && !at_own_price => None,
            (_, quantity) => quantity.or(line.quantity),
        };
        (line.price, line.discount) = (edit.price.or(line.price), edit.discount.or(line.discount));
        line.measured = edit.quantity.map_or(line.measured, |_| edit.unit.as_ref().map(|_| nth));
        Ok(())
    }

    /// Drops an edit that cannot stand, and waits for another.
    fn retract(&mut self, nth: usize, key: &str, name: &str) -> Halt {
        self.request.lines.remove(nth);
        self.ask(None, key, &[("name", name)])
    }

    fn ask_line(&self, nth: usize, lines: &[Wanted]) -> Halt {
        let products: Vec<_> = lines
            .iter()
            .filter(|line| !line.is_off())
            .filter_map(|line| line.product.clone())
            .map(Value::Record)
            .collect();
        let put = |request: &mut WriteRequest, value| {
            let edit = &mut request.lines[nth];
            *(if edit.change == LineChange::Swap { &mut edit.instead_of } else { &mut edit.product }) = Some(value);
        };
        let options = self.options(&products, put);
        Work { request: self.with(|request| drop(request.lines.remove(nth))), ..*self }.offer(
            None,
            "ask_line",
            &[],
            options,
        )
    }

    /// Gives the record its new lines and totals. Returns each line's id and what is written to it.
    pub(super) async fn priced(
        &mut self,
        reader: &RecordReader<'_>,
        (of, lines): &LineSheet<'_>,
        record: &mut RecordValues,
        wanted: &[Wanted],
    ) -> Result<Vec<(Option<i64>, Values)>, Halt> {
        let id = Some(record.id).filter(|id| *id != 0);
        let parent = id.map_or_else(|| writable(&record.values, &reader.live).into(), |id| json!(id));
        let parent = Values::from_iter([(of.parent.clone(), parent)]);
        let pricing = wanted
            .iter()
            .map(|line| self.price(lines, &parent, line.existing.and_then(|nth| record.lines.get(nth)), line));
        let priced: Vec<_> = stream::iter(pricing.collect::<Vec<_>>()).buffered(PRICED_AT_ONCE).try_collect().await?;
        let (mut found, written): (Vec<RecordValues>, Vec<Values>) = priced.into_iter().unzip();
        let rows = lines.rows(&found.iter().map(|line| line.values.clone()).collect::<Vec<_>>()).await?;
        for ((line, row), written) in found.iter_mut().zip(rows).zip(&written) {
            if !written.is_empty() {
                line.row = row;
            }
        }
        for (line, wanted) in found.iter().zip(wanted) {
            self.check_unit(line, wanted)?;
        }
        let ids = found.iter().map(|line| Some(line.id).filter(|id| *id != 0));
        let written: Vec<_> = ids.zip(written).collect();
        // On a saved line that changes, Odoo 14 would keep the old subtotal and 19 the listed price, so it stands as a new one.
        let whole = |((id, written), line): (&(Option<i64>, Values), &RecordValues)| match written.is_empty() {
            true => (*id, Values::new()),
            false => (None, writable(&lines.on_form(&line.values), &lines.live)),
        };
        let whole: Vec<_> = written.iter().zip(&found).map(whole).collect();
        let form_lines = FormLines { field: &of.field, fields: &lines.live, lines: &whole };
        record.values = self.cx.odoo.fill_lines(&reader.form(id), &reader.on_form(&record.values), &form_lines).await?;
        record.lines = found;
        Ok(written)
    }

    async fn price(
        &self,
        reader: &RecordReader<'_>,
        parent: &Values,
        has: Option<&RecordValues>,
        wanted: &Wanted,
    ) -> Result<(RecordValues, Values), Problem> {
        let link = &self.cx.odoo;
        let name = |field| reader.writable(field).map(|field| field.name.clone());
        let mut given = Values::new();
        for (field, value) in
            [(line::QUANTITY, wanted.quantity), (line::PRICE, wanted.price), (line::DISCOUNT, wanted.discount)]
        {
            if let Some(value) = value.filter(|value| has.and_then(|has| has.row.get(field)?.number()) != Some(*value))
            {
                given.insert(name(field)?, value.into());
            }
        }
        let Some(has) = has else {
            given.extend(
                wanted
                    .product
                    .iter()
                    .map(|product| Ok((name(line::PRODUCT)?, json!([product.id, product.name]))))
                    .collect::<Result<Values, Problem>>()?,
            );
            let values = link.fill(&reader.form(None), parent, &given).await?;
            let kept =
                |name: &String| given.contains_key(name) || reader.filled.iter().any(|field| field.name == *name);
            let written: Values = values.clone().into_iter().filter(|(name, _)| kept(name)).collect();
            return Ok((RecordValues { values, ..RecordValues::default() }, writable(&written, &reader.live)));
        };
        if given.is_empty() {
            return Ok((has.clone(), given));
        }
        // A new quantity brings the price list's price, but not over one that was agreed.
        let (form, quantity) = (reader.form(Some(has.id)), name(line::QUANTITY)?);
        let start = reader.on_form(&has.values);
        let listed = link
            .fill(&form, &start, &start.clone().into_iter().filter(|(name, _)| *name == quantity).collect())
            .await?;
        let terms: Vec<_> = [line::PRICE, line::DISCOUNT].into_iter().filter_map(|field| name(field).ok()).collect();
        for term in terms.iter().filter(|term| wanted.is_off() || listed.get(*term) != start.get(*term)) {
            given.entry(term).or_insert_with(|| start.get(term).cloned().unwrap_or_default());
        }
        let values = link.fill(&form, &start, &given).await?;
        given.extend(terms.iter().filter_map(|term| Some((term.clone(), values.get(term)?.clone()))));
        Ok((RecordValues { values, ..has.clone() }, given))
    }

    /// "10 kg" is ten of a product only if that is sold by the kilogram, or in packs of one.
    fn check_unit(&mut self, line: &RecordValues, wanted: &Wanted) -> Result<(), Halt> {
        let Some((nth, unit)) = wanted.measured.and_then(|nth| Some((nth, self.request.lines.get(nth)?.unit.clone()?)))
        else {
            return Ok(());
        };
        let own = line.row.get(line::UNIT).and_then(Cell::name).unwrap_or_default();
        let packs = self.cx.knowledge.packs().filter_map(|pack| pack.measures.get(&unit));
        let words: Vec<_> = packs.flatten().flat_map(|pattern| pattern.split('|')).chain([unit.as_str()]).collect();
        let name = format!(" {} ", wanted.name().to_lowercase());
        let fits = |word: &&str| {
            own.eq_ignore_ascii_case(word)
                || name.contains(&format!(" 1{word} "))
                || name.contains(&format!(" 1 {word} "))
        };
        if words.iter().any(fits) {
            return Ok(());
        }
        let edit = &mut self.request.lines[nth];
        (edit.quantity, edit.unit) = (None, None);
        Err(self.ask(None, "wrong_unit", &[("name", wanted.name()), ("own", own), ("unit", &unit)]))
    }
}
