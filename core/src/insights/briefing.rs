//! The card's figures that the asker may read, on one screen. Their rights are their role.

use futures_util::future::join_all;

use super::{Analyst, Report, Rows, figure, rough};
use crate::knowledge::BriefingLine;
use crate::query::erp::ErpError;
use crate::query::{Cell, Format, Problem, Query, QueryResult, capitalised};

impl Analyst<'_> {
    /// `None` for what is not the asker's to see.
    async fn line(&self, line: &BriefingLine) -> Result<Option<QueryResult>, Problem> {
        if !line.only_for.is_empty() && !line.only_for.iter().any(|group| self.runner.asker.groups.contains(group)) {
            return Ok(None);
        }
        let mut query = Query { company: self.request.company.clone(), ..line.query.clone() };
        if let Some(when) = query.when.clone().filter(|_| line.compared) {
            (query.when, query.versus) =
                self.with_the_one_before(when, None).map(|(when, versus)| (Some(when), Some(versus)))?;
        }
        match self.runner.run(&query).await {
            Ok(result) => {
                Ok(Some(result).filter(|result| result.keys == 0 && !(line.unless_zero && result.basis.empty)))
            }
            Err(Problem::NotInstalled(_) | Problem::NoEmployee | Problem::Erp(ErpError::Missing(_))) => Ok(None),
            Err(problem) if problem.is_refusal() => Ok(None),
            Err(problem) => Err(problem),
        }
    }

    pub(super) async fn briefing(&self) -> Result<Report, Problem> {
        let outcomes = join_all(self.card.lines.iter().map(|line| self.line(line)).collect::<Vec<_>>()).await;
        let outcomes = outcomes.into_iter().collect::<Result<Vec<_>, _>>()?;
        let lines = self.card.lines.iter().zip(&outcomes).filter_map(|(line, result)| Some((line, result.as_ref()?)));
        let (amounts, counts): (Vec<_>, Vec<_>) =
            lines.partition(|(_, result)| result.columns.first().is_some_and(|column| column.format == Format::Money));
        let of_amounts = [
            ("figure", Format::Text),
            ("amount", Format::Money),
            ("period_before", Format::Money),
            ("growth", Format::Percent),
        ];
        let (mut tables, mut said) = (Vec::new(), Vec::new());
        for (lines, columns) in
            [(amounts, &of_amounts[..]), (counts, &[("figure", Format::Text), ("how_many", Format::Number)][..])]
        {
            let Some((_, first)) = lines.first() else { continue };
            let rows: Rows = lines.iter().map(|(line, result)| self.briefed(line, result)).collect();
            let (table, mut reading) = self.table(first, columns, &rows);
            let defined = |(line, result): &(&BriefingLine, &QueryResult)| {
                let own = self.words.reading(result, self.runner.asker);
                let text =
                    own.text.split(&format!(" · {}", own.company)).next().unwrap_or_default().replace(" · ", ", ");
                format!("{}: {text}", capitalised(&self.words.text(&line.label)))
            };
            // Each row has a definition, a period and a scope of its own, which are too long for one screen.
            (reading.notes, reading.filters, reading.from, reading.to, reading.scope) =
                (lines.iter().map(defined).collect(), Vec::new(), None, None, None);
            reading.text = format!("{} · {}", reading.definition, first.basis.companies());
            let figures = rows.iter().map(|row| {
                format!("{} {}", row[0].name().unwrap_or_default(), self.words.locale.cell(&row[1], columns[1].1))
            });
            said.extend(figures.take(super::NAMED));
            tables.push((table, reading));
        }
        if tables.is_empty() {
            return self.declined("nothing_to_brief", 0);
        }
        Ok(Report { sentence: format!("{}.", said.join("; ")), tables, chart: None })
    }

    fn briefed(&self, line: &BriefingLine, result: &QueryResult) -> Vec<Cell> {
        let label = capitalised(&self.words.text(&line.label));
        let label = if result.basis.partial.is_some() { self.say("of_those_you_see", &[("x", &label)]) } else { label };
        let [now, before] = [0, 1].map(|column| result.rows.first().map_or(0.0, |row| figure(row, column)));
        let compared = match line.compared {
            true => {
                [Cell::Number(before), if before > 0.0 { rough(100.0 * (now - before) / before) } else { Cell::Empty }]
            }
            false => [Cell::Empty, Cell::Empty],
        };
        [Cell::Text(label), Cell::Number(now)].into_iter().chain(compared).collect()
    }
}
