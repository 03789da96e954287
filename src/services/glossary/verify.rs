//! Holds the cards against the live Odoo, and the verified questions against the planner.

use gerbang_core::knowledge::{Example, Fault, Faults, Kind, Table, built_in};
use gerbang_core::language::{Message, Resolved, Understanding};
use gerbang_core::query::erp::Storage;
use gerbang_core::query::{Problem, Source};

use super::Glossary;
use crate::error::Error;
use crate::services::answers;
use crate::services::caller::Caller;
use crate::services::users::RequestContext;

impl Glossary {
    /// The faults of the site's table cards, and what this Odoo or this user lacks of the built-in ones.
    pub async fn check_live(&self, caller: &Caller) -> Result<(Faults, Faults), Error> {
        let (mut faults, mut notes) = (Vec::new(), Vec::new());
        self.users
            .as_user(caller, async |cx| {
                for table in self.knowledge.tables.values() {
                    let own = self.site_files.iter().find(|file| file.path == table.origin.file);
                    for (name, message) in mismatches(cx, table).await? {
                        // A site's card for a built-in table answers only for the fields that it adds.
                        let of_site = own.is_some_and(|file| file.text.contains(&format!("{name}:")));
                        if of_site { &mut faults } else { &mut notes }.push(Fault::within(&table.origin, message));
                    }
                }
                Ok(())
            })
            .await?;
        Ok((
            Faults::located(faults, &self.site_files),
            Faults::located(notes, &[built_in(), self.site_files.clone()].concat()),
        ))
    }

    /// A line for each field that has choices in Odoo which the definitions over it pass by.
    pub async fn unaccounted_choices(&self, caller: &Caller) -> Result<Vec<String>, Error> {
        self.users
            .as_user(caller, async |cx| Ok(unaccounted(cx).await?.iter().map(Unaccounted::to_string).collect()))
            .await
    }

    /// Each verified question, with what is wrong if the planner or Odoo does not bear it out.
    pub async fn eval(&self, caller: &Caller) -> Result<Vec<(&Example, Option<String>)>, Error> {
        self.users
            .as_user(caller, async |cx| {
                let mut results = Vec::new();
                for example in &self.knowledge.examples {
                    results.push(match miss(cx, example).await {
                        // What this site or user does not have says nothing against the example.
                        Err(
                            Problem::AreaOff(_)
                            | Problem::NotInstalled(_)
                            | Problem::NoEmployee
                            | Problem::PartialAccess(_),
                        ) => (example, None),
                        Err(problem) => (example, Some(problem.to_string())),
                        Ok(miss) => (example, miss),
                    });
                }
                Ok(results)
            })
            .await
    }
}

/// Choices of one field that no card accounts for.
pub(super) struct Unaccounted<'a> {
    pub source: Source<'a>,
    field: &'a str,
    pub path: String,
    pub choices: Vec<String>,
}

impl std::fmt::Display for Unaccounted<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (model, choices, field) = (self.source.model, self.choices.join("`, `"), self.field);
        write!(
            f,
            "no definition of `{field}` on {model} names `{choices}`. In a table card of your site, say under `values` \
             what each stands for, or list it under `unused`"
        )
    }
}

pub(super) async fn unaccounted<'a>(cx: &'a RequestContext<'a>) -> Result<Vec<Unaccounted<'a>>, Error> {
    let (k, mut found) = (cx.knowledge, Vec::new());
    for table in k.tables.values() {
        for field in table.fields.keys().filter(|field| !k.values_named(table, field).is_empty()) {
            let look = async {
                let source = cx.runner().open(table, &table.model).await?;
                Ok((source, source.path(field).await?))
            };
            let (source, path) = match look.await {
                Ok(found) => found,
                Err(Problem::Erp(error)) => return Err(error.into()),
                Err(_) => continue,
            };
            if let Storage::Choice(choices) = &path.end.storage {
                let choices: Vec<_> =
                    k.unaccounted_choices(table, field, choices).into_iter().map(str::to_owned).collect();
                found.extend((!choices.is_empty()).then(|| Unaccounted {
                    source,
                    field,
                    path: path.dotted(),
                    choices,
                }));
            }
        }
    }
    Ok(found)
}

async fn miss(cx: &RequestContext<'_>, example: &Example) -> Result<Option<String>, Problem> {
    let Resolved::Ready(expected) = cx.finder().resolve(example.query.clone()).await? else {
        return Ok(Some("a name in its query does not fit exactly one record".to_owned()));
    };
    if example.needs_model {
        return answers::run(cx, &expected).await.map(|_| None);
    }
    Ok(match cx.understand(&mut Message::read(cx.knowledge, &example.ask, "en")).await? {
        Understanding::Sure(query) if query == *expected => answers::run(cx, &query).await.map(|_| None)?,
        Understanding::Sure(query) => Some(format!("it is read as {}", serde_json::json!(query))),
        _ => Some("it has no sure reading; see `gerbang explain`".to_owned()),
    })
}

/// Each key of the card that Odoo does not bear out, with why.
async fn mismatches(cx: &RequestContext<'_>, table: &Table) -> Result<Vec<(String, String)>, Error> {
    let source = match cx.runner().open(table, &table.model).await {
        Ok(source) => source,
        Err(Problem::Erp(error)) => return Err(error.into()),
        Err(problem) => return Ok(vec![("model".to_owned(), problem.to_string())]),
    };
    let mut found = Vec::new();
    for (field, written) in table.fields.iter().chain(&table.writes.fields) {
        let path = if table.fields.get(field) == Some(written) {
            source.path(field).await
        } else {
            source.drafted_path(field).await
        };
        let kind = cx.knowledge.fields.get(field).map_or(Kind::Text, |card| card.kind);
        let message = match path {
            Ok(path) if fits(kind, &path.end.storage) => continue,
            Ok(_) => format!("`{field}` is of kind {kind:?} in the glossary, which {written} in Odoo is not"),
            Err(Problem::Erp(error)) => return Err(error.into()),
            Err(_) => {
                let names = cx.odoo.all_fields(source.model).await?.into_iter().map(|(field, ..)| field.name);
                format!("`{field}` is switched off: {}", Problem::unknown("Odoo field", written, names))
            }
        };
        found.push((field.clone(), message));
    }
    Ok(found)
}

fn fits(kind: Kind, storage: &Storage) -> bool {
    match storage {
        Storage::Number => kind.is_numeric(),
        Storage::Date | Storage::Moment => kind == Kind::Date,
        Storage::Flag | Storage::Choice(_) => matches!(kind, Kind::Flag | Kind::Choice),
        Storage::Text => kind == Kind::Text,
        Storage::Itself if kind == Kind::Number => true,
        Storage::Itself | Storage::One(_) | Storage::Many(_) => {
            matches!(kind, Kind::Record | Kind::Currency | Kind::Text)
        }
    }
}
