//! Notices when a model gets past an error by leaving a condition out.

use serde_json::{Map, Value as Json};

/// One condition of a call: what it is about, and the values in it.
#[derive(Debug, Clone, PartialEq)]
struct Constraint {
    about: String,
    values: Vec<String>,
}

impl Constraint {
    /// Whether `given` may be this one put right: on the same thing, with the same value, or as a filter of that name.
    fn is_restated_by(&self, given: &Self) -> bool {
        let has_a_word_of = |filter: &Self, other: &Self| {
            let words = |text: &str| Vec::from_iter(text.split(['_', ' ']).map(str::to_owned));
            let named = if other.values.is_empty() { std::slice::from_ref(&other.about) } else { &other.values };
            filter.values.is_empty()
                && named.iter().flat_map(|name| words(name)).any(|word| words(&filter.about).contains(&word))
        };
        self.about == given.about
            || self.values.iter().any(|value| given.values.contains(value))
            || has_a_word_of(given, self)
            || has_a_word_of(self, given)
    }
}

#[derive(Default)]
pub(super) struct Constraints {
    /// What the failed calls asked for, and no call since has carried.
    owed: Vec<Constraint>,
}

impl Constraints {
    pub fn failed(&mut self, arguments: &Map<String, Json>) {
        self.carried(arguments);
        self.owed.extend(constraints(arguments));
    }

    /// Each condition of the call pays off one that it restates. An unrelated one pays off nothing.
    pub fn carried(&mut self, arguments: &Map<String, Json>) {
        let mut changed = constraints(arguments);
        let mut pay = |given: &Constraint, fits: fn(&Constraint, &Constraint) -> bool| {
            self.owed.iter().position(|owed| fits(owed, given)).map(|at| self.owed.remove(at)).is_some()
        };
        changed.retain(|given| !pay(given, Constraint::eq));
        changed.iter().for_each(|given| _ = pay(given, Constraint::is_restated_by));
    }

    /// In the model's words.
    pub fn dropped(&self) -> Option<Vec<String>> {
        let written = |owed: &Constraint| format!("{} {}", owed.about, owed.values.join(", ")).trim().to_owned();
        (!self.owed.is_empty()).then(|| self.owed.iter().map(written).collect())
    }
}

/// It reads the call as it came, since a call that failed may be no Query at all.
fn constraints(arguments: &Map<String, Json>) -> Vec<Constraint> {
    let mut found = Vec::new();
    for (key, value) in arguments {
        match (key.as_str(), value) {
            ("where" | "part" | "having" | "any" | "all" | "not" | "in", _) => {
                let parts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                found.extend(parts.iter().flat_map(condition));
            }
            ("let", Json::Object(definitions)) => {
                found.extend(definitions.values().filter_map(Json::as_object).flat_map(constraints));
            }
            ("when" | "versus" | "company" | "convert_to", Json::String(text)) if text != "all" => {
                found.push(Constraint { about: key.clone(), values: vec![text.clone()] })
            }
            _ => {}
        }
    }
    found
}

fn condition(value: &Json) -> Vec<Constraint> {
    let Some(parts) = value.as_object() else {
        return vec![Constraint { about: plain(value).join(" "), values: Vec::new() }];
    };
    let key = ["field", "measure", "is"].into_iter().find(|key| parts.contains_key(*key));
    let tests = parts.iter().filter(|(name, value)| Some(name.as_str()) != key && !value.is_object() && *name != "is");
    let own = key.filter(|_| !parts.contains_key("in")).map(|key| Constraint {
        about: plain(&parts[key]).join(" "),
        values: tests.flat_map(|(_, value)| plain(value)).collect(),
    });
    own.into_iter().chain(constraints(parts)).collect()
}

fn plain(value: &Json) -> Vec<String> {
    match value {
        Json::String(text) => vec![text.to_lowercase()],
        Json::Array(items) => items.iter().flat_map(plain).collect(),
        Json::Number(number) => vec![number.to_string()],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_restated_condition_is_kept_and_no_other_makes_up_for_a_missing_one() {
        let (city, segment) =
            (json!({"field": "city", "equals": ["Bogor"]}), json!({"field": "segment", "equals": "wholesale"}));
        let failed = json!({"where": [city, segment], "when": "last_month"});
        for (next, dropped) in [
            (json!({"where": [city, {"field": "team", "equals": ["Wholesale"]}], "when": "month-1"}), None),
            (json!({"where": [city, {"is": "wholesale_order"}], "when": "last_month"}), None),
            (json!({"where": [city, {"is": "posted"}], "when": "last_month"}), Some("segment wholesale")),
            (json!({"where": [segment, {"is": "posted"}], "when": "last_month"}), Some("city bogor")),
            (json!({"where": [{"field": "customer", "in": {"where": [city, segment]}}], "when": "last_month"}), None),
            (json!({"where": [city], "when": "last_month"}), Some("segment wholesale")),
            (json!({"where": [city], "when": "last_month", "versus": "month-2"}), Some("segment wholesale")),
            (json!({"where": [city, segment]}), Some("when last_month")),
        ] {
            let mut constraints = Constraints::default();
            constraints.failed(failed.as_object().unwrap());
            constraints.carried(next.as_object().unwrap());
            assert_eq!(constraints.dropped().map(|all| all.join("; ")).as_deref(), dropped, "{next}");
        }
    }
}
