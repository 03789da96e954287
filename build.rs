//! `migrate!` does not tell cargo about the files it embeds.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
