//! The shape of a glossary file: one business area, with its terms and their words.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Action, Approval, Knowledge, Report, ReportCard};
use crate::query::{Condition, Measure, Operator, Period, Query, Unit};

/// A text in each language.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Text(IndexMap<String, String>);

impl Text {
    pub fn plain(text: &str) -> Self {
        Self(IndexMap::from([("en".to_owned(), text.to_owned())]))
    }

    /// The text in `language`, or in the first language that has one.
    pub fn get(&self, language: &str) -> &str {
        self.0.get(language).or(self.0.values().next()).map_or("", String::as_str)
    }
}

/// Phrases in each language. Within a phrase, `a|b` is either word and `a?` is optional.
pub type Words = IndexMap<String, Vec<String>>;

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GlossaryFile {
    /// Absent in a file of words that several areas share.
    pub area: Option<Area>,
    pub subjects: IndexMap<String, Subject>,
    pub measures: IndexMap<String, MeasureCard>,
    pub reports: IndexMap<String, ReportCard>,
    pub filters: IndexMap<String, Filter>,
    pub fields: IndexMap<String, Field>,
    pub variants: IndexMap<String, Variant>,
    pub actions: IndexMap<String, Action>,
    pub approvals: IndexMap<String, Approval>,
    /// More words for a subject, measure, filter or field that is defined elsewhere.
    pub synonyms: IndexMap<String, Words>,
}

/// Where an entry was defined, filled in on loading.
#[derive(Debug, Default, Clone)]
pub struct Origin {
    pub id: String,
    pub file: String,
    pub area: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub id: String,
    /// Needed only in the first file of an area.
    #[serde(default)]
    pub label: Text,
    /// Questions offered in help, in each language.
    #[serde(default)]
    pub starters: Words,
}

/// A set of records that people ask about, such as confirmed sales orders.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Subject {
    #[serde(skip)]
    pub origin: Origin,
    pub label: Text,
    pub means: Text,
    /// Nouns, in the singular.
    pub words: Words,
    /// What one does with these records: "issue", "work".
    pub verbs: Words,
    /// Verbs that point here only when said of the other party: a customer "buys".
    pub their_verbs: Words,
    /// Tried in order; the first that the asker may read and that has the needed fields is used.
    pub sources: Vec<Source>,
    #[serde(rename = "where")]
    pub conditions: Vec<Condition>,
    /// A table that only the subject's app has, where other sources are there without it too.
    pub installed_with: Option<String>,
    /// Subjects whose records count too in who took part and when, as the till's do in who has bought.
    pub also: Vec<String>,
    /// Conditions on fields that only some Odoos have, which hold where they exist.
    pub where_present: Vec<Condition>,
    /// Named filters that hold unless the question names another on the same field.
    pub default: Vec<String>,
    /// Fields of its tables that mean nothing for these records, as a customer does on a vendor bill.
    pub lacks: Vec<String>,
    /// The field by which one of these records is known on any table.
    pub key: String,
    /// The field that a period applies to. Without one, the subject has only a present state.
    pub date: Option<String>,
    /// With `date`, makes each record an interval that a period must overlap.
    pub until: Option<String>,
    /// The other side of the record: its customer, vendor or employee.
    pub party: Option<String>,
    /// What "who" may mean.
    pub who: Vec<String>,
    /// The field that "my" applies to.
    pub mine: Option<String>,
    /// What "total", "largest" and "over 2 million" refer to.
    pub value: Option<Measure>,
    /// The measure that "how much do I have?" asks for, where that is a balance and not the `value`.
    pub held: Option<Measure>,
    /// What "how much" refers to with a verb and no noun, if not `value`.
    pub verb_value: Option<Measure>,
    /// The bare noun asks for the total and not for a list, as "expenses last month" does.
    pub totalled: bool,
    /// What "how many" of a product refers to.
    pub quantity: Option<Measure>,
    /// What "how many days" or "hours" refers to.
    pub units: IndexMap<Unit, Measure>,
    /// The variant to use where Odoo lacks a field that it swaps.
    pub fallback: Option<String>,
    /// Only definitions draw on it, so a model is not told of it.
    pub internal: bool,
    /// Odoo stores these amounts as negatives.
    pub negate: bool,
    /// Columns of a list. Those that a source lacks are left out.
    pub list: Vec<String>,
}

/// Entries of one kind are the same if their names are.
macro_rules! known_by_name {
    ($($entry:ty),+) => {$(
        impl PartialEq for $entry {
            fn eq(&self, other: &Self) -> bool {
                self.origin.id == other.origin.id
            }
        }
    )+};
}

known_by_name!(Subject, MeasureCard, Filter, Field, Variant);

#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Source {
    pub table: String,
    /// Replaces the table's own `visibility` for this subject.
    #[serde(alias = "sight")]
    pub visibility: Option<Visibility>,
    /// The table can be trusted only for records that meet this filter.
    pub holds: Option<String>,
    /// Which of the table's rows belong to the subject.
    #[serde(rename = "where")]
    pub conditions: Vec<Condition>,
    /// More such conditions, which hold where Odoo has their fields.
    pub where_present: Vec<Condition>,
    /// Its rows are parts of a record that differ in these fields, as instalments do in their due date. Only this
    /// source tests and groups by them, and all such conditions hold for one and the same part.
    pub splits: Vec<String>,
}

impl Source {
    pub fn splits_by(&self, k: &Knowledge, field: &str) -> bool {
        !self.splits.is_empty() && self.splits.iter().any(|own| own == k.stored_as(field))
    }
}

/// Who sees what of a table. Odoo's record rules cannot be read, so the card restates them.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Visibility {
    /// Odoo groups, any one of which sees every row.
    pub all: Vec<String>,
    /// The field that ties a row to everyone else. Without it they are refused.
    pub own: Option<String>,
}

/// A named measure, such as revenue.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MeasureCard {
    #[serde(skip)]
    pub origin: Origin,
    pub label: Text,
    pub means: Text,
    pub note: Option<Text>,
    /// Said when no record lies behind the figure, where a bare zero would mislead.
    pub if_none: Option<Text>,
    pub words: Words,
    /// Words that mean this only when said of the other party: a customer "owes".
    pub their_words: Words,
    /// For a field: words that mean this only where one of its records is named, as "balance" does with an account.
    pub beside_a_name: IndexMap<String, Words>,
    /// Superlatives that rank by this measure: "best-selling".
    pub highest: Words,
    pub lowest: Words,
    pub of: String,
    /// Replaces the subject's conditions on the same fields, and adds the rest.
    #[serde(rename = "where")]
    pub conditions: Vec<Condition>,
    /// A formula such as `sum:total - sum:untaxed`, which may draw on the measures of other subjects.
    #[serde(deserialize_with = "formula")]
    #[schemars(with = "Formula")]
    pub is: Measure,
    /// Subjects whose records are added to those of `of`, where their app is installed.
    pub also: Vec<String>,
    /// A state, and no flow. Without `cumulative` or `history` it can be given only for the present.
    pub balance: bool,
    /// The balance on a day is that of all the records up to that day.
    pub cumulative: bool,
    pub history: Option<History>,
    /// A field that it is never added across. Where that has several values, the figures are given for each.
    pub apart: Option<String>,
    /// A measure that the sentence mentions too, unless it is zero.
    pub aside: Option<Measure>,
    /// Groups for which it is zero are left out.
    pub hide_zeros: bool,
    #[serde(skip)]
    pub report: Option<Report>,
    /// What "who" may mean, where that differs from the subject.
    pub who: Vec<String>,
    /// The grouping without which the measure says little.
    pub by: Option<String>,
    /// All that `by` can be, so that those with no records appear with a zero.
    pub every: Option<Query>,
    /// The date field that a period applies to, where that differs from the subject's.
    pub date: Option<String>,
    /// The filter that lists the records behind the figure.
    pub listed_as: Option<String>,
}

impl MeasureCard {
    /// Whether it is a balance that can be given for a past day.
    pub fn has_a_past(&self) -> bool {
        self.cumulative || self.history.is_some()
    }
}

/// What changes a balance, so that it can be worked back to a past day.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct History {
    /// The subjects whose records change it. They need each field that it is to be asked by.
    pub of: Vec<String>,
    /// The field that says by how much.
    pub sum: String,
    /// The field that says when.
    pub on: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Formula {
    Just(Measure),
    Difference(Measure, Measure),
    Product(Measure, Measure),
    Ratio(Measure, Measure),
    Percent(Measure, Measure),
    #[serde(untagged)]
    Text(String),
}

fn formula<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Measure, D::Error> {
    Ok(match Formula::deserialize(deserializer)? {
        Formula::Text(text) => text.parse().map_err(serde::de::Error::custom)?,
        Formula::Just(measure) => measure,
        Formula::Difference(a, b) => a.with(Operator::Subtract, b),
        Formula::Product(a, b) => a.with(Operator::Multiply, b),
        Formula::Ratio(a, b) => a.with(Operator::Divide, b),
        Formula::Percent(a, b) => a.with(Operator::Percent, b),
    })
}

/// A named condition, such as overdue.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    #[serde(skip)]
    pub origin: Origin,
    pub label: Text,
    pub words: Words,
    /// The subjects that it applies to.
    pub of: Vec<String>,
    #[serde(rename = "where")]
    pub conditions: Vec<Condition>,
    /// What "not" turns it into.
    pub opposite: Option<String>,
    /// The subjects that its words alone are enough to name: "what is overdue?"
    pub implies: Vec<String>,
    /// The subjects of which it is we who do it, as with paying a bill.
    pub we_do: Vec<String>,
    /// A period right after it would be when it happened, which the tables do not tell.
    pub event: bool,
    /// With this filter, a period applies to this field.
    pub date: Option<String>,
    /// The period when none is given.
    pub when: Option<Period>,
    /// The filter that its words mean when no period is given.
    pub undated: Option<String>,
    /// With this filter, "total" means this measure.
    pub value: Option<Measure>,
    /// The same for each subject that has one of its own.
    pub values: IndexMap<String, Measure>,
    /// The field that counts days in "60 days overdue".
    pub days: Option<String>,
}

impl Filter {
    pub fn value_of(&self, subject: &Subject) -> Option<&Measure> {
        self.values.get(&subject.origin.id).or(self.value.as_ref())
    }
}

/// Something that records have. Table cards map it to an Odoo field.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Field {
    #[serde(skip)]
    pub origin: Origin,
    pub label: Text,
    pub words: Words,
    /// Superlatives that sort by this field: "most expensive", "cheapest".
    pub highest: Words,
    pub lowest: Words,
    /// Words that filter on this field by the name next to them: "direct reports".
    pub relation: Words,
    /// The same before a name, while after one they ask for the field: "reports to".
    pub relation_verbs: Words,
    pub kind: Kind,
    /// The subject that the field's words mean when nothing else says.
    pub of: Option<String>,
    pub names: Option<Names>,
    /// Takes its names from that field, and only after a `relation` word.
    pub names_of: Option<String>,
    /// What "me" is, for this field.
    pub me: Option<Me>,
    /// What "top" ranks these by when nothing else is said.
    pub ranked_by: Option<Measure>,
    /// "How many" of these is a quantity and not a count of records.
    pub goods: bool,
    /// A figure for each record that makes no sense added up, such as a price.
    pub per_record: bool,
    /// Naming a value includes those under it.
    pub tree: bool,
    /// A date that often lies ahead, so that a bare "March" is the nearest one.
    pub ahead: bool,
    /// Computed as the days from this date field until today.
    pub days_since: Option<String>,
    /// What this Query gives for the record. It has one measure, by the field that holds the record.
    pub looked_up: Option<Query>,
    /// Its records come in variants, and this field holds what they are variants of. It is grouped by that.
    pub template: Option<String>,
    /// It is that field, with each variant by itself.
    pub variant_of: Option<String>,
    /// Each of its records heads a tree, and this field of the `names` table holds the `parent_path` of its top.
    pub heads: Option<String>,
    /// The field that holds the unit of this quantity. Quantities are never added across units.
    pub unit: Option<String>,
    /// It comes with an app that may be absent, and is then taken to be empty.
    pub optional: bool,
    /// Upper bounds of the ranges that `days_since` is grouped into.
    pub buckets: Vec<i32>,
    /// Shown to those whom Odoo allows, and never to a model or a log.
    pub private: bool,
}

impl Field {
    /// Whether it makes sense to group by it, as by city and not by phone number.
    pub fn is_groupable(&self) -> bool {
        matches!(self.kind, Kind::Record | Kind::Choice | Kind::Currency)
            || self.names.is_some()
            || !self.buckets.is_empty()
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Text,
    Record,
    Choice,
    Flag,
    Date,
    Number,
    /// In the company's currency.
    Money,
    /// In each record's own currency: never added up across currencies.
    OwnMoney,
    Currency,
}

impl Kind {
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Number | Self::Money | Self::OwnMoney)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Me {
    User,
    Employee,
}

/// Where the names that a field can take are found.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Names {
    pub table: String,
    /// The fields that hold the name, and any code that stands for it.
    pub read: Vec<String>,
    #[serde(rename = "where")]
    pub conditions: Vec<Condition>,
    /// A wider net, whose catch is only ever offered as "did you mean".
    pub or_maybe: Option<Vec<Condition>>,
    /// Too many to load: searched for each message.
    pub search: bool,
    /// Only the whole name counts, as with an order number.
    pub whole: bool,
    /// Business words are often names here, as in a department called Sales.
    pub ordinary: bool,
    /// Other words for names that many companies use.
    pub aliases: IndexMap<String, Vec<String>>,
}

/// A change of fields that applies to any measure, such as "including tax".
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Variant {
    #[serde(skip)]
    pub origin: Origin,
    pub label: Text,
    pub words: Words,
    pub swap: IndexMap<String, String>,
}
