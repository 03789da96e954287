//! Puts a Query and its outcome into words.

mod describe;
mod locale;
mod present;
mod reading;
mod vetting;

pub use describe::{Describer, capitalised};
pub use locale::Locale;
pub(crate) use present::MAX_BARS;
pub use present::{Answer, Chart, ChartKind, Presenter, Table};
pub use reading::Reading;
