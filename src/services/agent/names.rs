//! The names from Odoo that a prompt's queries hold. A model sees a name or a stand-in, and never an id.

use gerbang_core::query::{Part, Problem, Query, Value};

pub(super) struct Names {
    /// Whether Odoo's values may go to the provider.
    pub shared: bool,
    known: Vec<(String, Value)>,
}

impl Names {
    pub fn new(shared: bool) -> Self {
        Self { shared, known: Vec::new() }
    }

    /// What the model is shown for a value from Odoo.
    pub fn show(&mut self, value: &Value) -> Value {
        if !matches!(value, Value::Record(_) | Value::Template { .. } | Value::Text(_)) {
            return value.clone();
        }
        if let Some((shown, _)) = self.known.iter().find(|(_, known)| known == value) {
            return Value::Text(shown.clone());
        }
        let is_free = self.shared && !self.known.iter().any(|(shown, _)| shown == value.name());
        let shown = if is_free { value.name().to_owned() } else { format!("@{}", self.known.len() + 1) };
        self.known.push((shown.clone(), value.clone()));
        Value::Text(shown)
    }

    pub fn compact(&mut self, query: &Query) -> String {
        let mut query = query.clone();
        query.values_mut().into_iter().for_each(|(_, value)| *value = self.show(value));
        for name in companies(&mut query) {
            *name = self.show(&Value::Text(name.clone())).name().to_owned();
        }
        serde_json::to_string(&query).unwrap_or_default().replace("\"version\":1,", "")
    }

    /// Puts back what the model was shown. An id of its own making could belie the name beside it.
    pub fn restore(&self, value: &mut Value) -> Result<(), Problem> {
        if let Value::Record(_) | Value::Template { .. } = value {
            return Err(Problem::invalid("give names, not ids"));
        }
        if let Some((_, known)) = self.known.iter().find(|(shown, _)| shown == value.name()) {
            *value = known.clone();
        }
        Ok(())
    }

    pub fn restore_companies(&self, query: &mut Query) {
        for name in companies(query) {
            if let Some((_, known)) = self.known.iter().find(|(shown, _)| shown == name) {
                *name = known.name().to_owned();
            }
        }
    }
}

fn companies(query: &mut Query) -> impl Iterator<Item = &mut String> {
    query.parts().into_iter().filter_map(|part| match part {
        Part::Company(name) if name != Query::ALL_COMPANIES => Some(name),
        _ => None,
    })
}
