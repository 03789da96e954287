//! Fetches candidate names from Odoo, as the asker: short lists whole, big tables by a few searches.

use std::sync::Arc;

use futures_util::future::{join_all, try_join_all};

use super::message::Message;
use super::names::NameList;
use super::plan::MAX_OPTIONS;
use super::tag::{Span, Tag};
use crate::knowledge::{Field, Kind, Names};
use crate::query::erp::{Aggregate, BoxFuture, Domain, ErpError, Group, Key, LiveField, Search, Storage};
use crate::query::{Cell, Companies, Condition, Path, Problem, Query, Record, Runner, Source, Value};

/// A "short" list that is longer than this is cut, and parts of its names are then asked about.
const LIST_LIMIT: usize = 5000;
const SEARCH_LIMIT: usize = 80;
/// Unknown words beyond these are not searched for; such a message is not about a name.
pub(super) const MAX_PROBED_WORDS: usize = 16;

/// Keeps each user's short lists between messages.
pub trait NameLists: Sync {
    fn list<'a>(&'a self, field: &'a Field) -> BoxFuture<'a, Result<Arc<NameList>, Problem>>;
}

#[derive(Clone, Copy)]
pub struct Finder<'a> {
    pub runner: Runner<'a>,
    pub lists: &'a dyn NameLists,
}

#[derive(Debug, Default)]
pub struct Candidates {
    pub values: Vec<Value>,
    /// They fit only loosely, so even a single one is to be asked about.
    pub doubtful: bool,
}

/// What became of the names that a Query gave as text.
#[derive(Debug)]
pub enum Resolved {
    Ready(Box<Query>),
    /// The Query once for each record that the name may mean.
    Ambiguous {
        typed: String,
        options: Vec<(Option<String>, Query)>,
        more: bool,
    },
    Unknown {
        field: String,
        typed: String,
    },
}

impl<'a> Finder<'a> {
    /// The whole of a short list.
    pub async fn load(runner: Runner<'_>, field: &Field) -> Result<NameList, Problem> {
        fetch(runner, field, None, false).await
    }

    async fn lists_of<'k>(self, fields: &[&'k Field]) -> Result<Vec<(&'k Field, Arc<NameList>)>, Problem> {
        let listed: Vec<_> = fields.iter().copied().filter(|field| !is_searched(field)).collect();
        let lists = try_join_all(listed.iter().map(|field| self.lists.list(field))).await?;
        Ok(listed.into_iter().zip(lists).collect())
    }

    /// Tags the names that the short lists of `fields` hold.
    pub(super) async fn tag_listed<'k>(self, message: &mut Message<'k>, fields: &[&'k Field]) -> Result<(), Problem> {
        for (field, list) in self.lists_of(fields).await? {
            message.add_names(Some(field), &list, false);
        }
        Ok(())
    }

    /// Tags the names that big tables hold, and the near misses of what is left. `most` words are searched for.
    pub(super) async fn tag_many<'k>(
        self,
        message: &mut Message<'k>,
        fields: &[&'k Field],
        most: usize,
    ) -> Result<(), Problem> {
        let probes = self.tag_searched(message, fields, most).await?;
        self.tag_near(message, fields, probes).await
    }

    /// Tags the names that big tables hold, and gives the runs of words that were searched for.
    pub(super) async fn tag_searched<'k>(
        self,
        message: &mut Message<'k>,
        fields: &[&'k Field],
        most: usize,
    ) -> Result<Vec<Vec<usize>>, Problem> {
        let searched: Vec<_> = fields.iter().copied().filter(|field| is_searched(field)).collect();
        // Words that a short list holds are searched for on their own too: a salesperson is also an employee.
        let mut probes = message.probes(false);
        probes.extend(message.probes(true).into_iter().filter(|run| !message.probes(false).contains(run)));
        if probes.concat().len() > most {
            message.may_have_remarks = false;
            return Ok(Vec::new());
        }
        let (mut cut, all) = (Vec::new(), [probes.clone(), message.probes_in_remarks(&probes)].concat());
        for (field, list) in
            self.search(message, &searched, false, |message, name| message.having_all(&all, name)).await?
        {
            message.add_names(Some(field), &list, false);
            cut.extend(list.cut.then_some(field));
        }
        // Among too many matches, the one that is named in full may not have been sent.
        for (field, list) in
            self.search(message, &cut, false, |message, name| message.with_neighbours(&probes, name)).await?
        {
            message.add_names(Some(field), &NameList { cut: true, ..list }, false);
        }
        Ok(probes)
    }

    /// Tags the near misses of those runs that nothing accounts for.
    pub(super) async fn tag_near<'k>(
        self,
        message: &mut Message<'k>,
        fields: &[&'k Field],
        mut probes: Vec<Vec<usize>>,
    ) -> Result<(), Problem> {
        let left = message.unaccounted();
        if left.is_empty() || !message.may_have_remarks {
            return Ok(());
        }
        for (field, list) in self.lists_of(fields).await? {
            message.add_names(Some(field), &list, true);
        }
        probes.retain(|run| run.iter().any(|at| left.contains(at)));
        for wide in [false, true] {
            let is_in_the_net = |field: &&Field| {
                is_searched(field) && (!wide || field.names.as_ref().is_some_and(|names| names.or_maybe.is_some()))
            };
            let fields: Vec<_> = fields.iter().copied().filter(is_in_the_net).collect();
            for (field, list) in
                self.search(message, &fields, wide, |message, name| message.nearly(&probes, name)).await?
            {
                message.add_names(Some(field), &list, true);
            }
            if left.iter().all(|at| message.spans.iter().any(|span| span.covers(*at))) {
                break;
            }
        }
        Ok(())
    }

    async fn search<'k>(
        self,
        message: &Message<'k>,
        fields: &[&'k Field],
        wide: bool,
        matching: impl Fn(&Message, &str) -> Vec<Domain> + Sync,
    ) -> Result<Vec<(&'k Field, NameList)>, Problem> {
        // A document's number has digits; looking for plain words there only costs a call.
        let has_code = (0..message.tokens.len()).any(|at| message.tokens[at].has_digit() && !message.is_known(at));
        let worthwhile = |field: &&&Field| {
            !matching(message, "").is_empty() && (has_code || !field.names.as_ref().is_some_and(|names| names.whole))
        };
        let narrow = |name: &str| matching(message, name);
        let narrow: &(dyn Fn(&str) -> Vec<Domain> + Sync) = &narrow;
        let chosen: Vec<_> = fields.iter().filter(worthwhile).copied().collect();
        let lists = try_join_all(chosen.iter().map(|field| fetch(self.runner, field, Some(narrow), wide))).await?;
        Ok(chosen.into_iter().zip(lists).collect())
    }

    /// The records of `field` that all of `typed` may name, for a write.
    pub async fn candidates(self, field: &Field, typed: &str) -> Result<Candidates, Problem> {
        self.named(field, typed, true).await
    }

    async fn named(self, field: &Field, typed: &str, wants_variants: bool) -> Result<Candidates, Problem> {
        let mut message = Message::read(self.runner.knowledge, typed, "en");
        message.wants_variants = wants_variants;
        // All of it is the name, whatever its words mean elsewhere.
        message.spans.clear();
        self.tag_listed(&mut message, &[field]).await?;
        self.tag_many(&mut message, &[field], MAX_PROBED_WORDS).await?;
        let all = message.spans.iter().filter(|span| (span.from, span.to) == (0, message.tokens.len()));
        Ok(match all.min_by_key(|span| span.cost) {
            Some(Span { tag: Tag::Name(mention), .. }) => {
                Candidates { values: mention.values.clone(), doubtful: mention.doubtful }
            }
            _ => Candidates::default(),
        })
    }

    /// Replaces each name that is given as text with its record.
    pub async fn resolve(self, mut query: Query) -> Result<Resolved, Problem> {
        let k = self.runner.knowledge;
        let pending: Vec<_> = query.values_mut().into_iter().map(|(field, value)| (field, value.clone())).collect();
        for (index, (id, value)) in pending.into_iter().enumerate() {
            let (Value::Text(typed), Some(field)) = (value, k.names_of(k.field(&id)?)) else { continue };
            let found = self.named(field, &typed, false).await?;
            if found.values.is_empty() {
                return Ok(Resolved::Unknown { field: id, typed });
            }
            let with = |query: &mut Query, value: &Value| {
                if let Some((_, slot)) = query.values_mut().into_iter().nth(index) {
                    *slot = value.clone();
                }
            };
            match &found.values[..] {
                [value] if !found.doubtful => with(&mut query, value),
                values => {
                    let option = |value: &Value| {
                        let mut option = query.clone();
                        with(&mut option, value);
                        (Some(value.name_among(values)), option)
                    };
                    let (options, more) =
                        (values.iter().take(MAX_OPTIONS).map(option).collect(), values.len() > MAX_OPTIONS);
                    return Ok(Resolved::Ambiguous { typed, options, more });
                }
            }
        }
        Ok(Resolved::Ready(Box::new(query)))
    }
}

fn is_searched(field: &Field) -> bool {
    field.names.as_ref().is_some_and(|names| names.search)
}

type Narrow<'n> = Option<&'n (dyn Fn(&str) -> Vec<Domain> + Sync)>;

/// A table that the asker cannot read holds no names for them.
async fn fetch(runner: Runner<'_>, field: &Field, narrow: Narrow<'_>, wide: bool) -> Result<NameList, Problem> {
    let Some(names) = &field.names else { return Ok(NameList::default()) };
    match read(runner, field, names, narrow, wide).await {
        Err(
            Problem::NoRight(_) | Problem::NotInstalled(_) | Problem::NoField(_) | Problem::Erp(ErpError::Forbidden),
        ) => Ok(NameList::default()),
        other => other,
    }
}

async fn read(
    runner: Runner<'_>,
    field: &Field,
    names: &Names,
    narrow: Narrow<'_>,
    wide: bool,
) -> Result<NameList, Problem> {
    let k = runner.knowledge;
    let source = runner.open(k.table(&names.table)?, &names.table).await?;
    let source = source.across(Companies::WithBranches(&runner.asker.company));
    let conditions = names.or_maybe.as_ref().filter(|_| wide).unwrap_or(&names.conditions);
    let columns: Vec<_> =
        try_join_all(names.read.iter().map(|name| source.path(name))).await?.into_iter().map(|path| path.end).collect();
    let mut domain = vec![source.domain(conditions).await?];
    if let Some(narrow) = narrow {
        let texts = columns.iter().filter(|column| column.storage != Storage::Itself);
        let matching = Domain::Any(texts.flat_map(|column| narrow(&column.name)).collect());
        let Some(matching) = settled_first(runner, source, conditions, matching).await? else {
            return Ok(NameList::default());
        };
        domain.push(matching);
    }
    let rows = source.rows(Domain::All(domain), true);
    let limit = if narrow.is_some() { SEARCH_LIMIT } else { LIST_LIMIT } + 1;

    let rows = match columns.first() {
        Some(text) if field.kind == Kind::Text && !names.search => {
            let keys = vec![Key { path: text.name.clone(), field: text.clone(), grain: None }];
            runner
                .erp
                .group(&Group {
                    rows,
                    keys,
                    aggregates: vec![Aggregate::Count],
                    having: Vec::new(),
                    order: None,
                    limit,
                })
                .await?
        }
        _ => {
            let template = try_join_all(field.template.iter().map(|template| source.path(template))).await?;
            let columns = columns.iter().cloned().chain(template.into_iter().map(|path| path.end));
            let columns = columns.chain([LiveField::id()]).collect();
            runner.erp.search(&Search { rows, columns, order: Some(("id".to_owned(), false)), limit }).await?
        }
    };
    let mut list = NameList { cut: rows.len() == limit, doubtful: wide, ..NameList::default() };
    let mut families = indexmap::IndexMap::new();
    for row in &rows {
        let Some(name) = row.first().and_then(Cell::name) else { continue };
        let value = match row.last().and_then(Cell::number).filter(|_| field.kind == Kind::Record) {
            Some(id) => Value::Record(Record { id: id as i64, name: name.to_owned() }),
            // Text is compared without case, so "Bandung" and "BANDUNG" are one value.
            None if list.has_text(name) => continue,
            None => Value::Text(name.to_owned()),
        };
        let aliases =
            names.aliases.iter().filter(|(of, _)| of.eq_ignore_ascii_case(name)).flat_map(|(_, aliases)| aliases);
        let own = row.iter().take(names.read.len()).filter_map(Cell::name);
        own.chain(aliases.map(String::as_str)).for_each(|name| list.add(k, name, &value));
        if let (Some(_), [.., Cell::Record(template), _]) = (&field.template, &row[..]) {
            families.entry(template.id).or_insert_with(|| (template, Vec::new())).1.push(value);
        }
    }
    for (template, variants) in families.into_values().filter(|(_, variants)| variants.len() > 1) {
        list.add(k, &template.name, &Value::Template { template: template.clone() });
        list.variants.extend(variants);
    }
    Ok(list)
}

/// `matching` as ids, where the conditions look into related rows; `None` if nothing matches.
///
/// PostgreSQL reckons with such a look for every row of the table, and on a big one compiles the search for longer than
/// it runs.
async fn settled_first(
    runner: Runner<'_>,
    source: Source<'_>,
    conditions: &[Condition],
    matching: Domain,
) -> Result<Option<Domain>, Problem> {
    let paths = join_all(conditions.iter().flat_map(Condition::fields).map(|field| source.path(field))).await;
    if !paths.iter().flatten().any(Path::is_through_many) {
        return Ok(Some(matching));
    }
    let rows = source.rows(matching.clone(), true);
    let search =
        Search { rows, columns: vec![LiveField::id()], order: Some(("id".to_owned(), false)), limit: LIST_LIMIT };
    let found = runner.erp.search(&search).await?;
    let ids: Vec<_> = found.iter().filter_map(|row| Some(row.first()?.number()? as i64)).collect();
    Ok(match ids.len() {
        0 => None,
        LIST_LIMIT => Some(matching),
        _ => Some(Domain::leaf("id", "in", ids)),
    })
}
