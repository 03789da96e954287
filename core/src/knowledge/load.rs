//! Turns YAML files into [`Knowledge`]. Later files replace earlier entries of the same name.

use std::borrow::Cow;
use std::path::Path;

use include_dir::{Dir, include_dir};
use indexmap::IndexMap;
use schemars::schema_for;
use serde::de::DeserializeOwned;

use super::glossary::GlossaryFile;
use super::{Example, Fault, Faults, Knowledge, Origin, Pack, Prompts, Source, Subject, Table, Text, Words, check};
use crate::language::{Grammar, Lexicon, Phrasebook};
use crate::query::{Problem, Query};

/// `data` links to the folders at the top of the repository, so that they are part of this crate's package.
static FOLDERS: [(&str, Dir); 5] = [
    ("glossary", include_dir!("$CARGO_MANIFEST_DIR/data/glossary")),
    ("table_cards", include_dir!("$CARGO_MANIFEST_DIR/data/table_cards")),
    ("fewshot", include_dir!("$CARGO_MANIFEST_DIR/data/fewshot")),
    ("languages", include_dir!("$CARGO_MANIFEST_DIR/data/languages")),
    ("knowledge", include_dir!("$CARGO_MANIFEST_DIR/data/knowledge")),
];

/// One YAML file. The folder that holds it says what it is.
#[derive(Debug, Clone, PartialEq)]
pub struct SourceFile {
    pub folder: &'static str,
    pub path: String,
    pub text: Cow<'static, str>,
}

impl SourceFile {
    pub fn folders() -> impl Iterator<Item = &'static str> {
        FOLDERS.iter().map(|(name, _)| *name)
    }
}

/// The JSON Schema of a kind of file, for editors.
pub fn schema(kind: &str) -> Result<schemars::Schema, Problem> {
    Ok(match kind {
        "glossary" => schema_for!(GlossaryFile),
        "table" => schema_for!(Table),
        "fewshot" => schema_for!(Vec<Example>),
        "language" => schema_for!(Pack),
        "query" => schema_for!(Query),
        _ => return Err(Problem::unknown("schema", kind, ["glossary", "table", "fewshot", "language", "query"])),
    })
}

/// The files compiled into the binary.
pub fn built_in() -> Vec<SourceFile> {
    let files = FOLDERS
        .iter()
        .flat_map(|(folder, dir)| dir.files().chain(dir.dirs().flat_map(Dir::files)).map(move |file| (*folder, file)));
    files
        .filter(|(_, file)| file.path().extension().is_some_and(|extension| extension == "yaml"))
        .map(|(folder, file)| SourceFile {
            folder,
            path: format!("{folder}/{}", file.path().display()),
            text: String::from_utf8_lossy(file.contents()),
        })
        .collect()
}

impl Knowledge {
    pub fn load(files: &[SourceFile]) -> Result<Self, Faults> {
        let mut knowledge = Self::default();
        let mut faults: Vec<_> = files.iter().filter_map(|file| knowledge.add(file).err()).collect();
        // A file that did not parse would make every mention of its entries a fault too.
        if faults.is_empty() {
            knowledge.add_table_subjects();
            knowledge.fill_in_messages();
            faults = check::all(&knowledge);
        }
        if !faults.is_empty() {
            return Err(Faults::located(faults, files));
        }
        knowledge.grammar = Grammar::build(&knowledge).map_err(|faults| Faults::located(faults, files))?;
        knowledge.lexicon = Lexicon::build(&knowledge);
        knowledge.phrasebook = Phrasebook::build(&knowledge);
        let mut signals = Phrasebook::default();
        let of_cards: Vec<_> =
            knowledge.insights.iter().map(|(insight, card)| (insight.class(), card.words.clone())).collect();
        for (class, words) in std::mem::take(&mut knowledge.signal_words).into_iter().chain(of_cards) {
            words.values().for_each(|patterns| signals.add(&knowledge, patterns, &class));
        }
        Ok(Self { signals, ..knowledge })
    }

    fn add(&mut self, file: &SourceFile) -> Result<(), Fault> {
        match file.folder {
            "glossary" => self.add_glossary(parse(file)?, &file.path)?,
            "table_cards" => {
                let mut table: Table = parse(file)?;
                let id = table.name.clone().unwrap_or(table.model.clone());
                table.origin = Origin { id: id.clone(), file: file.path.clone(), area: table.area.clone() };
                match self.tables.get_mut(&id) {
                    Some(earlier) => earlier.overlay(table),
                    None => drop(self.tables.insert(id, table)),
                }
            }
            "fewshot" => {
                let examples: Vec<Example> = parse(file)?;
                self.examples
                    .extend(examples.into_iter().map(|example| Example { file: file.path.clone(), ..example }));
            }
            "languages" => self.add_to_language(file)?,
            _ if file.path.ends_with("prompts.yaml") => self.prompts = parse::<Prompts>(file)?.with_the_language(),
            _ if file.path.ends_with("providers.yaml") => self.providers.extend(parse::<IndexMap<_, _>>(file)?),
            _ if file.path.ends_with("console.yaml") => self.console.extend(parse::<IndexMap<_, _>>(file)?),
            _ if file.path.ends_with("signals.yaml") => self.signal_words.extend(parse::<IndexMap<_, _>>(file)?),
            _ if file.path.ends_with("thesaurus.yaml") => self.thesaurus.lines.extend(parse::<Vec<_>>(file)?),
            _ if file.path.ends_with("insights.yaml") => self.insights.extend(parse::<IndexMap<_, _>>(file)?),
            _ => {
                let why = "no file of this name belongs in `knowledge`; a language's files go in `languages/CODE`";
                return Err(Fault::at(&file.path, None, why.to_owned()));
            }
        }
        Ok(())
    }

    fn add_to_language(&mut self, file: &SourceFile) -> Result<(), Fault> {
        let folder = Path::new(&file.path).parent().and_then(Path::file_name).and_then(|name| name.to_str());
        let Some(language) = folder.filter(|name| *name != file.folder) else {
            return Err(Fault::at(&file.path, None, "a language's files go in a folder that has its code".to_owned()));
        };
        let pack =
            if language == "en" { &mut self.english } else { self.other_packs.entry(language.to_owned()).or_default() };
        language.clone_into(&mut pack.language);
        pack.overlay(parse::<Pack>(file)?, &file.path);
        Ok(())
    }

    /// A site's language goes on working when a new release brings new messages.
    fn fill_in_messages(&mut self) {
        for pack in self.other_packs.values_mut() {
            for (key, message) in &self.english.messages {
                if !pack.messages.contains_key(key) {
                    pack.messages.insert(key.clone(), message.clone());
                    pack.untranslated.push(key.clone());
                }
            }
        }
    }

    fn add_glossary(&mut self, glossary: GlossaryFile, file: &str) -> Result<(), Fault> {
        let area = glossary.area.as_ref().map(|area| area.id.clone());
        let origin = Origin { id: String::new(), file: file.to_owned(), area };
        merge(&mut self.subjects, glossary.subjects, &origin, |entry| &mut entry.origin);
        merge(&mut self.measures, glossary.measures, &origin, |entry| &mut entry.origin);
        let reports = glossary.reports.into_iter().map(|(id, report)| (id, report.into())).collect();
        merge(&mut self.measures, reports, &origin, |entry| &mut entry.origin);
        merge(&mut self.filters, glossary.filters, &origin, |entry| &mut entry.origin);
        merge(&mut self.fields, glossary.fields, &origin, |entry| &mut entry.origin);
        merge(&mut self.variants, glossary.variants, &origin, |entry| &mut entry.origin);
        merge(&mut self.actions, glossary.actions, &origin, |entry| &mut entry.origin);
        merge(&mut self.approvals, glossary.approvals, &origin, |entry| &mut entry.origin);
        if let Some(area) =
            glossary.area.filter(|area| !(area.label.get("en").is_empty() && self.areas.contains_key(&area.id)))
        {
            self.areas.insert(area.id.clone(), area);
        }
        for (id, more) in glossary.synonyms {
            let Some(words) = self.words_mut(&id) else {
                let known = self
                    .measures
                    .keys()
                    .chain(self.subjects.keys())
                    .chain(self.filters.keys())
                    .chain(self.fields.keys());
                return Err(Fault::within(&Origin { id: id.clone(), ..origin }, Problem::unknown("entry", &id, known)));
            };
            more.into_iter().for_each(|(language, phrases)| words.entry(language).or_default().extend(phrases));
        }
        Ok(())
    }

    fn words_mut(&mut self, id: &str) -> Option<&mut Words> {
        let Self { measures, subjects, filters, fields, .. } = self;
        let of_term = measures.get_mut(id).map(|term| &mut term.words);
        let of_subject = subjects.get_mut(id).map(|subject| &mut subject.words);
        let of_filter = filters.get_mut(id).map(|filter| &mut filter.words);
        of_term.or(of_subject).or(of_filter).or(fields.get_mut(id).map(|field| &mut field.words))
    }

    /// A bare table is a subject with no definition, so that raw reads pass through the same compiler.
    fn add_table_subjects(&mut self) {
        for table in self.tables.values().filter(|table| table.area.is_some() && table.name.is_none()) {
            let defined = self
                .subjects
                .values()
                .find(|s| s.sources.iter().any(|source| source.table == table.model && source.splits.is_empty()));
            let on_card = |field: &String| table.fields.contains_key(field);
            let harmless = |field: &&String| self.fields.get(*field).is_some_and(|card| !card.private);
            let subject = Subject {
                origin: table.origin.clone(),
                label: Text::plain(&table.model),
                means: Text::plain(&table.model),
                sources: vec![Source { table: table.model.clone(), ..Source::default() }],
                key: defined.map(|subject| subject.key.clone()).filter(on_card).unwrap_or_default(),
                date: defined.and_then(|subject| subject.date.clone()).filter(on_card),
                list: table.fields.keys().filter(harmless).take(6).cloned().collect(),
                ..Subject::default()
            };
            self.subjects.insert(table.model.clone(), subject);
        }
    }
}

fn merge<T>(
    into: &mut IndexMap<String, T>,
    entries: IndexMap<String, T>,
    from: &Origin,
    slot: fn(&mut T) -> &mut Origin,
) {
    for (id, mut entry) in entries {
        *slot(&mut entry) = Origin { id: id.clone(), ..from.clone() };
        into.insert(id, entry);
    }
}

fn parse<T: DeserializeOwned>(file: &SourceFile) -> Result<T, Fault> {
    // Words such as "no" and "on" must stay words.
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    serde_saphyr::from_str_with_options(&file.text, options).map_err(|error| {
        let line = error.location().map(|location| location.line() as usize);
        Fault::at(&file.path, line, error.to_string())
    })
}
