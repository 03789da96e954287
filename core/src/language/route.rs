//! Scores the areas from a message's terms. The last area is sticky, and decays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::message::Message;
use super::tag::Tag;

/// What is left of a score after each message.
const DECAY: f64 = 0.5;
/// Below this an area is forgotten, which takes three messages without it.
const FLOOR: f64 = 0.2;

/// What a session remembers of its areas.
#[derive(Debug, Default, Clone, Serialize, Deserialize)]
pub struct Router {
    scores: BTreeMap<String, f64>,
}

impl Router {
    /// Takes in one message. A remembered score is always below that of one clear word, so a clear
    /// new subject wins at once; a word that areas share is split, and the memory settles it.
    pub fn hear(&mut self, message: &Message) {
        self.scores.values_mut().for_each(|score| *score = score.min(1.0) * DECAY);
        let mut heard: BTreeMap<(usize, usize), BTreeMap<&str, f64>> = BTreeMap::new();
        for span in message.spans.iter().filter(|span| !message.is_within_longer(span)) {
            let Some(area) = span.tag.origin().and_then(|origin| origin.area.as_deref()) else { continue };
            // Fields and filters turn up in many areas' questions; subjects and measures say what one is about.
            let weight =
                if matches!(span.tag, Tag::Subject(..) | Tag::Term(..) | Tag::TermRank(..)) { 1.0 } else { 0.6 };
            let best = heard.entry((span.from, span.to)).or_default().entry(area).or_default();
            *best = best.max(weight);
        }
        for areas in heard.into_values() {
            for (area, weight) in &areas {
                *self.scores.entry((*area).to_owned()).or_default() += weight / areas.len() as f64;
            }
        }
        self.scores.retain(|_, score| *score >= FLOOR);
    }

    /// Makes `area` the current one, once an answer has shown what the message was about.
    pub fn settle(&mut self, area: &str) {
        self.scores.values_mut().for_each(|score| *score = score.min(DECAY));
        self.scores.insert(area.to_owned(), 1.0);
    }

    /// The areas in play, the likeliest first.
    pub fn areas(&self) -> Vec<(&str, f64)> {
        let mut areas: Vec<_> = self.scores.iter().map(|(area, score)| (area.as_str(), *score)).collect();
        areas.sort_by(|a, b| b.1.total_cmp(&a.1));
        areas
    }

    /// The area that leads, if one does.
    pub fn area(&self) -> Option<&str> {
        match self.areas()[..] {
            [(area, _)] => Some(area),
            [(area, first), (_, second), ..] if first > second => Some(area),
            _ => None,
        }
    }
}
