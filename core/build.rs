//! `include_dir!` does not tell cargo about the files it embeds.

fn main() {
    for folder in ["glossary", "table_cards", "fewshot", "languages", "knowledge"] {
        println!("cargo::rerun-if-changed=data/{folder}");
    }
}
