//! From a request to a draft: asks for what is missing, checks rights, and has Odoo work out the result.

mod duplicates;
mod inputs;
mod lines;
mod records;
mod selectors;

use futures_util::future::try_join_all;
use gerbang_core::knowledge::{Action, ActionKind, Effect};
use gerbang_core::language::WriteRequest;
use gerbang_core::query::{Cell, Currency, Problem};
use indexmap::IndexMap;

use super::Halt;
use super::draft::{Change, Draft, Preview};
use super::policy::rules_for;
use super::reader::{RecordReader, RecordValues};
use crate::adapters::odoo::Write;
use crate::services::outcome::{Kind, Outcome, Waiting};
use crate::services::users::RequestContext;

const CURRENCY: &str = "currency";
/// Options that a question back lists.
const MAX_OPTIONS: usize = 10;

/// One request on its way to a draft. Names in it are replaced by records as they are found.
struct Work<'a> {
    cx: &'a RequestContext<'a>,
    action: &'a Action,
    request: WriteRequest,
}

/// The records as they would be, and the calls that would make them so.
#[derive(Default)]
struct Plan {
    /// Each record before, if it exists, and after.
    records: Vec<(Option<RecordValues>, RecordValues)>,
    becomes: Vec<gerbang_core::knowledge::Facts>,
    writes: Vec<Write>,
}

/// `again` says that the request was previewed before, so the records that it names are looked at anew.
pub(super) async fn prepare(cx: &RequestContext<'_>, request: WriteRequest, again: bool) -> Result<Draft, Halt> {
    let action = cx.knowledge.action(&request.action)?;
    let asker = cx.asker.working_in(request.company.as_deref())?;
    let own = cx.as_asker(&asker);
    admit_write(&own, action.origin.area.as_deref())?;
    let mut work = Work { cx: &own, action, request };
    work.request.company = Some(asker.company.name.clone());
    match work.draft(again).await {
        Err(Halt::Problem(Problem::NoRight(_) | Problem::Erp(gerbang_core::query::erp::ErpError::Forbidden))) => {
            Err(work.no_right())
        }
        other => other,
    }
}

fn admit_write(cx: &RequestContext<'_>, area: Option<&str>) -> Result<(), Halt> {
    cx.runner().admit(area)?;
    if cx.agents.may_write_in(area) {
        Ok(())
    } else {
        Err(Outcome::new(Kind::Refused, cx.pack.word("no_writes")).into())
    }
}

impl<'a> Work<'a> {
    async fn draft(&mut self, again: bool) -> Result<Draft, Halt> {
        let (cx, action) = (self.cx, self.action);
        self.check_names()?;
        if let Some(model) = &action.table {
            cx.runner().open(cx.knowledge.table(model)?, model).await?;
            if !cx.odoo.may(if action.does == ActionKind::Create { "create" } else { "write" }, model).await? {
                return Err(self.no_right());
            }
        }
        if again {
            self.refresh_names().await?;
        }
        let (model, ids) = self.pick_records().await?;
        admit_write(cx, cx.knowledge.area_of_write(&self.request.action, model))?;
        self.fill_inputs().await?;

        let shown = self.shown_fields();
        let own = cx.knowledge.table(model)?.visibility.as_ref().and_then(|visibility| visibility.own.as_ref());
        let fields = shown.iter().chain(action.deciding_fields()).chain(action.sets.keys()).chain(own);
        let fields = fields.map(String::as_str).chain([CURRENCY]).filter(|_| action.does != ActionKind::Note);
        let reader = RecordReader::open(cx, model, fields.collect()).await?;
        let of_effects = action.effects.iter().flat_map(|effect| effect.line.keys()).map(String::as_str).collect();
        let lines = if action.does == ActionKind::Note { None } else { reader.of_lines(of_effects).await? };
        let plan = match action.does {
            ActionKind::Create => self.create(&reader, lines.as_ref()).await?,
            ActionKind::Update | ActionKind::Note => self.update(&reader, lines.as_ref(), &ids).await?,
        };

        let effects = action.effects.iter().filter(|effect| {
            let of_lines = lines.as_ref().map(|(_, reader)| reader);
            plan.records
                .iter()
                .any(|(before, after)| self.sets_off(effect, &reader, of_lines, before.as_ref().unwrap_or(after)))
        });
        let effects = effects.map(|effect| effect.says.clone()).collect();
        let (changes, worth) = self.changes(&plan, &shown).await?;
        if action.does == ActionKind::Update
            && changes.iter().all(|change| change.before.as_ref() == Some(&change.after))
        {
            let names: Vec<_> = changes.iter().map(|change| change.name.as_str()).collect();
            return Err(self.stop(Kind::Unanswered, "no_change", &[("name", &names.join(", "))]));
        }
        let note = self
            .request
            .values
            .values()
            .next()
            .filter(|_| action.does == ActionKind::Note)
            .map(|text| text.name().to_owned());
        let duplicates = self.duplicates(&reader, &ids).await?;
        let mut draft = Draft {
            request: self.request.clone(),
            model: model.to_owned(),
            company: cx.asker.company.id,
            requester: cx.asker.user.name.clone(),
            language: cx.pack.language.clone(),
            rights: cx.user.rights.digest.clone(),
            preview: Preview { company: cx.asker.company.name.clone(), changes, note, effects, duplicates },
            stamps: plan.records.iter().filter_map(|(before, _)| before.as_ref()).map(RecordValues::stamp).collect(),
            writes: plan.writes,
            worth,
            ..Draft::default()
        };
        draft.approval = rules_for(cx, &draft);
        Ok(draft)
    }

    /// What was given, in the card's order, and then what the card always shows or changes.
    fn shown_fields(&self) -> Vec<String> {
        let action = self.action;
        let given = action.given_fields().filter(|id| self.request.values.contains_key(*id));
        let changed = action.transitions.iter().flat_map(|transition| transition.becomes.keys());
        let (first, then): (Vec<_>, Vec<_>) = match action.does {
            ActionKind::Create => (given.collect(), action.shows.iter().collect()),
            ActionKind::Update => (action.shows.iter().collect(), given.collect()),
            ActionKind::Note => return Vec::new(),
        };
        first.into_iter().chain(then).chain(changed).cloned().collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    fn sets_off(
        &self,
        effect: &Effect,
        reader: &RecordReader,
        lines: Option<&RecordReader>,
        record: &RecordValues,
    ) -> bool {
        reader.meets(&effect.when, &record.row)
            && (effect.unless.is_empty() || !reader.meets(&effect.unless, &record.row))
            && (effect.given.is_empty() || effect.given.iter().any(|id| self.request.values.contains_key(id)))
            && (effect.line.is_empty()
                || record.lines.iter().any(|line| lines.is_some_and(|reader| reader.meets(&effect.line, &line.row))))
    }

    /// With their amount in each currency that it can be put in.
    async fn changes(&self, plan: &Plan, shown: &[String]) -> Result<(Vec<Change>, IndexMap<String, f64>), Halt> {
        let company = &self.cx.asker.company;
        let currencies = try_join_all(plan.records.iter().map(|(_, after)| self.currency_of(after))).await?;
        let (mut changes, mut as_saved, mut in_company) = (Vec::new(), IndexMap::new(), Some(0.0));
        for (nth, ((before, after), (currency, rate))) in plan.records.iter().zip(currencies).enumerate() {
            if let Some(given) = self.request.currency.as_ref().filter(|given| **given != currency.code) {
                return Err(self.stop(
                    Kind::Unanswered,
                    "wrong_currency",
                    &[("given", given), ("own", &currency.code)],
                ));
            }
            let amount = self.action.amount.as_ref().and_then(|field| after.row.get(field)?.number()).map(f64::abs);
            in_company = in_company.zip(amount.zip(rate)).map(|(sum, (amount, rate))| sum + amount * rate);
            if let Some(amount) = amount {
                *as_saved.entry(currency.code.clone()).or_insert(0.0) += amount;
            }
            changes.push(Change {
                id: after.id,
                name: after.name.clone(),
                currency,
                before: before.as_ref().map(|before| before.snapshot(shown)),
                after: after.snapshot(shown),
                becomes: plan.becomes.get(nth).cloned().unwrap_or_default(),
            });
        }
        if as_saved.len() > 1 {
            as_saved.clear();
        }
        as_saved.extend(in_company.map(|sum| (company.currency.code.clone(), sum)));
        Ok((changes, as_saved))
    }

    async fn currency_of(&self, record: &RecordValues) -> Result<(Currency, Option<f64>), Problem> {
        let company = &self.cx.asker.company;
        match record.row.get(CURRENCY) {
            Some(Cell::Record(own)) if own.name != company.currency.code => {
                Ok(self.cx.odoo.currency(own.id, company).await?)
            }
            _ => Ok((company.currency.clone(), Some(1.0))),
        }
    }

    fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        let language = &self.cx.pack.language;
        let own = [("action", self.action.label.get(language)), ("example", self.action.example.get(language))];
        self.cx.pack.say(key, &[values, &own].concat())
    }

    fn stop(&self, kind: Kind, key: &str, values: &[(&str, &str)]) -> Halt {
        Outcome::new(kind, self.say(key, values)).into()
    }

    fn no_right(&self) -> Halt {
        self.stop(Kind::Refused, "may_not_write", &[])
    }

    /// A question back, whose answer is added to the request. `asked` is the input that it is about.
    fn ask(&self, asked: Option<&str>, key: &str, values: &[(&str, &str)]) -> Halt {
        self.offer(asked, key, values, Vec::new())
    }

    /// The same with options, each of which is the request as it would then be.
    fn offer(
        &self,
        asked: Option<&str>,
        key: &str,
        values: &[(&str, &str)],
        mut options: Vec<(String, WriteRequest)>,
    ) -> Halt {
        let more =
            if options.len() > MAX_OPTIONS { format!(". {}", self.cx.pack.word("more_names")) } else { String::new() };
        options.truncate(MAX_OPTIONS);
        let suggestions: Vec<_> = options.iter().map(|(label, _)| label.clone()).collect();
        let listed = match &suggestions[..] {
            [only] if key == "did_you_mean" => format!("“{only}”?"),
            all => all.iter().zip(1..).map(|(label, n)| format!("{n}. {label}")).collect::<Vec<_>>().join("; "),
        };
        let answer = self.say(key, &[values, &[("options", &listed)]].concat()) + &more;
        let waiting =
            Waiting::Detail { request: Box::new(self.request.clone()), asked: asked.map(str::to_owned), options };
        Outcome {
            suggestions,
            waiting: Some(waiting),
            request: Some(self.request.clone()),
            ..Outcome::new(Kind::Clarify, answer)
        }
        .into()
    }

    /// The request with one change.
    fn with(&self, change: impl FnOnce(&mut WriteRequest)) -> WriteRequest {
        let mut request = self.request.clone();
        change(&mut request);
        request
    }
}
