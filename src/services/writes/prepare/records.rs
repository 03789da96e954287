//! Works out what a create or an update comes to, and the calls that bring it about.

use gerbang_core::knowledge::{ActionKind, Lines, Parent, Transition};
use gerbang_core::query::erp::Storage;
use gerbang_core::query::{Cell, Format, Problem};
use serde_json::Map;

use super::{Halt, Plan, Work};
use crate::adapters::odoo::{Values, Write, line_commands, writable};
use crate::services::outcome::Kind;
use crate::services::writes::reader::{RecordReader, RecordValues, is_filled};

pub(super) type LineSheet<'a> = (&'a Lines, RecordReader<'a>);

/// The way of an action that lists none.
static ANY_TRANSITION: std::sync::LazyLock<Transition> = std::sync::LazyLock::new(Transition::default);

impl<'a> Work<'a> {
    pub(super) async fn create(
        &mut self,
        reader: &RecordReader<'_>,
        lines: Option<&LineSheet<'_>>,
    ) -> Result<Plan, Halt> {
        let link = &self.cx.odoo;
        let mut given = self.given(reader)?;
        for (field, value) in &self.action.sets {
            given.insert(reader.writable(field)?.name.clone(), value.clone());
        }
        let lines = lines.filter(|_| self.action.lines.is_some());
        let wanted = match lines {
            Some(_) => self.wanted_lines(&[]).await?,
            None => Vec::new(),
        };
        let mut record = RecordValues {
            values: link.fill(&reader.form(None), &Values::new(), &given).await?,
            ..RecordValues::default()
        };
        let saved = |reader: &RecordReader, values: &Values, given: &Values| -> Vec<_> {
            let kept =
                reader.live.iter().filter(|field| given.contains_key(&field.name) || reader.filled.contains(field));
            kept.map(|field| link.loadable(field, values.get(&field.name).unwrap_or_default())).collect()
        };
        let (mut fields, header): (Vec<_>, Vec<_>) = saved(reader, &record.values, &given).into_iter().unzip();
        let mut rows = vec![header.clone()];
        if let Some(lines @ (of, line_sheet)) = lines {
            let priced = self.priced(reader, lines, &mut record, &wanted).await?;
            rows.clear();
            for (nth, (line, (_, given))) in record.lines.iter().zip(&priced).enumerate() {
                let (names, texts): (Vec<_>, Vec<_>) = saved(line_sheet, &line.values, given).into_iter().unzip();
                fields.extend(names.iter().filter(|_| nth == 0).map(|name| format!("{}/{name}", of.field)));
                rows.push([if nth == 0 { header.clone() } else { vec![String::new(); header.len()] }, texts].concat());
            }
        }
        record.row = reader.rows(std::slice::from_ref(&record.values)).await?.pop().unwrap_or_default();
        if !self.is_own(reader, &record) {
            return Err(self.no_right());
        }
        let transition = self.transition(reader, &record)?;
        let mut writes = vec![Write::Load { fields, rows }];
        match &transition.parent {
            Some(parent) => writes.extend(through_parent(transition, parent, reader, &record)?),
            None => writes.extend(method(transition, Map::new())),
        }
        apply(transition, reader, &mut record);
        Ok(Plan { records: vec![(None, record)], becomes: vec![transition.becomes.clone()], writes })
    }

    /// Odoo's record rules cannot be tried on a record that does not exist, so the card's `visibility` stands in.
    fn is_own(&self, reader: &RecordReader, record: &RecordValues) -> bool {
        let sees_all = |groups: &[String]| groups.iter().any(|group| self.cx.asker.groups.contains(group));
        let limited = reader.source.table.visibility.as_ref().filter(|visibility| !sees_all(&visibility.all));
        let owner = limited
            .and_then(|visibility| visibility.own.as_ref())
            .and_then(|own| Some((own, record.row.get(own)?.id()?)));
        owner.is_none_or(|(own, id)| self.cx.runner().me(own).is_ok_and(|me| me == id))
    }

    pub(super) async fn update(
        &mut self,
        reader: &RecordReader<'_>,
        lines: Option<&LineSheet<'_>>,
        ids: &[i64],
    ) -> Result<Plan, Halt> {
        let cx = self.cx;
        let may = async { Ok(cx.odoo.may_write(reader.model(), ids, cx.asker.company.id).await?) };
        let (found, may) = futures_util::try_join!(reader.read(ids, lines), may)?;
        if !may || found.len() < ids.len() {
            return Err(self.no_right());
        }
        if self.action.does == ActionKind::Note {
            let text = self.request.values.values().next().map_or("", |text| text.name());
            let writes = (0..ids.len()).map(|nth| Write::Note { nth, text: text.to_owned() }).collect();
            return Ok(Plan {
                records: found.into_iter().map(|found| (Some(found.clone()), found)).collect(),
                writes,
                ..Plan::default()
            });
        }

        let transitions = found.iter().map(|record| self.transition(reader, record)).collect::<Result<Vec<_>, _>>()?;
        let transition = transitions.first().copied().unwrap_or(&ANY_TRANSITION);
        if transitions.iter().any(|other| other.call != transition.call) {
            return Err(self.stop(Kind::Unanswered, "not_together", &[]));
        }
        let given = self.given(reader)?;
        let mut written = writable(&given, &reader.live);
        let mut after = found.clone();
        after.iter_mut().for_each(|record| record.values.extend(given.clone()));
        if let Some(lines) = lines.filter(|_| !self.request.lines.is_empty()) {
            let [record] = &mut after[..] else { return Err(self.stop(Kind::Unanswered, "one_at_a_time", &[])) };
            let wanted = self.wanted_lines(&record.lines).await?;
            written.insert(
                lines.0.field.clone(),
                line_commands(&self.priced(reader, lines, record, &wanted).await?).into(),
            );
        }
        if !written.is_empty() {
            let rows = reader.rows(&after.iter().map(|record| record.values.clone()).collect::<Vec<_>>()).await?;
            after.iter_mut().zip(rows).for_each(|(record, row)| record.row = row);
        }
        after.iter_mut().zip(&transitions).for_each(|(record, transition)| apply(transition, reader, record));
        Ok(Plan {
            records: found.into_iter().map(Some).zip(after).collect(),
            becomes: transitions.iter().map(|transition| transition.becomes.clone()).collect(),
            writes: vec![method(transition, written.clone()).unwrap_or(Write::Values(written))],
        })
    }

    /// The first of the card's ways that fits the record, or else why none does.
    fn transition(&self, reader: &RecordReader, record: &RecordValues) -> Result<&'a Transition, Halt> {
        let transitions = &self.action.transitions;
        if let Some(transition) = transitions
            .iter()
            .find(|transition| reader.meets(&transition.when, &record.row))
            .or(transitions.is_empty().then(|| &*ANY_TRANSITION))
        {
            return Ok(transition);
        }
        let describer = self.cx.describer(None);
        let unmet = |transition: &'a Transition| {
            let facts = transition
                .when
                .iter()
                .filter(|(field, wanted)| !reader.meets(&[((*field).clone(), (*wanted).clone())].into(), &record.row));
            facts.map(|(field, _)| (field, record.row.get(field))).collect::<Vec<_>>()
        };
        // The nearest way among those that this Odoo has the fields for.
        let nearest = transitions
            .iter()
            .map(unmet)
            .min_by_key(|unmet| (unmet.iter().any(|(_, cell)| cell.is_none()), unmet.len()));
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

fn method(transition: &Transition, arguments: Values) -> Option<Write> {
    Some(Write::Method { name: transition.call.clone()?, arguments, context: transition.context.clone() })
}

fn through_parent(
    transition: &Transition,
    parent: &Parent,
    reader: &RecordReader,
    record: &RecordValues,
) -> Result<Vec<Write>, Problem> {
    let field = reader.writable(&parent.link)?;
    let Storage::One(model) = &field.storage else { return Err(Problem::NoField(parent.link.clone())) };
    let copied = parent.copies.iter().map(|field| reader.writable(field).cloned()).collect::<Result<Vec<_>, _>>()?;
    let mut values = writable(&record.values, &copied);
    values.retain(|name, _| copied.iter().any(|field| field.name == *name));
    let (model, link) = (model.clone(), field.name.clone());
    let call =
        transition.call.clone().map(|name| Write::ParentMethod { model: model.clone(), link: link.clone(), name });
    Ok(std::iter::once(Write::Parent { model, link, lists: parent.lists.clone(), values }).chain(call).collect())
}

fn apply(transition: &Transition, reader: &RecordReader, record: &mut RecordValues) {
    record.row.extend(
        transition.becomes.iter().filter_map(|(field, value)| Some((field.clone(), reader.cell(field, value)?))),
    );
}
