//! Notices when a model gets past an error by leaving a condition out.

use serde_json::{Map, Value as Json};

/// One condition of a call: what it is about, and the values in it.
#[derive(Debug, Clone, PartialEq)]
struct Constraint {
    about: String,
    values: Vec<String>,
}

#[derive(Default)]
pub(super) struct Constraints {
    /// What the failed calls asked for, and no call since has carried.
    owed: Vec<Constraint>,
    /// What calls have had before, which therefore replaces nothing.
    seen: Vec<Constraint>,
}

impl Constraints {
    pub fn failed(&mut self, arguments: &Map<String, Json>) {
        self.carried(arguments);
        self.owed.extend(constraints(arguments));
    }

    /// A condition is carried by one on the same thing or with the same value, or is replaced by a new one.
    pub fn carried(&mut self, arguments: &Map<String, Json>) {
        let mut new = Vec::new();
        for given in constraints(arguments) {
            let same_value = |owed: &Constraint| owed.values.iter().any(|value| given.values.contains(value));
            let found = self.owed.iter().position(|owed| *owed == given);
            match found.or_else(|| self.owed.iter().position(|owed| owed.about == given.about || same_value(owed))) {
                Some(at) => drop(self.owed.remove(at)),
                None if !self.seen.contains(&given) => new.push(given.clone()),
                None => {}
            }
            self.seen.push(given);
        }
        // A period is no stand-in for a condition.
        let replaced = new.iter().filter(|given| !["when", "versus"].contains(&given.about.as_str())).count();
        self.owed.drain(..replaced.min(self.owed.len()));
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
            ("when" | "versus" | "company", Json::String(text)) if text != "all" => {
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
    fn a_renamed_or_replaced_condition_is_kept_and_a_missing_one_is_not() {
        let (city, segment) =
            (json!({"field": "city", "equals": ["Bogor"]}), json!({"field": "segment", "equals": "wholesale"}));
        let failed = json!({"where": [city, segment], "when": "last_month"});
        for (next, dropped) in [
            (json!({"where": [city, {"field": "team", "equals": ["Wholesale"]}], "when": "month-1"}), None),
            (json!({"where": [city, {"is": "bulk"}], "when": "last_month"}), None),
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
