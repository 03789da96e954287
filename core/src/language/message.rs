//! A message with every span that the lexicon knows. Rival tags all stay.

use super::digits;
use super::grammar::{Chart, Rule, Use};
use super::lexicon::{Languages, Sense};
use super::plan::Entry;
use super::tag::{Span, Tag};
use super::token::{Gap, Token};
use crate::knowledge::{Knowledge, Pack, Role};

/// Longer messages are left to a model, so that planning stays bounded.
const MAX_TOKENS: usize = 80;

#[derive(Debug, Clone)]
pub struct Message<'k> {
    pub(super) knowledge: &'k Knowledge,
    pub(super) text: &'k str,
    pub(super) tokens: Vec<Token>,
    /// For each token, the word that it is looked up as.
    pub(super) words: Vec<String>,
    pub(super) spans: Vec<Span<'k>>,
    pub(super) pack: &'k Pack,
    /// How many of the first words tell its language.
    pub(super) voters: usize,
    /// Only its start was read.
    pub(super) too_long: bool,
    /// Typos, and what they were read as.
    pub corrections: Vec<(String, String)>,
    /// What each word was used for, once the message has been read as a question.
    pub ledger: Vec<Entry<'k>>,
    /// The rules that built its phrases.
    pub rules: Vec<&'k Rule>,
    /// Every unknown word has been looked for among the names, so a clause without one may be set aside.
    pub(super) may_have_remarks: bool,
    /// A product's name stands for one of its variants, as in a write, and not for them all.
    pub(super) wants_variants: bool,
}

impl<'k> Message<'k> {
    /// `language` stands if the words do not tell.
    pub fn read(knowledge: &'k Knowledge, text: &'k str, language: &str) -> Self {
        Self::read_up_to(knowledge, text, language, MAX_TOKENS)
    }

    pub(super) fn read_up_to(knowledge: &'k Knowledge, text: &'k str, language: &str, limit: usize) -> Self {
        let split = knowledge.lexicon.split(text).into_iter().take(limit + 1);
        let mut tokens: Vec<_> = split.flat_map(|token| without_clitic(knowledge, token)).collect();
        let too_long = tokens.len() > limit;
        tokens.truncate(limit);
        let words = tokens.iter().map(|token| knowledge.lexicon.spelt(&token.text).to_owned()).collect();
        let pack = knowledge.pack(language);
        let mut message = Self {
            knowledge,
            text,
            tokens,
            words,
            spans: Vec::new(),
            wants_variants: false,
            pack,
            voters: limit,
            too_long,
            corrections: Vec::new(),
            ledger: Vec::new(),
            rules: Vec::new(),
            may_have_remarks: true,
        };
        message.tag();
        // A note may be written in another language than the request to log it.
        if let Some(own) = message.words_before_quoted_text() {
            (message.voters, message.pack) = (own, pack);
            message.tag();
        }
        message
    }

    pub fn language(&self) -> &'k str {
        &self.pack.language
    }

    /// Tags the words anew, keeping any names found.
    pub(super) fn tag(&mut self) {
        let k = self.knowledge;
        let votes = |index: usize| {
            self.words.iter().take(self.voters).filter(|word| k.lexicon.languages(word) == Some(1 << index)).count()
        };
        let best =
            k.packs().enumerate().max_by_key(|(index, pack)| (votes(*index), pack.language == self.pack.language));
        self.pack = best.map_or(self.pack, |(_, pack)| pack);
        let language = self.own_language();

        self.spans.retain(|span| matches!(span.tag, Tag::Name(_)));
        for from in 0..self.words.len() {
            let mut phrase = String::new();
            for (word, to) in self.words[from..].iter().zip(from + 1..) {
                phrase.push_str(word);
                let Some(senses) = k.lexicon.senses(&phrase) else { break };
                // A word of the message's own language hides its false friends: "M" is a million in
                // English and a thousand million in Indonesian.
                let has_native = senses
                    .iter()
                    .any(|(sense, of)| of & language != 0 && !matches!(sense, Sense::Word | Sense::Class(_)));
                let meant = |(_, of): &&(Sense, Languages)| !has_native || of & language != 0;
                let tags = senses.iter().filter(meant).filter_map(|(sense, _)| Tag::of(k, sense));
                self.spans.extend(tags.map(|tag| Span::new(from, to, tag)));
                if self.tokens.get(to).is_some_and(|next| next.after == Gap::Stop && word.len() > 2) {
                    break;
                }
                phrase.push(' ');
            }
        }
        self.spans.extend(digits::spans(self));
        self.spans.extend(Chart::values(self));
    }

    pub(super) fn own_language(&self) -> Languages {
        1 << self.knowledge.packs().position(|pack| pack.language == self.pack.language).unwrap_or_default()
    }

    /// Whether a comma or the end of a sentence stands before the token. A full stop after "vs" is neither.
    pub(super) fn pauses(&self, at: usize) -> bool {
        let Some((token, before)) = self.tokens.get(at).zip(self.tokens.get(at.wrapping_sub(1))) else { return true };
        let is_abbreviated = before.is_word()
            && before.text.len() <= 2
            && self.text.get(before.at.end..).is_some_and(|rest| rest.starts_with('.'));
        token.after == Gap::Comma || token.after == Gap::Stop && !is_abbreviated
    }

    /// Whether a clause opens at the token, after any greeting or "and".
    pub(super) fn opens_a_clause(&self, at: usize) -> bool {
        const LEADS: [Role; 8] =
            [Role::Greeting, Role::Okay, Role::Thanks, Role::Polite, Role::And, Role::But, Role::No, Role::FollowUp];
        let leads = |span: &&Span| span.to == at && LEADS.iter().any(|role| span.is(*role));
        let longest = self.spans.iter().filter(leads).map(|span| span.from).min();
        self.pauses(at) || longest.is_some_and(|from| self.opens_a_clause(from))
    }

    /// Whether a clause ends before the token, or after words of courtesy from there on.
    pub(super) fn ends_a_clause(&self, at: usize) -> bool {
        let closes = |span: &&Span| [Role::Polite, Role::Thanks, Role::Particle].iter().any(|role| span.is(*role));
        self.pauses(at)
            || self.starting(at).filter(closes).map(|span| span.to).max().is_some_and(|to| self.ends_a_clause(to))
    }

    pub(super) fn starting(&self, at: usize) -> impl Iterator<Item = &Span<'k>> {
        self.spans.iter().filter(move |span| span.from == at)
    }

    /// Where each span of `role` that starts at `at` ends.
    pub(super) fn after_role(&self, at: usize, role: Role) -> impl Iterator<Item = usize> {
        self.starting(at).filter(move |span| span.is(role)).map(|span| span.to)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.spans.iter().any(|span| span.is(role))
    }

    /// Whether the lexicon, a number or a date accounts for the token.
    pub(super) fn is_known(&self, token: usize) -> bool {
        self.spans.iter().any(|span| span.covers(token) && !matches!(span.tag, Tag::Name(_)))
    }

    /// Whether the token is part of a whole and sure name.
    pub(super) fn is_named(&self, token: usize) -> bool {
        let is_sure = |span: &Span| matches!(&span.tag, Tag::Name(name) if name.whole && !name.doubtful);
        self.spans.iter().any(|span| span.covers(token) && is_sure(span))
    }

    /// The tokens that neither a known word nor a sure name accounts for.
    pub(super) fn unaccounted(&self) -> Vec<usize> {
        let sure = |span: &Span| !matches!(&span.tag, Tag::Name(mention) if mention.doubtful);
        (0..self.tokens.len()).filter(|at| !self.spans.iter().any(|span| span.covers(*at) && sure(span))).collect()
    }

    /// Whether the token has a capital that neither starts a sentence nor is all capitals.
    pub(super) fn is_capitalised(&self, at: usize) -> bool {
        let typed = self.typed(at, at.wrapping_add(1));
        self.tokens.get(at).is_some_and(|token| token.after != Gap::Stop)
            && typed.starts_with(char::is_uppercase)
            && typed.contains(char::is_lowercase)
    }

    pub(super) fn is_lower_case(&self, span: &Span) -> bool {
        !self.typed(span.from, span.to).contains(char::is_uppercase)
    }

    /// Tokens `from..to` as they were typed.
    pub(super) fn typed(&self, from: usize, to: usize) -> &'k str {
        let range = self.tokens.get(from).zip(self.tokens.get(to.wrapping_sub(1)));
        range.and_then(|(first, last)| self.text.get(first.at.start..last.at.end)).unwrap_or_default()
    }

    /// Each tagged stretch as it was typed, with its rival meanings.
    pub fn tags(&self) -> Vec<(&'k str, Vec<String>)> {
        let mut spans: Vec<_> = self.spans.iter().collect();
        spans.sort_by_key(|span| (span.from, span.to));
        let rivals = spans.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to));
        rivals
            .map(|rivals| {
                (self.typed(rivals[0].from, rivals[0].to), rivals.iter().map(|span| span.tag.to_string()).collect())
            })
            .collect()
    }

    pub fn words_used_as(&self, used: Use) -> Vec<String> {
        self.ledger.iter().filter(|entry| entry.used == used).map(|entry| entry.words.to_owned()).collect()
    }

    /// The ids of the glossary's entries that its words may stand for.
    pub fn entries(&self) -> impl Iterator<Item = &'k str> {
        self.spans.iter().filter_map(|span| span.tag.origin()).map(|origin| origin.id.as_str())
    }

    /// Whether the message uses any word of the glossary.
    pub fn is_about_business(&self) -> bool {
        self.spans.iter().any(|span| span.tag.origin().is_some())
    }
}

/// "harganya" is "harga" and "nya", unless it is a word of its own.
pub(super) fn without_clitic(k: &Knowledge, token: Token) -> Vec<Token> {
    let known = |text: &str| k.lexicon.languages(k.lexicon.spelt(text)).is_some();
    let mut clitics = k.packs().flat_map(|pack| &pack.clitics).filter(|_| !known(&token.text));
    let Some((host, clitic)) = clitics.find_map(|clitic| {
        Some((token.text.strip_suffix(clitic).filter(|host| host.len() > 1 && known(host))?, clitic))
    }) else {
        return vec![token];
    };
    let cut = token.at.end.saturating_sub(clitic.len()).max(token.at.start);
    vec![
        Token { text: host.to_owned(), at: token.at.start..cut, after: token.after },
        Token { text: clitic.clone(), at: cut..token.at.end, after: Gap::Space },
    ]
}
