//! Cuts free text out of a request before anything else is read into it: a note, an address, a phone number.

use std::ops::Range;

use super::Reader;
use super::cues::Cued;
use crate::knowledge::{ActionKind, CommandWord, Kind, Role, Shape};
use crate::language::token::Gap;
use crate::query::{Asker, Value};

const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('\'', '\''), ('‘', '’')];
const MIN_PHONE_DIGITS: usize = 7;

impl<'k> Reader<'k> {
    pub(super) fn is_text(&self, id: &str) -> bool {
        let k = self.message.knowledge;
        self.action.inputs.get(id).is_some_and(|input| k.names_for(id, input).is_none())
            && k.fields.get(id).is_some_and(|field| field.kind == Kind::Text)
    }

    pub(super) fn shape(&self, id: &str) -> Shape {
        self.action.inputs.get(id).map_or(Shape::Short, |input| input.shape)
    }

    pub(super) fn cut_texts(&mut self, asker: &Asker) {
        let text = self.message.text;
        if let Some(rest) = self.rest.filter(|rest| self.shape(rest) == Shape::Long) {
            let quoted = quotations(text).last();
            let colon = self.colon().filter(|at| !quoted.as_ref().is_some_and(|quoted| quoted.contains(at)));
            let whole = (self.asked == Some(rest)).then_some(0..text.len());
            if let Some(bytes) = whole.or(colon.map(|at| at + 1..text.len())).or(quoted) {
                self.cut(rest, bytes);
            }
        }
        for (id, input) in &self.action.inputs {
            let found = match input.shape {
                Shape::Email => email(text),
                Shape::Phone => phone(text),
                _ => None,
            };
            if let Some(bytes) = found {
                self.cut(id, bytes);
            }
        }
        self.cut_company(asker);
        self.cut_labelled();
        let is_a_name = |bytes: &Range<usize>| {
            let labels = |cued: &&Cued| self.action.inputs.keys().any(|id| cued.labels(id) && !self.is_text(id));
            self.cues.iter().filter(labels).any(|cued| cued.to == self.tokens_in(bytes).start)
        };
        if let Some((rest, bytes)) = self.rest.zip(quotations(text).find(|bytes| !is_a_name(bytes))) {
            self.cut(rest, bytes);
        }
    }

    /// The first colon after the verb, unless it is part of a time or an address.
    fn colon(&self) -> Option<usize> {
        let (text, verb) = (self.message.text, self.message.tokens.get(self.opening?.verb)?);
        let mut colons = text.match_indices(':').map(|(at, _)| at);
        colons.find(|at| *at > verb.at.start && !text[at + 1..].starts_with(|c: char| c.is_ascii_digit() || c == '/'))
    }

    fn tokens_in(&self, bytes: &Range<usize>) -> Range<usize> {
        let before = |byte: usize| self.message.tokens.partition_point(|token| token.at.start < byte);
        before(bytes.start)..before(bytes.end)
    }

    fn cut(&mut self, id: &str, bytes: Range<usize>) {
        let tokens = self.tokens_in(&bytes);
        if self.is_free(tokens.start, tokens.end) && !self.request.values.contains_key(id) {
            let text = self.message.text.get(bytes).unwrap_or_default().trim();
            self.request.values.insert(id.to_owned(), Value::Text(unquoted(text).to_owned()));
            self.take(tokens);
        }
    }

    /// Each label in the message with its input, in order. A capital makes the word part of a name: "City Mart".
    fn labels(&self) -> Vec<(Cued<'k>, &'k str)> {
        let is_verb = |cued: &Cued| self.opening.is_some_and(|opening| opening.verb == cued.from);
        let stands = |cued: &&Cued| {
            let typed = self.message.typed(cued.from, cued.to);
            let plain = !typed.contains(char::is_uppercase) || !self.message.text.contains(char::is_lowercase);
            let marked = self.gap(cued.from) >= Gap::Comma || self.action.does == ActionKind::Update;
            is_verb(cued) || (self.is_free(cued.from, cued.to) && (plain || marked && !self.opens_a_name(cued)))
        };
        let input = |cued: &Cued<'k>| Some((*cued, self.action.inputs.keys().find(|id| cued.labels(id))?.as_str()));
        let mut labels: Vec<_> = self.cues.iter().filter(stands).filter_map(input).collect();
        labels.sort_by_key(|(cued, _)| (cued.from, std::cmp::Reverse(cued.to)));
        labels.dedup_by(|(later, _), (first, _)| later.from < first.to);
        labels
    }

    fn opens_a_name(&self, cued: &Cued) -> bool {
        let first = self.opening.is_some_and(|opening| opening.body == cued.from);
        (first || self.gap(cued.from) < Gap::Comma)
            && self.gap(cued.to) < Gap::Comma
            && self.message.is_capitalised(cued.to)
    }

    fn cut_labelled(&mut self) {
        let labels = self.labels();
        for (index, (label, id)) in
            labels.iter().enumerate().filter(|(_, (_, id))| self.is_text(id)).collect::<Vec<_>>()
        {
            let is_verb = self.opening.is_some_and(|opening| opening.verb == label.from);
            if self.request.values.contains_key(*id) || !(is_verb || self.is_free(label.from, label.to)) {
                continue;
            }
            let long = self.shape(id) == Shape::Long;
            let mut later = labels[index + 1..].iter().filter(|(_, other)| other != id && !long);
            let limit = later.next().map_or(self.taken.len(), |(next, _)| next.from);
            let Some(from) = self.start_of_value(label, limit) else {
                self.request.values.extend(self.opening.map(|_| ((*id).to_owned(), Value::Text(String::new()))));
                continue;
            };
            let ends = |at: &usize| {
                !self.is_free(*at, at + 1)
                    || (*at > from && self.shape(id) == Shape::Short && self.gap(*at) == Gap::Comma)
            };
            let to = (from..limit).find(ends).unwrap_or(limit);
            let text = match self.message.tokens.get(from) {
                Some(first) if long && to == self.taken.len() => self.message.text[first.at.start..].trim().to_owned(),
                _ => self.typed_freely(from..self.without_joining_words(from, to)),
            };
            self.request.values.insert((*id).to_owned(), Value::Text(text));
            self.take(label.from..label.to);
            self.take(from..to);
        }
    }

    /// In "the city of Acme to Bogor" the record stands between the label and the value.
    fn start_of_value(&self, label: &Cued, limit: usize) -> Option<usize> {
        let becomes = |cued: &&Cued| cued.is(CommandWord::Becomes) && cued.from >= label.to && cued.to < limit;
        let next = self.cues.iter().filter(becomes).min_by_key(|cued| (cued.from, std::cmp::Reverse(cued.to)));
        let is_a_word = |at: usize| self.is_free(at, at + 1) && !self.message.is_known(at);
        let record_to_come =
            self.opening.is_some() && self.action.does == ActionKind::Update && !(0..label.from).any(is_a_word);
        let after_clitic = self.message.after_role(label.to, Role::Its).next().unwrap_or(label.to);
        match next {
            Some(next) if next.from <= after_clitic || record_to_come => Some(next.to),
            _ if record_to_come => (label.to + 1..limit).find(|at| self.gap(*at) == Gap::Comma),
            _ => Some(after_clitic).filter(|from| *from < limit),
        }
    }

    /// Where a text ends, less the small words that only join it to what follows.
    pub(super) fn without_joining_words(&self, from: usize, mut to: usize) -> usize {
        let joining = [Role::And, Role::Polite, Role::Filler, Role::In];
        let last = |to: usize| {
            let roles = if to == self.taken.len() { &joining[1..2] } else { &joining[..] };
            let mut spans = self.message.spans.iter().filter(|span| span.to == to && span.from > from);
            spans.find(|span| roles.iter().any(|role| span.is(*role)) && self.message.is_lower_case(span))
        };
        while let Some(span) = last(to) {
            to = span.from;
        }
        to
    }

    /// The tokens as typed, with the marks that cling to them: "Co.", "<b>".
    pub(super) fn typed_freely(&self, tokens: Range<usize>) -> String {
        let (text, all) = (self.message.text, &self.message.tokens);
        let Some((first, last)) =
            all.get(tokens.start).zip(all.get(tokens.end.wrapping_sub(1))).filter(|_| !tokens.is_empty())
        else {
            return String::new();
        };
        let floor = tokens.start.checked_sub(1).and_then(|at| all.get(at)).map_or(0, |token| token.at.end);
        let ceiling = all.get(tokens.end).map_or(text.len(), |token| token.at.start);
        let clings = |c: char| !c.is_whitespace() && !",:;?!".contains(c);
        let start = floor + text.get(floor..first.at.start).unwrap_or_default().trim_end_matches(clings).len();
        let end = ceiling - text.get(last.at.end..ceiling).unwrap_or_default().trim_start_matches(clings).len();
        let typed = text.get(start..end).unwrap_or_default();
        // A full stop ends the sentence, unless it closes an abbreviation.
        let sentence =
            typed.strip_suffix('.').filter(|rest| rest.rsplit(' ').next().is_some_and(|word| word.len() > 3));
        unquoted(sentence.unwrap_or(typed)).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// One of the asker's other companies, named in full.
    fn cut_company(&mut self, asker: &Asker) {
        for company in asker.companies().filter(|_| !asker.other_companies.is_empty()) {
            let name = self.message.knowledge.lexicon.split(&company.name);
            let mut places = self.message.tokens.windows(name.len().max(1));
            let at =
                places.position(|words| words.iter().map(|word| &word.text).eq(name.iter().map(|word| &word.text)));
            let introduced = self.message.spans.iter().find(|span| Some(span.to) == at && span.is(Role::In));
            if let Some(tokens) =
                introduced.map(|span| span.from..span.to + name.len()).filter(|at| self.is_free(at.start, at.end))
            {
                self.request.company = Some(company.name.clone());
                self.take(tokens);
            }
        }
    }
}

fn unquoted(text: &str) -> &str {
    QUOTES.iter().find_map(|(open, close)| text.strip_prefix(*open)?.strip_suffix(*close)).unwrap_or(text)
}

/// What stands between quotation marks. An apostrophe within a word is none.
fn quotations(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut done = 0;
    text.char_indices().filter_map(move |(at, mark)| {
        let (_, close) = QUOTES.iter().find(|(open, _)| *open == mark)?;
        if at < done || text[..at].ends_with(char::is_alphanumeric) {
            return None;
        }
        let start = at + mark.len_utf8();
        let mut ends = text[start..].match_indices(*close).map(|(end, _)| start + end);
        let end = ends.find(|end| !text[end + close.len_utf8()..].starts_with(char::is_alphanumeric))?;
        done = end + 1;
        Some(start..end)
    })
}

fn email(text: &str) -> Option<Range<usize>> {
    let belongs = |c: char| c.is_alphanumeric() || "._-+%'".contains(c);
    text.match_indices('@').find_map(|(at, _)| {
        let user = text[text[..at].trim_end_matches(belongs).len()..at].trim_start_matches('\'');
        let host = text[at + 1..].split(|c| !belongs(c)).next()?.trim_end_matches(['.', '\'']);
        (!user.is_empty() && host.contains('.')).then(|| at - user.len()..at + 1 + host.len())
    })
}

/// Without a label, only what opens with a plus, a zero or a bracket is a phone number.
fn phone(text: &str) -> Option<Range<usize>> {
    let starts = text.match_indices(['+', '0', '(']).map(|(at, _)| at);
    starts.filter(|at| text[..*at].chars().next_back().is_none_or(|c| c.is_whitespace() || c == ':')).find_map(|at| {
        let run = text[at..].split(|c: char| !c.is_ascii_digit() && !"+()- ".contains(c)).next()?;
        let run = run.trim_end_matches(|c: char| !c.is_ascii_digit());
        let whole = !text[at + run.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '@');
        (whole && run.bytes().filter(u8::is_ascii_digit).count() >= MIN_PHONE_DIGITS).then(|| at..at + run.len())
    })
}
