//! The shape of an action card, a write that people can draft, and of a rule that asks for approval.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::{Field, Knowledge, Origin, Text, Words};

/// What a record's fields must be: a value, any of a list, `true` for filled, `false` for empty, or `@me`.
/// A field that this Odoo lacks meets only `null`.
pub type Facts = IndexMap<String, Json>;

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Action {
    #[serde(skip)]
    pub origin: Origin,
    /// Completes "I am about to".
    pub label: Text,
    /// A request to show to someone who was not understood.
    pub example: Text,
    pub does: ActionKind,
    /// Without it, the table is that of whichever selector is given.
    pub table: Option<String>,
    /// What opens the request. To create, one of `nouns` must follow.
    pub verbs: Words,
    pub nouns: Words,
    /// One of these must stand somewhere after the verb: "mark it as won".
    pub needs: Words,
    /// Openings that stand for a verb and a noun together: "quote".
    pub phrases: Words,
    /// The same, where they may also open a question. They count only if a figure or a record's name follows.
    pub hints: Words,
    /// The fields by which a person may name the records to change. The first is the record itself.
    #[serde(alias = "picks")]
    pub selectors: IndexMap<String, Input>,
    /// The records that are meant when a selector fits several.
    pub among: Vec<crate::query::Condition>,
    /// What a person may give. It is written to the record, or passed to an update's `call`.
    pub inputs: IndexMap<String, Input>,
    /// The field whose names are the products that lines may be given for.
    pub lines: Option<String>,
    /// Values that every new record gets.
    pub sets: IndexMap<String, Json>,
    /// What the draft shows besides the inputs. If any of it changes, the draft is made anew.
    pub shows: Vec<String>,
    /// The first that fits the record is taken. If there are some and none fits, there is no draft.
    #[serde(alias = "ways")]
    pub transitions: Vec<Transition>,
    pub effects: Vec<Effect>,
    /// Inputs on which another record is a likely duplicate.
    #[serde(alias = "twins")]
    pub duplicates: Vec<String>,
    /// The shown field that approval rules weigh.
    pub amount: Option<String>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ActionKind {
    #[default]
    Create,
    Update,
    /// Logs its one input in the chatter, which mails nobody.
    Note,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    /// The field whose names it takes, if not its own.
    pub from: Option<String>,
    /// Words that announce its value.
    pub words: Words,
    /// A value counts only after one of `words`.
    pub labelled: bool,
    pub required: bool,
    /// When it is not given: `@me`, `@today`, or another input, whose name it then takes.
    pub or: Option<String>,
    /// For a date: the field that takes the end of a range.
    pub until: Option<String>,
    /// Takes the words that nothing else accounts for.
    pub rest: bool,
    pub shape: Shape,
}

/// What a text looks like.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// Ends at a comma.
    #[default]
    Short,
    /// May hold commas.
    Address,
    /// Runs to the end of the message.
    Long,
    Email,
    Phone,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Transition {
    pub when: Facts,
    /// After a create, the new record is put on a new parent, and `call` is made on that.
    pub parent: Option<Parent>,
    /// The Odoo method to call; after a create, on the new record.
    pub call: Option<String>,
    pub context: Map<String, Json>,
    /// What shows that the call has happened. The draft shows the first of a list.
    pub becomes: Facts,
}

/// A record that holds others, as an expense report does.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Parent {
    /// The field by which a record points to it.
    pub link: String,
    /// Its Odoo field that lists the records.
    pub lists: String,
    /// The record's fields that it has too, under the same Odoo names.
    pub copies: Vec<String>,
}

/// Something else that the write sets off.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    pub says: Text,
    pub when: Facts,
    pub unless: Facts,
    /// What one of the lines must meet.
    pub line: Facts,
    /// Inputs, of which one must be given.
    pub given: Vec<String>,
}

/// When a second person must agree, and who may.
#[derive(Debug, Default, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Approval {
    #[serde(skip)]
    pub origin: Origin,
    /// Who approves, in words: "a sales manager".
    pub label: Text,
    /// All actions when empty.
    pub actions: Vec<String>,
    /// By currency. An amount that cannot be put in any of them needs approval.
    pub above: IndexMap<String, f64>,
    /// Odoo groups whose members it applies to; everyone when empty.
    pub from: Vec<String>,
    /// Odoo groups whose members it does not apply to.
    pub unless: Vec<String>,
    /// Odoo groups, any one of which may approve.
    pub by: Vec<String>,
}

/// The fields that every table of lines has, as far as Odoo does.
pub mod line {
    pub const PRODUCT: &str = "product";
    pub const QUANTITY: &str = "quantity";
    pub const UNIT: &str = "unit";
    pub const PRICE: &str = "unit_price";
    pub const DISCOUNT: &str = "discount";
    pub const SHOWN: [&str; 7] = [PRODUCT, QUANTITY, UNIT, PRICE, DISCOUNT, "taxes", "untaxed"];
}

impl Action {
    pub fn rest(&self) -> Option<&str> {
        self.inputs.iter().find(|(_, input)| input.rest).map(|(id, _)| id.as_str())
    }

    /// Whether the selector names a record itself, and not something that records have.
    pub fn is_key(&self, selector: &str) -> bool {
        self.table.is_none() || self.selectors.keys().next().is_some_and(|first| first == selector)
    }

    /// The fields that can be given: the inputs, and the ends of their ranges.
    pub fn given_fields(&self) -> impl Iterator<Item = &String> {
        self.inputs.iter().flat_map(|(id, input)| std::iter::once(id).chain(&input.until))
    }

    /// The fields that its ways and effects turn on.
    pub fn deciding_fields(&self) -> impl Iterator<Item = &String> {
        let of_transitions =
            self.transitions.iter().flat_map(|transition| transition.when.keys().chain(transition.becomes.keys()));
        let parents = self.transitions.iter().flat_map(|transition| &transition.parent);
        let of_transitions =
            of_transitions.chain(parents.flat_map(|parent| parent.copies.iter().chain([&parent.link])));
        of_transitions.chain(self.effects.iter().flat_map(|effect| effect.when.keys().chain(effect.unless.keys())))
    }
}

impl Knowledge {
    /// The field that holds the names of an input or a selector, if it takes a name.
    pub fn names_for(&self, id: &str, input: &Input) -> Option<&Field> {
        let own = self.fields.get(id).filter(|field| field.kind == super::Kind::Record);
        input.from.as_ref().map_or(own, |from| self.fields.get(from)).filter(|field| field.names.is_some())
    }

    /// The table of the records that a key names.
    pub fn table_selected<'a>(&'a self, action: &'a Action, key: &str) -> Option<&'a str> {
        let named = || Some(self.names_for(key, action.selectors.get(key)?)?.names.as_ref()?.table.as_str());
        action.table.as_deref().or_else(named)
    }
}
