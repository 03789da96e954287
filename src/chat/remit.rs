//! Named agents: which one a message goes to, and what each may reach.
//!
//! A key that is tied to an agent reaches only what that agent does. Any other key reaches what some agent does, so
//! that a question across two agents' areas is still answered; the router's pick sets the manner and the limits.

use std::collections::BTreeSet;

use super::session::State;
use super::{Caller, Desk, Document, Gateway};
use crate::agent::Agent;
use crate::config::AgentProfile;
use crate::writes::Case;

impl Gateway {
    /// The agents that the caller may be given. None means that the site has none, and nothing is narrowed.
    fn agents_of<'a>(&'a self, caller: &'a Caller) -> impl Iterator<Item = (&'a String, &'a AgentProfile)> {
        self.config.agents.iter().filter(|(name, _)| caller.agent.as_ref().is_none_or(|own| own == *name))
    }

    fn some_agent(&self, caller: &Caller, may: impl Fn(&AgentProfile) -> bool) -> bool {
        self.config.agents.is_empty() || self.agents_of(caller).any(|(_, profile)| may(profile))
    }

    pub(super) fn areas_of(&self, caller: &Caller) -> BTreeSet<String> {
        self.areas.iter().filter(|area| self.some_agent(caller, |profile| profile.covers(area))).cloned().collect()
    }

    /// A tied key neither sees nor decides drafts outside its agent's areas.
    pub(crate) fn reaches(&self, caller: &Caller, case: &Case) -> bool {
        let area = self.knowledge.area_of_write(&case.draft.request.action, &case.draft.model);
        caller.agent.is_none() || self.some_agent(caller, |profile| area.is_none_or(|area| profile.covers(area)))
    }

    /// The agent of the router's area, and the narrowest if there are several. The last one stays while it fits.
    pub(super) fn pick_agent(&self, caller: &Caller, state: &State) -> Option<String> {
        let breadth = |profile: &AgentProfile| profile.areas.as_ref().map_or(usize::MAX, Vec::len);
        let is_other = |name: &String| state.agent.as_ref() != Some(name);
        let picked = match state.router.areas().first() {
            Some((area, _)) => self
                .agents_of(caller)
                .min_by_key(|(name, profile)| (!profile.covers(area), breadth(profile), is_other(name))),
            None => self
                .agents_of(caller)
                .min_by_key(|(name, profile)| (is_other(name), std::cmp::Reverse(breadth(profile)))),
        };
        picked.map(|(name, _)| name.clone())
    }

    pub(super) fn agent_profile(&self, state: &State) -> Option<&AgentProfile> {
        self.config.agents.get(state.agent.as_ref()?)
    }

    pub(super) fn is_out_of_turns(&self, state: &State) -> bool {
        self.agent_profile(state).and_then(|profile| profile.max_turns).is_some_and(|most| state.tally.turns >= most)
    }
}

impl<'a> Desk<'a> {
    pub fn profile(&self) -> Option<&'a AgentProfile> {
        self.gateway.agent_profile(self.state)
    }

    /// The loop, with the model of the session's agent.
    pub fn agent(&self) -> Option<&'a Agent> {
        self.state.agent.as_ref().and_then(|name| self.gateway.own_models.get(name)).or(self.gateway.agent.as_ref())
    }

    pub fn has_in_its_remit(&self, document: &Document) -> bool {
        let is_listed = |listed: &Vec<String>| listed.contains(&document.name) || listed.contains(&document.collection);
        self.gateway.some_agent(self.caller, |profile| profile.documents.as_ref().is_none_or(is_listed))
    }

    pub fn may_write_in(&self, area: Option<&str>) -> bool {
        self.gateway.some_agent(self.caller, |profile| profile.writes && area.is_none_or(|area| profile.covers(area)))
    }
}
