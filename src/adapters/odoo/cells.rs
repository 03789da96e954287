//! Odoo's JSON values as typed cells, and domains as Odoo's JSON. Odoo sends `false` for anything empty.

use gerbang_core::query::erp::{Domain, Storage};
use gerbang_core::query::{Cell, Record, Unit};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde_json::{Value as Json, json};

pub(super) fn record(value: &Json) -> Option<Record> {
    Some(Record { id: value[0].as_i64()?, name: value[1].as_str().unwrap_or_default().to_owned() })
}

/// `None` if the value is not what such a field holds.
pub(super) fn cell(value: &Json, storage: &Storage, zone: &TimeZone) -> Option<Cell> {
    Some(match (storage, value) {
        (Storage::Flag, _) => Cell::Flag(*value == true),
        (_, Json::Null | Json::Bool(false)) => Cell::Empty,
        (Storage::Number, _) => Cell::Number(value.as_f64()?),
        (Storage::Text, _) => Cell::Text(value.as_str()?.to_owned()),
        (Storage::Choice(choices), _) => {
            let key = value.as_str()?;
            Cell::Text(choices.iter().find(|(known, _)| known == key).map_or(key, |(_, label)| label).to_owned())
        }
        (Storage::Date, _) => Cell::Date(Unit::Day, value.as_str()?.parse().ok()?),
        (Storage::Moment, _) => {
            Cell::Moment(zone.to_datetime(TimeZone::UTC.to_timestamp(value.as_str()?.parse::<DateTime>().ok()?).ok()?))
        }
        (Storage::Itself | Storage::One(_) | Storage::Many(_), _) => Cell::Record(record(value)?),
    })
}

/// A domain in Odoo's prefix notation.
pub(super) fn domain(domain: &Domain) -> Json {
    let mut terms = Vec::new();
    write(domain, &mut terms);
    terms.into()
}

fn write(domain: &Domain, terms: &mut Vec<Json>) {
    let (operator, parts, neutral) = match domain {
        Domain::Leaf(path, operator, value) => return terms.push(json!([path, operator, value])),
        Domain::Has(path, inner) => return terms.push(json!([path, "any", self::domain(inner)])),
        Domain::Not(inner) => {
            terms.push("!".into());
            return write(inner, terms);
        }
        // Odoo 14 cannot negate its own constants, `(1, '=', 1)` and `(0, '=', 1)`.
        Domain::All(parts) => ("&", parts, json!(["id", "not in", []])),
        Domain::Any(parts) => ("|", parts, json!(["id", "in", []])),
    };
    // An empty part of the same kind changes nothing.
    let idle = |part: &&Domain| matches!((domain, part), (Domain::All(_), Domain::All(inner)) | (Domain::Any(_), Domain::Any(inner)) if inner.is_empty());
    let parts: Vec<_> = parts.iter().filter(|part| !idle(part)).collect();
    if parts.is_empty() {
        return terms.push(neutral);
    }
    terms.extend(std::iter::repeat_n(operator.into(), parts.len() - 1));
    parts.into_iter().for_each(|part| write(part, terms));
}
