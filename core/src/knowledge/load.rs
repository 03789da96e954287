//! Turns YAML files into [`Knowledge`]. Later files replace earlier entries of the same name.

use std::borrow::Cow;
use std::fmt;

use include_dir::{Dir, include_dir};
use indexmap::IndexMap;
use serde::de::DeserializeOwned;

use super::glossary::GlossaryFile;
use super::{Example, Knowledge, Origin, Pack, Source, Subject, Table, Text, check};
use crate::language::Lexicon;

static FOLDERS: [(&str, Dir); 4] = [
    ("glossary", include_dir!("$CARGO_MANIFEST_DIR/../glossary")),
    ("table_cards", include_dir!("$CARGO_MANIFEST_DIR/../table_cards")),
    ("fewshot", include_dir!("$CARGO_MANIFEST_DIR/../fewshot")),
    ("knowledge", include_dir!("$CARGO_MANIFEST_DIR/../knowledge")),
];

/// One YAML file. The folder that holds it says what it is.
#[derive(Debug, Clone)]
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

/// The files compiled into the binary.
pub fn built_in() -> Vec<SourceFile> {
    let files = FOLDERS.iter().flat_map(|(folder, dir)| dir.files().map(move |file| (*folder, file)));
    files
        .filter(|(_, file)| file.path().extension().is_some_and(|extension| extension == "yaml"))
        .map(|(folder, file)| SourceFile {
            folder,
            path: format!("{folder}/{}", file.path().display()),
            text: String::from_utf8_lossy(file.contents()),
        })
        .collect()
}

#[derive(Debug)]
pub struct Fault {
    pub file: String,
    pub message: String,
}

/// Every fault found in one load.
#[derive(Debug, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(|fault| format!("{}: {}", fault.file, fault.message)).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl Knowledge {
    pub fn load(files: &[SourceFile]) -> Result<Self, Faults> {
        let mut knowledge = Self::default();
        let unreadable =
            |file: &SourceFile| Some(Fault { file: file.path.clone(), message: knowledge.add(file).err()? });
        let mut faults: Vec<_> = files.iter().filter_map(unreadable).collect();
        // A file that did not parse would make every mention of its entries a fault too.
        if faults.is_empty() {
            knowledge.add_table_subjects();
            faults = check::all(&knowledge);
        }
        if !faults.is_empty() {
            return Err(Faults(faults));
        }
        knowledge.lexicon = Lexicon::build(&knowledge);
        Ok(knowledge)
    }

    fn add(&mut self, file: &SourceFile) -> Result<(), String> {
        match file.folder {
            "glossary" => self.add_glossary(parse(file)?, &file.path),
            "table_cards" => {
                let mut table: Table = parse(file)?;
                table.origin = Origin { id: table.model.clone(), file: file.path.clone(), area: table.area.clone() };
                self.tables.insert(table.model.clone(), table);
            }
            "fewshot" => {
                let examples: Vec<Example> = parse(file)?;
                self.examples
                    .extend(examples.into_iter().map(|example| Example { file: file.path.clone(), ..example }));
            }
            _ if file.path.ends_with("prompts.yaml") => self.prompts = parse(file)?,
            _ => match parse::<Pack>(file)? {
                pack if pack.language == "en" => self.english = pack,
                pack => drop(self.other_packs.insert(pack.language.clone(), pack)),
            },
        }
        Ok(())
    }

    fn add_glossary(&mut self, glossary: GlossaryFile, file: &str) {
        let area = glossary.area.as_ref().map(|area| area.id.clone());
        let origin = Origin { id: String::new(), file: file.to_owned(), area };
        merge(&mut self.subjects, glossary.subjects, &origin, |entry| &mut entry.origin);
        merge(&mut self.terms, glossary.measures, &origin, |entry| &mut entry.origin);
        merge(&mut self.filters, glossary.filters, &origin, |entry| &mut entry.origin);
        merge(&mut self.fields, glossary.fields, &origin, |entry| &mut entry.origin);
        merge(&mut self.variants, glossary.variants, &origin, |entry| &mut entry.origin);
        merge(&mut self.actions, glossary.actions, &origin, |entry| &mut entry.origin);
        self.areas.extend(glossary.area.map(|area| (area.id.clone(), area)));
    }

    /// A bare table is a subject with no definition, so that raw reads pass through the same compiler.
    fn add_table_subjects(&mut self) {
        for table in self.tables.values().filter(|table| table.area.is_some()) {
            let defined = self.subjects.values().find(|s| s.sources.iter().any(|source| source.table == table.model));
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

fn parse<T: DeserializeOwned>(file: &SourceFile) -> Result<T, String> {
    // Words such as "no" and "on" must stay words.
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    serde_saphyr::from_str_with_options(&file.text, options).map_err(|error| error.to_string())
}
