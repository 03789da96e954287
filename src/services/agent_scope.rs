//! Named agents: which one a message goes to, and what each may reach.
//!
//! A key that is tied to an agent reaches only what that agent does. Any other key can use every area that at least one
//! agent covers, so that a question across two agents' areas is still answered.

use std::cmp::Reverse;

use gerbang_core::language::Router;

use crate::adapters::store::Document;
use crate::config::{AgentProfile, Config};
use crate::services::caller::Caller;
use crate::services::dialogue::Dialogue;

/// The named agents that one caller may be given. A site that has none narrows nothing.
#[derive(Clone, Copy)]
pub(crate) struct AgentScope<'a> {
    config: &'a Config,
    tied_to: Option<&'a String>,
}

impl<'a> AgentScope<'a> {
    pub fn of(config: &'a Config, caller: &'a Caller) -> Self {
        Self { config, tied_to: caller.agent.as_ref() }
    }

    fn agents(self) -> impl Iterator<Item = (&'a String, &'a AgentProfile)> {
        self.config.agents.iter().filter(move |(name, _)| self.tied_to.is_none_or(|own| own == *name))
    }

    fn some_agent(self, may: impl Fn(&AgentProfile) -> bool) -> bool {
        self.config.agents.is_empty() || self.agents().any(|(_, profile)| may(profile))
    }

    pub fn covers(self, area: &str) -> bool {
        self.some_agent(|profile| profile.covers(area))
    }

    /// A tied key neither sees nor decides drafts outside its agent's areas.
    pub fn reaches_drafts_in(self, area: Option<&str>) -> bool {
        self.tied_to.is_none() || self.some_agent(|profile| area.is_none_or(|area| profile.covers(area)))
    }

    pub fn may_write_in(self, area: Option<&str>) -> bool {
        self.some_agent(|profile| profile.writes && area.is_none_or(|area| profile.covers(area)))
    }

    pub fn has_document(self, document: &Document) -> bool {
        let is_listed = |listed: &Vec<String>| listed.contains(&document.name) || listed.contains(&document.collection);
        self.some_agent(|profile| profile.documents.as_ref().is_none_or(is_listed))
    }

    /// The agent of the router's area, and the narrowest if there are several. The `current` one stays while it fits.
    pub fn pick(self, router: &Router, current: Option<&String>) -> Option<String> {
        let breadth = |profile: &AgentProfile| profile.areas.as_ref().map_or(usize::MAX, Vec::len);
        let is_other = |name: &String| current != Some(name);
        let picked = match router.areas().first() {
            Some((area, _)) => {
                self.agents().min_by_key(|(name, profile)| (!profile.covers(area), breadth(profile), is_other(name)))
            }
            None => self.agents().min_by_key(|(name, profile)| (is_other(name), Reverse(breadth(profile)))),
        };
        picked.map(|(name, _)| name.clone())
    }

    /// The settings of the agent that has the conversation.
    pub fn profile(self, dialogue: &Dialogue) -> Option<&'a AgentProfile> {
        self.config.agents.get(dialogue.agent.as_ref()?)
    }
}
