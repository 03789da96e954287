//! The Query, and everything from it to an answer.
//!
//! | Step | Modules |
//! | --- | --- |
//! | say | `model`, `measure`, `condition`, `period`, checked by `check`, looked through by `mentions` |
//! | compile | `selection` (which records), `grain` (records or lines), `source` (which table), `domain`, `formula` |
//! | run | `run`, `totals`, `groups`, `list`, over the `erp` trait, which `cross_check` can wrap |
//! | show | `outcome`, `reading`, `vetting`, `present`, `locale` |

mod asker;
mod check;
mod condition;
pub mod cross_check;
mod domain;
pub mod erp;
mod formula;
mod grain;
mod groups;
mod list;
mod locale;
mod measure;
mod mentions;
mod model;
mod outcome;
mod period;
mod present;
mod problem;
mod reading;
mod run;
mod selection;
mod source;
mod totals;
mod vetting;

pub use asker::{Asker, Company, Currency, Record};
pub use condition::{Comparison, Condition, Test, Value};
pub use erp::Erp;
pub(crate) use groups::days_between;
pub use locale::Locale;
pub use measure::{Grouping, Measure, Per};
pub use model::{Order, Query, Threshold};
pub use outcome::{Cell, Column, Format, Outcome};
pub use period::{Dates, Period, Unit};
pub(crate) use present::MAX_BARS;
pub use present::{Answer, Chart, ChartKind, Presenter, Table};
pub use problem::Problem;
pub use reading::{Describer, Reading, capitalised};
pub use run::{MAX_COMBINED, MAX_ROWS, PAGE, Runner};
pub use source::{Path, Source};

/// Gives a type with `FromStr` and `Display` its serde and JSON Schema form: one short string.
macro_rules! written_as_text {
    ($type:ty, $description:literal) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "description": $description })
            }
        }
    };
}
use written_as_text;
