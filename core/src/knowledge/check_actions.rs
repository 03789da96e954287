//! The checks of action cards and approval rules.

use super::check::Checker;
use super::{Action, ActionKind, Origin};
use crate::query::{Condition, Problem};

/// Parts of the names of Odoo methods that delete. No card may call one.
const DELETING: [&str; 2] = ["unlink", "delete"];

impl Checker<'_> {
    pub(super) fn actions(&mut self) {
        let k = self.knowledge;
        for action in k.actions.values() {
            let origin = &action.origin;
            if let Some(flaw) = flaw(action) {
                self.fault(origin, flaw);
            }
            for (id, input) in action.inputs.iter().chain(&action.selectors) {
                self.need(origin, k.field(id));
                if input.from.is_some() && k.names_for(id, input).is_none() {
                    self.fault(origin, format!("`from` of `{id}` must be a field that has `names`"));
                }
                let known = |or: &String| ["@me", "@today"].contains(&or.as_str()) || action.inputs.contains_key(or);
                if !input.or.iter().all(known) {
                    self.fault(origin, format!("`or` of `{id}` must be @me, @today or another input"));
                }
            }
            if action.lines.as_ref().is_some_and(|from| k.fields.get(from).is_none_or(|field| field.names.is_none())) {
                self.fault(origin, "`lines` must be a field that has `names`");
            }
            match &action.table {
                Some(model) => self.fields_of(action, model),
                None if action.selectors.keys().all(|key| k.table_selected(action, key).is_some()) => {}
                None => self.fault(origin, "without a `table`, every selector must be a field that has `names`"),
            }
        }
    }

    fn fields_of(&mut self, action: &Action, model: &str) {
        let origin = &action.origin;
        let given = action.given_fields().filter(|_| action.does != ActionKind::Note).chain(action.sets.keys());
        self.drafted(origin, model, given.chain(&action.shows).chain(action.deciding_fields()));
        let selected =
            action.selectors.iter().skip(1).flat_map(|(id, selector)| std::iter::once(id).chain(&selector.until));
        let narrowing = selected.map(String::as_str).chain(action.among.iter().flat_map(Condition::fields));
        self.on_card(origin, model, narrowing);
        let of_lines = || action.effects.iter().flat_map(|effect| effect.line.keys());
        match self.knowledge.tables.get(model).and_then(|table| table.writes.lines.as_ref()) {
            Some(lines) => self.drafted(origin, &lines.table, of_lines()),
            None if action.lines.is_some() || of_lines().next().is_some() => {
                self.fault(origin, format!("the card of `{model}` needs `lines` under `writes`"))
            }
            None => {}
        }
    }

    fn drafted<'f>(&mut self, origin: &Origin, model: &str, fields: impl Iterator<Item = &'f String>) {
        let Some(table) = self.need(origin, self.knowledge.table(model)) else { return };
        for field in fields.filter(|field| table.drafted(field).is_none()) {
            self.fault(origin, Problem::unknown("field", field, table.fields.keys().chain(table.writes.fields.keys())));
        }
    }

    pub(super) fn approvals(&mut self) {
        let k = self.knowledge;
        for rule in k.approvals.values() {
            if rule.by.is_empty() || rule.label.get("en").is_empty() {
                self.fault(&rule.origin, "a rule needs `by`, the groups that may approve, and a `label` for them");
            }
            let groups = rule.by.iter().chain(&rule.from).chain(&rule.unless);
            for group in groups.filter(|group| !group.contains('.')) {
                self.fault(&rule.origin, format!("`{group}` is no external id, as base.group_system is"));
            }
            for id in &rule.actions {
                let action = self.need(&rule.origin, k.action(id));
                if action.is_some_and(|action| action.amount.is_none()) && !rule.above.is_empty() {
                    self.fault(&rule.origin, format!("`{id}` has no amount, so give it a rule without `above`"));
                }
            }
        }
    }
}

fn flaw(action: &Action) -> Option<&'static str> {
    let calls = || action.transitions.iter().filter_map(|transition| Some((transition.call.as_ref()?, transition)));
    let flaws = [
        (action.label.get("en").is_empty(), "an action needs a `label`"),
        (action.does != ActionKind::Note && action.table.is_none(), "an action needs a `table`"),
        (action.does == ActionKind::Create && action.inputs.is_empty(), "a create needs at least one input"),
        (
            (action.does == ActionKind::Create) != action.selectors.is_empty(),
            "an update or a note needs `selectors`; a create has none",
        ),
        (action.does == ActionKind::Note && action.inputs.len() != 1, "a note has one input, its text"),
        (action.amount.as_ref().is_some_and(|amount| !action.shows.contains(amount)), "`amount` must be among `shows`"),
        (
            calls().any(|(_, transition)| transition.becomes.is_empty()),
            "a `call` needs `becomes`, by which its outcome is known",
        ),
        (
            action.does != ActionKind::Create
                && action.transitions.iter().any(|transition| transition.parent.is_some()),
            "only a create has a `parent`",
        ),
        (calls().any(|(call, _)| DELETING.iter().any(|word| call.contains(word))), "no action may delete records"),
        (
            action.lines.is_some() && action.does == ActionKind::Update && calls().next().is_some(),
            "an update has `lines` or a `call`, not both",
        ),
    ];
    flaws.into_iter().find(|(found, _)| *found).map(|(_, flaw)| flaw)
}
