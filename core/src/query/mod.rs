//! The Query, and everything from it to an answer.
//!
//! | Step | Modules |
//! | --- | --- |
//! | say | `model`, `measure` (read by `formula`), `grouping`, `condition`, `period`, `calendar` |
//! | look through | `visit`, `mentions`, `check` |
//! | compile and run | `run`, over the `erp` trait, which `cross_check` can wrap |
//! | put into words | `outcome`, `show` |

mod asker;
mod calendar;
mod check;
mod condition;
pub mod cross_check;
pub mod erp;
mod formula;
mod grouping;
mod measure;
mod mentions;
mod model;
mod period;
mod problem;
mod result;
mod run;
mod show;
mod visit;

pub use asker::{Asker, Companies, Company, Currency, Record};
pub(crate) use calendar::days_between;
pub use calendar::{Calendar, DatePart, Dates, Unit};
pub use condition::{Comparison, Condition, Test, Value};
pub use erp::Erp;
pub use grouping::Grouping;
pub use measure::{Earlier, Measure, Operator, Per, Statistic, Window};
pub use model::{Bound, Definition, Order, Query, Threshold};
pub use period::Period;
pub use problem::Problem;
pub use result::{Cell, Column, Format, QueryResult};
pub use run::{MAX_COMBINED, MAX_ROWS, PAGE, Path, Runner, Source};
pub(crate) use show::MAX_BARS;
pub use show::{Answer, Chart, ChartKind, Describer, Locale, Presenter, Reading, Table, capitalised};
pub use visit::Part;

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
