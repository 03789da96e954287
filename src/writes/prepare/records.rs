//! Works out what a create or an update comes to, and the calls that bring it about.

use gerbang_core::knowledge::{Deed, Lines, Parent, Way};
use gerbang_core::query::erp::Storage;
use gerbang_core::query::{Cell, Format, Problem};
use serde_json::Map;

use super::{Halt, Plan, Work};
use crate::chat::Kind;
use crate::odoo::{Values, Write, line_commands, writable};
use crate::writes::sheet::{Found, Sheet, is_filled};

pub(super) type LineSheet<'a> = (&'a Lines, Sheet<'a>);

/// The way of an action that lists none.
static ANY_WAY: std::sync::LazyLock<Way> = std::sync::LazyLock::new(Way::default);

impl<'a> Work<'a> {
    pub(super) async fn create(&mut self, sheet: &Sheet<'_>, lines: Option<&LineSheet<'_>>) -> Result<Plan, Halt> {
        let link = &self.desk.link;
        let mut given = self.given(sheet)?;
        for (field, value) in &self.action.sets {
            given.insert(sheet.writable(field)?.name.clone(), value.clone());
        }
        let lines = lines.filter(|_| self.action.lines.is_some());
        let wanted = match lines {
            Some(_) => self.wanted_lines(&[]).await?,
            None => Vec::new(),
        };
        let mut record =
            Found { values: link.fill(&sheet.form(None), &Values::new(), &given).await?, ..Found::default() };
        let saved = |sheet: &Sheet, values: &Values, given: &Values| -> Vec<_> {
            let kept =
                sheet.live.iter().filter(|field| given.contains_key(&field.name) || sheet.filled.contains(field));
            kept.map(|field| link.loadable(field, values.get(&field.name).unwrap_or_default())).collect()
        };
        let (mut fields, header): (Vec<_>, Vec<_>) = saved(sheet, &record.values, &given).into_iter().unzip();
        let mut rows = vec![header.clone()];
        if let Some(lines @ (of, line_sheet)) = lines {
            let priced = self.priced(sheet, lines, &mut record, &wanted).await?;
            rows.clear();
            for (nth, (line, (_, given))) in record.lines.iter().zip(&priced).enumerate() {
                let (names, texts): (Vec<_>, Vec<_>) = saved(line_sheet, &line.values, given).into_iter().unzip();
                fields.extend(names.iter().filter(|_| nth == 0).map(|name| format!("{}/{name}", of.field)));
                rows.push([if nth == 0 { header.clone() } else { vec![String::new(); header.len()] }, texts].concat());
            }
        }
        record.row = sheet.rows(std::slice::from_ref(&record.values)).await?.pop().unwrap_or_default();
        if !self.is_own(sheet, &record) {
            return Err(self.no_right());
        }
        let way = self.way(sheet, &record)?;
        let mut writes = vec![Write::Load { fields, rows }];
        match &way.parent {
            Some(parent) => writes.extend(through_parent(way, parent, sheet, &record)?),
            None => writes.extend(method(way, Map::new())),
        }
        apply(way, sheet, &mut record);
        Ok(Plan { records: vec![(None, record)], becomes: vec![way.becomes.clone()], writes })
    }

    /// Odoo's record rules cannot be tried on a record that does not exist, so the card's `sight` stands in.
    fn is_own(&self, sheet: &Sheet, record: &Found) -> bool {
        let sees_all = |groups: &[String]| groups.iter().any(|group| self.desk.asker.groups.contains(group));
        let limited = sheet.source.table.sight.as_ref().filter(|sight| !sees_all(&sight.all));
        let owner =
            limited.and_then(|sight| sight.own.as_ref()).and_then(|own| Some((own, record.row.get(own)?.id()?)));
        owner.is_none_or(|(own, id)| self.desk.runner().me(own).is_ok_and(|me| me == id))
    }

    pub(super) async fn update(
        &mut self,
        sheet: &Sheet<'_>,
        lines: Option<&LineSheet<'_>>,
        ids: &[i64],
    ) -> Result<Plan, Halt> {
        let desk = self.desk;
        let may = async { Ok(desk.link.may_write(sheet.model(), ids, desk.asker.company.id).await?) };
        let (found, may) = futures_util::try_join!(sheet.read(ids, lines), may)?;
        if !may || found.len() < ids.len() {
            return Err(self.no_right());
        }
        if self.action.does == Deed::Note {
            let text = self.request.values.values().next().map_or("", |text| text.name());
            let writes = (0..ids.len()).map(|nth| Write::Note { nth, text: text.to_owned() }).collect();
            return Ok(Plan {
                records: found.into_iter().map(|found| (Some(found.clone()), found)).collect(),
                writes,
                ..Plan::default()
            });
        }

        let ways = found.iter().map(|record| self.way(sheet, record)).collect::<Result<Vec<_>, _>>()?;
        let way = ways.first().copied().unwrap_or(&ANY_WAY);
        if ways.iter().any(|other| other.call != way.call) {
            return Err(self.stop(Kind::Unanswered, "not_together", &[]));
        }
        let given = self.given(sheet)?;
        let mut written = writable(&given, &sheet.live);
        let mut after = found.clone();
        after.iter_mut().for_each(|record| record.values.extend(given.clone()));
        if let Some(lines) = lines.filter(|_| !self.request.lines.is_empty()) {
            let [record] = &mut after[..] else { return Err(self.stop(Kind::Unanswered, "one_at_a_time", &[])) };
            let wanted = self.wanted_lines(&record.lines).await?;
            written.insert(
                lines.0.field.clone(),
                line_commands(&self.priced(sheet, lines, record, &wanted).await?).into(),
            );
        }
        if !written.is_empty() {
            let rows = sheet.rows(&after.iter().map(|record| record.values.clone()).collect::<Vec<_>>()).await?;
            after.iter_mut().zip(rows).for_each(|(record, row)| record.row = row);
        }
        after.iter_mut().zip(&ways).for_each(|(record, way)| apply(way, sheet, record));
        Ok(Plan {
            records: found.into_iter().map(Some).zip(after).collect(),
            becomes: ways.iter().map(|way| way.becomes.clone()).collect(),
            writes: vec![method(way, written.clone()).unwrap_or(Write::Values(written))],
        })
    }

    /// The first of the card's ways that fits the record, or else why none does.
    fn way(&self, sheet: &Sheet, record: &Found) -> Result<&'a Way, Halt> {
        let ways = &self.action.ways;
        if let Some(way) =
            ways.iter().find(|way| sheet.meets(&way.when, &record.row)).or(ways.is_empty().then(|| &*ANY_WAY))
        {
            return Ok(way);
        }
        let describer = self.desk.describer(None);
        let unmet = |way: &'a Way| {
            let facts = way
                .when
                .iter()
                .filter(|(field, wanted)| !sheet.meets(&[((*field).clone(), (*wanted).clone())].into(), &record.row));
            facts.map(|(field, _)| (field, record.row.get(field))).collect::<Vec<_>>()
        };
        // The nearest way among those that this Odoo has the fields for.
        let nearest =
            ways.iter().map(unmet).min_by_key(|unmet| (unmet.iter().any(|(_, cell)| cell.is_none()), unmet.len()));
        let nearest = nearest.unwrap_or_default();
        let detail = |(field, cell): &(&String, Option<&Cell>)| {
            format!(
                "{}: {}",
                describer.field(field),
                describer.locale.cell(cell.unwrap_or(&Cell::Empty), Format::Number)
            )
        };
        let details = format!(" ({})", nearest.iter().map(detail).collect::<Vec<_>>().join(", "));
        let is_a_right = nearest.iter().all(|(field, cell)| field.starts_with("may_") && !is_filled(*cell));
        Err(match is_a_right {
            true => self.no_right(),
            false => self.stop(
                Kind::Refused,
                "cannot_now",
                &[
                    ("name", &record.name),
                    ("details", if record.name.is_empty() { details.trim_matches([' ', '(', ')']) } else { &details }),
                ],
            ),
        })
    }
}

fn method(way: &Way, arguments: Values) -> Option<Write> {
    Some(Write::Method { name: way.call.clone()?, arguments, context: way.context.clone() })
}

fn through_parent(way: &Way, parent: &Parent, sheet: &Sheet, record: &Found) -> Result<Vec<Write>, Problem> {
    let field = sheet.writable(&parent.link)?;
    let Storage::One(model) = &field.storage else { return Err(Problem::NoField(parent.link.clone())) };
    let copied = parent.copies.iter().map(|field| sheet.writable(field).cloned()).collect::<Result<Vec<_>, _>>()?;
    let mut values = writable(&record.values, &copied);
    values.retain(|name, _| copied.iter().any(|field| field.name == *name));
    let (model, link) = (model.clone(), field.name.clone());
    let call = way.call.clone().map(|name| Write::ParentMethod { model: model.clone(), link: link.clone(), name });
    Ok(std::iter::once(Write::Parent { model, link, lists: parent.lists.clone(), values }).chain(call).collect())
}

fn apply(way: &Way, sheet: &Sheet, record: &mut Found) {
    record.row.extend(way.becomes.iter().filter_map(|(field, value)| Some((field.clone(), sheet.cell(field, value)?))));
}
