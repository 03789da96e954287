//! Writes: a draft is stored before it is shown, and only a person's own yes sends it.

mod execute;

use gerbang_core::knowledge::Action;
use gerbang_core::language::WriteRequest;
use gerbang_core::query::erp::{Domain, LiveField, Search};
use gerbang_core::query::{Erp, Problem, Source, capitalised};
use serde::{Deserialize, Serialize};

use crate::chat::{Desk, Kind, PendingAction, Said, Scope};
use crate::error::Error;
use crate::store;

const MAX_VALUE_CHARS: usize = 200;

/// What was shown and what will be sent, fixed when the draft is made.
#[derive(Serialize, Deserialize)]
struct Draft {
    request: WriteRequest,
    model: String,
    company: i64,
    /// Odoo's field names with their values.
    values: Vec<(String, String)>,
}

impl Draft {
    fn name(&self) -> &str {
        self.request.values.values().next().map_or("", String::as_str)
    }

    fn pending(&self, id: &str, expires_at: Option<String>) -> PendingAction {
        PendingAction {
            id: id.to_owned(),
            action: self.request.action.clone(),
            values: self.request.values.clone(),
            expires_at,
        }
    }
}

impl Desk<'_> {
    /// The outer error is the gateway's own failure; the inner is why there is no draft.
    pub async fn draft(&self, request: &WriteRequest) -> Result<Result<Said, Problem>, Error> {
        let (draft, said) = match self.preview(request).await {
            Ok((Some(draft), said)) => (draft, said),
            other => return Ok(other.map(|(_, said)| said)),
        };
        let (gateway, id) = (self.gateway, store::new_id());
        let content = serde_json::to_string(&draft).map_err(Error::internal)?;
        let expires_at =
            gateway.store.save_draft(&id, self.asker.user.id, self.session_id, &content, gateway.config.idle).await?;
        Ok(Ok(Said { suggestions: self.yes_or_no(), ..said.awaiting(draft.pending(&id, Some(expires_at))) }))
    }

    /// The draft and how it is put to the user, or else only what stands in its way.
    async fn preview(&self, request: &WriteRequest) -> Result<(Option<Draft>, Said), Problem> {
        let (k, pack, describer) = (&self.gateway.knowledge, self.pack, self.describer(None));
        let action = k.action(&request.action)?;
        self.runner().admit(action.origin.area.as_deref())?;
        if let Some(input) = request.values.keys().find(|input| !action.inputs.contains(input)) {
            return Err(Problem::unknown("input", input, &action.inputs));
        }
        let label = describer.text(&action.label);
        let stop = |kind, key, field: &str| {
            Ok((None, Said::new(kind, pack.say(key, &[("field", &describer.field(field)), ("action", &label)]))))
        };
        if !self.caller.may(Scope::Draft) {
            return stop(Kind::Refused, "scope_missing", "");
        }
        let source = self.runner().open(k.table(&action.table)?, self.asker.company.id, &action.creates).await?;
        if !self.link.may("create", &action.table).await? {
            return stop(Kind::Refused, "may_not_create", "");
        }
        let given = |input: &String| {
            Some((input.clone(), request.values.get(input)?.trim().to_owned())).filter(|(_, value)| !value.is_empty())
        };
        let request =
            WriteRequest { action: request.action.clone(), values: action.inputs.iter().filter_map(given).collect() };
        if let Some(missing) = action.inputs.first().filter(|input| !request.values.contains_key(*input)) {
            return stop(Kind::Clarify, "missing_input", missing);
        }
        let unfit = |value: &String| value.chars().count() > MAX_VALUE_CHARS || value.contains(char::is_control);
        if let Some((input, _)) = request.values.iter().find(|(_, value)| unfit(value)) {
            return stop(Kind::Unanswered, "bad_input", input);
        }

        let mut values = Vec::new();
        for (field, value) in request.values.iter().chain(&action.sets) {
            values.push((source.path(field).await?.end.name.clone(), value.clone()));
        }
        let details: Vec<_> =
            request.values.iter().map(|(input, value)| format!("{} “{value}”", describer.field(input))).collect();
        let draft = Draft { request, model: action.table.clone(), company: self.asker.company.id, values };
        let warning =
            self.twin(source, action, draft.name()).await?.map(|name| pack.say("duplicate", &[("name", &name)]));
        let filled =
            [("action", label.as_str()), ("details", &details.join(", ")), ("warning", &warning.unwrap_or_default())];
        let said = Said::new(Kind::Draft, capitalised(&pack.say("draft", &filled)));
        Ok((Some(draft), said))
    }

    /// The name of a record that is already called that.
    async fn twin(&self, source: Source<'_>, action: &Action, name: &str) -> Result<Option<String>, Problem> {
        let Some(input) = action.inputs.first() else { return Ok(None) };
        let same = Domain::leaf(&source.path(input).await?.end.name, "=ilike", Domain::literal(name));
        let search =
            Search { rows: source.rows(same, true), columns: vec![LiveField::itself()], order: None, limit: 1 };
        Ok(self.link.search(&search).await?.iter().flatten().find_map(|cell| cell.name().map(str::to_owned)))
    }
}
