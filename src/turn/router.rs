//! Stage 4: scores the areas, and picks the named agent.

use gerbang_core::language::Message;

use super::Turn;
use crate::services::agent_scope::AgentScope;
use crate::services::dialogue::Dialogue;
use crate::trace::Stage;

impl Turn<'_> {
    pub(super) fn route(&mut self, message: &Message) {
        let Dialogue { router, agent, .. } = &mut self.dialogue;
        router.hear(message);
        *agent = AgentScope::of(&self.chat.config, self.caller).pick(router, agent.as_ref());
        let scores: Vec<_> = router.areas().iter().map(|(area, score)| format!("{area} {score:.2}")).collect();
        self.recorder.stage(Stage::Router, scores.join(", "));
    }
}
