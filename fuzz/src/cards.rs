//! Any file in a site's folder loads, or is refused with its faults. The first byte picks the folder.
#![no_main]

use gerbang_core::knowledge::{Knowledge, SourceFile, built_in};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((pick, text)) = bytes.split_first() else { return };
    let Some(folder) = SourceFile::folders().nth(usize::from(*pick) % SourceFile::folders().count()) else { return };
    let file =
        SourceFile { folder, path: "en/site.yaml".to_owned(), text: String::from_utf8_lossy(text).into_owned().into() };
    // Loading the built-in cards too is a hundred times slower, so only a file that parses gets that.
    let alone = Knowledge::load(std::slice::from_ref(&file)).err().map(|faults| faults.to_string());
    if alone.is_none_or(|faults| faults.contains("a language needs")) {
        drop(Knowledge::load(&[built_in(), vec![file]].concat()).map_err(|faults| faults.to_string()));
    }
});
