//! The parts that grammar words play. A language says which of its words play each.

use schemars::JsonSchema;
use serde::Deserialize;

/// What a grammar word does in a question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    // Conversation
    Filler,
    /// May stand between any two words of a rule's pattern.
    Article,
    /// A filler that may close a clause: "dong".
    Particle,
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
    /// A remark that does not bear on the question: "for the board meeting".
    Aside,
    /// Opens such a remark: "because".
    Reason,
    /// Marks its clause as talk around the question: "my boss".
    Chatter,
    /// Keeps its clause from being a remark: "interested in".
    Narrows,
    /// Takes back the last phrase of the kind that follows it: "I mean".
    Correction,
    FollowUp,
    Only,
    Them,
    /// A clitic that may point back, or may just mean "the".
    Its,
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
    AnyFigure,
    Quantity,
    /// Asks for a number of records, whatever else could be counted.
    Times,
    /// Opens a question whose answer is yes or no.
    Whether,
    /// Asks what someone has, and not what they did.
    Holds,
    /// Asks how a figure is getting on.
    Faring,
    /// "Still" and "again", which say little of a state and much of a deed.
    Still,
    /// "Used to", which needs a clause that says what has changed since.
    Formerly,
    Will,
    Who,
    Which,
    When,
    Every,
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
    /// The share of each row, and never of them together.
    ShareOfEach,
    Average,
    Median,
    Running,
    Growth,
    /// Growth in percent.
    GrowthRate,
    Rise,
    Fall,
    /// "In percent", which a share or a growth can be.
    InPercent,
    Compare,
    Difference,
    Trend,
    Distinct,
    // Conditions
    Above,
    Below,
    AtLeast,
    AtMost,
    Exactly,
    Between,
    Not,
    Never,
    Except,
    Without,
    And,
    /// An "and" that leaves out neither.
    Both,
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
    Next,
    YearOnYear,
    Weekday,
    /// The asker's companies, as a grouping.
    Companies,
    Now,
    Since,
    Until,
    Date,
}

impl Role {
    /// Whether a question has a slot for the word by itself. The others count only within a rule.
    pub(crate) fn is_a_cue(self) -> bool {
        use Role::*;
        matches!(
            self,
            Correction
                | FollowUp
                | Only
                | Them
                | Its
                | List
                | Whether
                | Holds
                | Faring
                | Still
                | Formerly
                | Will
                | Who
                | Which
                | When
                | Every
                | Sort
                | Ascending
                | Descending
                | Share
                | ShareOfEach
                | Average
                | Median
                | Running
                | Growth
                | GrowthRate
                | Rise
                | Fall
                | InPercent
                | Compare
                | Difference
                | Trend
                | And
                | But
                | We
                | Our
                | Us
                | To
                | From
                | Contents
                | YearOnYear
                | Now
        )
    }

    /// Whether a clause that holds the word may still say nothing about the question.
    pub(crate) fn may_be_in_a_remark(self) -> bool {
        use Role::*;
        matches!(
            self,
            Filler
                | Article
                | Particle
                | Greeting
                | Thanks
                | Okay
                | Polite
                | Yes
                | Aside
                | Reason
                | Chatter
                | FollowUp
                | Them
                | Its
                | Whether
                | Holds
                | Still
                | Will
                | And
                | But
                | Me
                | We
                | Our
                | Us
                | To
                | From
                | In
                | This
                | Now
                | Named
                | Help
                | New
        )
    }
}
