//! From a message to a request for a write. As with questions, no word is dropped.
//!
//! | Step | Module |
//! | --- | --- |
//! | tag the words of the action cards, and find the actions that the message opens | `cues`, `opening` |
//! | cut out free text, then look up names in what is left | `texts` |
//! | split the rest into pieces, and put each in its place | `pieces`, `days`, `fill`, `lines`, `asides` |

mod asides;
mod cues;
mod days;
mod fill;
mod lines;
mod opening;
mod pieces;
mod request;
mod texts;

use std::borrow::Cow;

pub(crate) use cues::Cue;
use cues::Cued;
use jiff::civil::Date;
use opening::{Opening, Strength};
pub use request::{LineChange, LineEdit, Pick, Referent, WriteRequest};

use super::lookup::Finder;
use super::message::Message;
use super::tag::{Span, Tag};
use super::token::Gap;
use crate::knowledge::{Action, Role};
use crate::query::{Calendar, Problem, Runner, Value};

/// Enough for an order of fifty lines.
const MAX_TOKENS: usize = 400;
const MAX_PROBED_WORDS: usize = 200;
const MAX_WORDS_PROBED_ALONE: usize = 6;

#[derive(Debug)]
pub enum Command {
    Read(WriteRequest),
    /// It asks for this action, and these words have no place in it.
    Unread {
        action: String,
        words: Vec<String>,
    },
}

/// A message being read as one action.
struct Reader<'k> {
    message: Message<'k>,
    action: &'k Action,
    cues: Vec<Cued<'k>>,
    /// How the message opens, unless it adds to an earlier request.
    opening: Option<Opening<'k>>,
    /// The input that takes the words left over.
    rest: Option<&'k str>,
    /// The input that was just asked for, whose value needs no label.
    asked: Option<&'k str>,
    /// Tokens that are spoken for.
    taken: Vec<bool>,
    calendar: Calendar,
    /// The day that an earlier request named, near which a bare "the 15th" lies.
    near: Option<Date>,
    /// What this message says, apart from any earlier one.
    request: WriteRequest,
    /// It says "all", which would be a filter.
    sweeping: bool,
    points_back: bool,
}

impl<'k> Message<'k> {
    /// Reads the message as a request for a write. `None` if it is no such thing.
    pub async fn command(&self, finder: Finder<'_>, referent: Option<&Referent>) -> Result<Option<Command>, Problem> {
        if self.openings_of_actions().is_empty() {
            return Ok(None);
        }
        let message = self.in_full();
        let mut unread = None;
        for opening in message.openings_of_actions() {
            let mut reader = Reader::new(&message, opening.action, Some(opening), None, finder);
            reader.cut_texts(finder.runner.asker);
            if reader.asks_something() {
                continue;
            }
            let left = reader.read(finder).await?;
            reader.refer_to(referent);
            if left.is_empty() && reader.is_convincing(opening) {
                return Ok(Some(Command::Read(reader.request)));
            }
            let only_names = opening.has_noun && left.iter().cloned().flatten().all(|at| !self.is_known(at));
            let meant = opening.strength == Strength::Order
                || (opening.strength == Strength::Verb && only_names && !opening.object_first);
            if meant && opening.has_noun && unread.is_none() {
                let words = left.iter().map(|run| message.typed(run.start, run.end).to_owned()).collect();
                unread = Some(Command::Unread { action: opening.action.origin.id.clone(), words });
            }
        }
        Ok(unread)
    }

    /// Reads the message as a change to `earlier`, or as the value of the input that was `asked` for.
    pub async fn amendment(
        &self,
        finder: Finder<'_>,
        earlier: &WriteRequest,
        asked: Option<&str>,
    ) -> Result<Option<WriteRequest>, Problem> {
        let action = self.knowledge.action(&earlier.action)?;
        let mut reader = Reader::new(&self.in_full(), action, None, asked, finder);
        reader.request.company = earlier.company.clone();
        reader.near = earlier.values.values().find_map(|value| value.name().parse().ok());
        reader.cut_texts(finder.runner.asker);
        if reader.asks_something() || !reader.read(finder).await?.is_empty() {
            return Ok(None);
        }
        let amended = earlier.amended(reader.request);
        Ok((amended != WriteRequest { left_out: amended.left_out.clone(), ..earlier.clone() }).then_some(amended))
    }

    fn in_full(&self) -> Cow<'_, Self> {
        match self.too_long {
            true => Cow::Owned(Self::read_up_to(self.knowledge, self.text, self.language(), MAX_TOKENS)),
            false => Cow::Borrowed(self),
        }
    }
}

impl<'k> Reader<'k> {
    fn new(
        message: &Message<'k>,
        action: &'k Action,
        opening: Option<Opening<'k>>,
        asked: Option<&str>,
        finder: Finder,
    ) -> Self {
        let asked =
            asked.and_then(|asked| action.inputs.get_key_value(asked).or(action.selectors.get_key_value(asked)));
        let mut reader = Self {
            cues: message.cues().into_iter().filter(|cued| cued.bears_on(action)).collect(),
            taken: vec![false; message.tokens.len()],
            message: Message { wants_variants: true, ..message.clone() },
            action,
            opening,
            rest: opening.and(action.rest()),
            asked: asked.map(|(id, _)| id.as_str()),
            calendar: finder.runner.calendar(),
            near: None,
            request: WriteRequest { action: action.origin.id.clone(), ..WriteRequest::default() },
            sweeping: false,
            points_back: false,
        };
        reader.rest = reader.asked.filter(|asked| reader.is_text(asked)).or(reader.rest);
        if let Some(opening) = opening {
            reader.take(opening.lead..opening.verb_end);
        }
        reader
    }

    fn take(&mut self, tokens: std::ops::Range<usize>) {
        self.taken.iter_mut().take(tokens.end).skip(tokens.start).for_each(|taken| *taken = true);
    }

    fn is_free(&self, from: usize, to: usize) -> bool {
        self.taken.get(from..to).is_some_and(|taken| !taken.contains(&true))
    }

    fn gap(&self, at: usize) -> Gap {
        self.message.tokens.get(at).map_or(Gap::Stop, |token| token.after)
    }

    /// "Buat" is also "for", and "change" a noun, so a question word makes it a question.
    fn asks_something(&self) -> bool {
        let asks = [Role::AnyFigure, Role::HowMany, Role::HowMuch, Role::Who, Role::Which, Role::When];
        let message = &self.message;
        message.spans.iter().any(|span| {
            asks.iter().any(|role| span.is(*role))
                && self.is_free(span.from, span.to)
                && !message.is_capitalised(span.from)
                && !message.is_within_longer(span)
        })
    }

    /// Fills in the request, and returns the stretches that have no place in it.
    async fn read(&mut self, finder: Finder<'_>) -> Result<Vec<std::ops::Range<usize>>, Problem> {
        let asker = finder.runner.asker.working_in(self.request.company.as_deref())?;
        self.tag_names(Finder { runner: Runner { asker: &asker, ..finder.runner }, ..finder }).await?;
        let pieces = self.pieces();
        Ok(self.fill(pieces))
    }

    async fn tag_names(&mut self, finder: Finder<'_>) -> Result<(), Problem> {
        let (k, action) = (self.message.knowledge, self.action);
        let wanted = action.selectors.iter().chain(&action.inputs).filter(|(id, input)| {
            !input.labelled || self.asked == Some(id) || self.cues.iter().any(|cued| cued.labels(id))
        });
        let products = action.lines.iter().filter_map(|from| k.fields.get(from));
        let fields: Vec<_> = wanted.filter_map(|(id, input)| k.names_for(id, input)).chain(products).collect();

        // What is spoken for is no part of a name, and the card's own words are not worth a search.
        let mut probe = self.message.clone();
        for (token, _) in probe.tokens.iter_mut().zip(&self.taken).filter(|(_, taken)| **taken) {
            token.text.clear();
        }
        let taken = (0..self.taken.len()).filter(|at| !self.is_free(*at, at + 1) || self.counted_unit(*at).is_some());
        let known = taken.map(|at| (at, at + 1)).chain(self.cues.iter().map(|cued| (cued.from, cued.to)));
        probe.spans.extend(known.map(|(from, to)| Span::new(from, to, Tag::Role(Role::Filler))));
        finder.tag_listed(&mut probe, &fields).await?;
        finder.tag_many(&mut probe, &fields, MAX_PROBED_WORDS).await?;
        // Two names may stand side by side, and one may have a clitic on it: "kursinya".
        let left = probe.unaccounted();
        if !left.is_empty() && left.len() <= MAX_WORDS_PROBED_ALONE {
            for at in left {
                let token = &mut probe.tokens[at];
                let clitic = k
                    .packs()
                    .flat_map(|pack| pack.clitics.first())
                    .find(|clitic| token.text.len() > clitic.len() + 2 && token.text.ends_with(*clitic));
                let cut = clitic.map_or(0, String::len);
                token.text.truncate(token.text.len() - cut);
                (token.at.end, token.after) = (token.at.end.saturating_sub(cut), Gap::Comma);
            }
            finder.tag_listed(&mut probe, &fields).await?;
            finder.tag_many(&mut probe, &fields, MAX_PROBED_WORDS).await?;
        }
        self.message.spans.extend(probe.spans.into_iter().filter(|span| matches!(span.tag, Tag::Name(_))));
        Ok(())
    }

    /// With no record named, "the quotation" is the one just spoken of.
    fn refer_to(&mut self, referent: Option<&Referent>) {
        let (k, action, request) = (self.message.knowledge, self.action, &mut self.request);
        let by_filter = request.records.iter().any(|pick| !pick.keys().any(|id| action.is_key(id)));
        if self.sweeping && (by_filter || !self.points_back && request.records.is_empty()) {
            request.sweeping = true;
            return;
        }
        let Some(referent) = referent.filter(|_| request.records.is_empty()) else { return };
        let fits = |id: &&String| {
            let names = || Some(k.names_for(id, action.selectors.get(*id)?)?.names.as_ref()?.table.as_str());
            (if action.is_key(id) { k.table_selected(action, id) } else { names() }) == Some(&referent.table)
        };
        if let Some(id) = action.selectors.keys().find(fits).filter(|_| referent.values.len() == 1 || self.points_back)
        {
            request.records = referent.values.iter().map(|value| Pick::from([(id.clone(), value.clone())])).collect();
        }
    }

    /// Whether enough is said to rule out a question, and the other actions that share the verb.
    fn is_convincing(&self, opening: Opening) -> bool {
        let (action, request) = (self.action, &self.request);
        let keyed = request.records.iter().any(|pick| pick.keys().any(|id| action.is_key(id)));
        let says_what = !request.lines.is_empty() || !request.values.is_empty();
        let needs_what = action.lines.is_some() || (action.transitions.is_empty() && !action.inputs.is_empty());
        match opening.strength {
            Strength::Hint => {
                let has_a_figure = request.lines.iter().any(|line| line.quantity.is_some() && line.product.is_some())
                    || request.values.values().any(|value| matches!(value, Value::Number(_)));
                let asking =
                    [Role::Above, Role::Below, Role::AtLeast, Role::AtMost, Role::Between, Role::Top, Role::Latest];
                let asks =
                    |span: &Span| asking.iter().any(|role| span.is(*role)) && !self.message.is_capitalised(span.from);
                (has_a_figure || keyed)
                    && (opening.courteous || !self.message.text.contains('?'))
                    && !self.message.spans.iter().any(asks)
            }
            _ if opening.object_first => {
                !request.records.is_empty() && (keyed || opening.has_noun) || action.selectors.is_empty() && says_what
            }
            _ => opening.has_noun || (keyed && (says_what || !needs_what)),
        }
    }
}
