//! From a message to a Query, a write request, or what stood in the way.
//!
//! | Step | Modules |
//! | --- | --- |
//! | split and tag | `token`, `lexicon`, `message`, `digits`, `typos` |
//! | find names | `probes` picks the words, `lookup` asks Odoo, `names` aligns what it found |
//! | build phrases by the rules of a language | `grammar` |
//! | give each phrase a slot | `question`, with `spoken` for periods |
//! | decide | `plan` ranks the parses; `classify`, `route` and `choice` serve the other stages |
//! | read a write, or a verified question | `command`, `template` |
//! | read what is no Query | `study`, `memory`, `records_or_rules`, `signals`, over a `phrasebook` |

mod choice;
mod classify;
mod command;
mod digits;
mod grammar;
mod lexicon;
mod lookup;
mod memory;
mod message;
mod names;
mod phrasebook;
mod plan;
mod probes;
mod question;
mod records_or_rules;
mod route;
mod signals;
mod spoken;
mod study;
mod tag;
mod template;
mod token;
mod typos;

pub use choice::choose;
pub use classify::{Intent, SmallTalk, Verdict};
pub(crate) use command::Cue;
pub use command::{Command, LineChange, LineEdit, Pick, Referent, WriteRequest};
pub use grammar::{Grammar, Rule, Use};
pub use lexicon::{Lexicon, phrases_of};
pub use lookup::{Candidates, Finder, NameLists, Resolved};
pub use memory::MemoryRequest;
pub use message::Message;
pub use names::NameList;
pub(crate) use phrasebook::Phrasebook;
pub use plan::{Entry, Planner, Understanding};
pub use question::LastAnswer;
pub use route::Router;
pub use study::InsightReading;
pub use template::Template;
pub use token::fold;
