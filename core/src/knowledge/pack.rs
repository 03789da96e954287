//! The shape of a language pack: grammar words, spellings, and the wording of replies.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::query::{Period, Unit};

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Pack {
    pub language: String,
    pub name: String,
    pub thousands: String,
    pub decimal: String,
    /// Whether 03/04 is the third of April. Where it is not sure, leave it out and people are asked.
    pub day_first: Option<bool>,
    /// Chat spellings and the word that each stands for.
    pub spellings: IndexMap<String, Vec<String>>,
    /// Endings that are words of their own.
    pub clitics: Vec<String>,
    /// Words that may be written against a number: `2jt`, `Q3`.
    pub joins: Vec<String>,
    /// Endings of a singular noun, and what replaces them in the plural.
    pub plurals: Vec<(String, String)>,
    /// A noun said twice is its plural, and a bare noun may be either.
    pub doubles: bool,
    /// "Last" comes before "month".
    pub adjective_first: bool,
    pub roles: IndexMap<Role, Vec<String>>,
    pub commands: IndexMap<CommandWord, Vec<String>>,
    /// Units that are not one piece. A quantity in one is taken only for a product that is sold in it.
    pub measures: IndexMap<String, Vec<String>>,
    /// Words that make no difference between two companies' names: "PT", "Ltd".
    pub legal_forms: Vec<String>,
    pub periods: IndexMap<Period, Vec<String>>,
    pub units: IndexMap<Unit, Vec<String>>,
    pub grains: IndexMap<Unit, Vec<String>>,
    /// Twelve lists; the first word of each is how replies write the month.
    pub months: Vec<Vec<String>>,
    /// Seven lists, from Monday.
    pub weekdays: Vec<Vec<String>>,
    pub numbers: IndexMap<u32, Vec<String>>,
    pub ordinals: IndexMap<u32, Vec<String>>,
    pub magnitudes: IndexMap<u64, Vec<String>>,
    pub currencies: IndexMap<String, Vec<String>>,
    /// Real words that look like a typo of a known one and must not be corrected into it.
    pub real_words: Vec<String>,
    /// Words of everyday speech. Alone and in lower case, one is never assumed to be part of a name.
    pub everyday_words: Vec<String>,
    pub messages: IndexMap<String, String>,
    /// The messages that it lacks, and for which English stands in.
    #[serde(skip)]
    pub untranslated: Vec<String>,
}

/// What a grammar word does in a question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    // Conversation
    Filler,
    Greeting,
    Thanks,
    Okay,
    Help,
    Yes,
    No,
    Polite,
    Forbidden,
    /// Understood, and beyond the planner: "why", "forecast".
    Beyond,
    /// Opens a remark that does not bear on the question.
    Aside,
    FollowUp,
    Only,
    Them,
    /// A clitic that may point back, or may just mean "the".
    Its,
    Create,
    New,
    /// A verb that can only be an order to change something.
    Change,
    Named,
    // What is wanted
    List,
    HowMany,
    HowMuch,
    /// "How much", where only money will do.
    Worth,
    /// Asks for a figure without saying which: "total", "jumlah".
    Total,
    /// Asks for a count of a noun, or for whatever figure is named: "berapa".
    Figure,
    Quantity,
    /// Asks for a number of records, whatever else could be counted.
    Times,
    /// Opens a question whose answer is yes or no.
    Whether,
    /// "Still" and "again", which say little of a state and much of a deed.
    Still,
    Will,
    Who,
    Which,
    When,
    Every,
    By,
    Per,
    /// Greatest in value, where `Most` is greatest in number.
    Top,
    Bottom,
    Most,
    Fewest,
    MostOften,
    Latest,
    Earliest,
    Sort,
    Ascending,
    Descending,
    Share,
    Average,
    Growth,
    Compare,
    Trend,
    Distinct,
    // Conditions
    Above,
    Below,
    AtLeast,
    AtMost,
    Exactly,
    Older,
    Between,
    Not,
    Never,
    Except,
    /// Excepts the name before it.
    LeftOut,
    Without,
    And,
    Or,
    But,
    Me,
    We,
    Our,
    Us,
    To,
    From,
    In,
    /// Asks for the lines of a record.
    Contents,
    // Time
    This,
    Last,
    Next,
    Past,
    Ago,
    Previous,
    SamePeriod,
    YearOnYear,
    Weekday,
    Now,
    Since,
    Until,
    Before,
    After,
    Date,
    Clock,
    Morning,
    Afternoon,
}

/// What a word does in a request for a write.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CommandWord {
    /// May stand before the verb: "I want to".
    Opener,
    /// The same, even after the object: "S00012 tolong dikonfirmasi".
    Please,
    /// Closes an order, so that its verb may stand anywhere: "S00012 dibatalkan saja".
    Nudge,
    /// Right before a verb, makes it a description and not an order: "yang", "sudah".
    Describes,
    /// Stands before the noun when the name came first: "add Acme as a customer".
    As,
    If,
    Because,
    /// Opens an amendment: "oops".
    Correction,
    Idle,
    /// The records just spoken of.
    It,
    All,
    /// Stands before a new value: "to", "jadi".
    Becomes,
    // Lines
    Add,
    Set,
    Reduce,
    Remove,
    Instead,
    InsteadOf,
    /// "A", as a quantity.
    One,
    Pieces,
    Price,
    /// Makes the number before it a price.
    Each,
    Discount,
}

impl Pack {
    /// The message `key`, with each `{name}` replaced. Values are never searched for placeholders.
    pub fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        let mut rest = self.messages.get(key).map_or(key, String::as_str);
        let mut said = String::with_capacity(rest.len());
        while let Some((before, (name, after))) =
            rest.split_once('{').and_then(|(before, tail)| Some((before, tail.split_once('}')?)))
        {
            said.push_str(before);
            said.push_str(values.iter().find(|(known, _)| *known == name).map_or(name, |(_, value)| value));
            rest = after;
        }
        said + rest
    }

    /// A message without placeholders.
    pub fn word(&self, key: &str) -> String {
        self.say(key, &[])
    }
}
