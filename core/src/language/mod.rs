//! From a message to a Query, a write request, or what stood in the way.
//!
//! | Step | Modules |
//! | --- | --- |
//! | split and tag | `token`, `lexicon`, `message`, `numbers`, `periods`, `typos` |
//! | find names | `probes` picks the words, `lookup` asks Odoo, `names` aligns what it found |
//! | compose | `lattice` (rival taggings), `phrases` into `parts`, `shape`, `timing`, `absence`, `manner`, `follow_up`, `pairs` |
//! | decide | `plan` ranks the readings; `classify`, `route` and `choice` serve the other stages |
//! | read a write, or a verified question | `command`, `template` |
//! | read what is no Query | `study`, `memory`, `records_or_rules`, `signals`, over a `phrasebook` |

mod absence;
mod choice;
mod classify;
mod command;
mod follow_up;
mod lattice;
mod lexicon;
mod lookup;
mod manner;
mod memory;
mod message;
mod names;
mod numbers;
mod pairs;
mod parts;
mod periods;
mod phrasebook;
mod phrases;
mod plan;
mod probes;
mod records_or_rules;
mod route;
mod shape;
mod signals;
mod study;
mod tag;
mod template;
mod timing;
mod token;
mod typos;

pub use choice::choose;
pub use classify::{Intent, SmallTalk, Verdict};
pub(crate) use command::Cue;
pub use command::{Command, LineChange, LineEdit, Pick, Referent, WriteRequest};
pub use follow_up::LastAnswer;
pub use lexicon::{Lexicon, phrases_of};
pub use lookup::{Candidates, Finder, NameLists, Resolved};
pub use memory::MemoryRequest;
pub use message::Message;
pub use names::NameList;
pub(crate) use phrasebook::Phrasebook;
pub use plan::{Planner, Understanding};
pub use route::Router;
pub use study::InsightReading;
pub use template::Template;
pub use token::fold;
