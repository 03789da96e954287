//! The text of each kind of file, as headed sections. Each error is a reason that an administrator can act on.

use std::io::{Cursor, Read};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gerbang_core::documents::{Outline, Section};
use quick_xml::events::Event;

use super::pairs;

/// What a DOCX may unpack to.
const MAX_XML_BYTES: u64 = 100_000_000;
/// Office keeps a document with a password in this container, as it did all documents before 2007.
const OFFICE_CONTAINER: [u8; 4] = [0xD0, 0xCF, 0x11, 0xE0];
/// A longer line was ended by the page's width.
const FULL_LINE_CHARS: usize = 70;
const UNWRAPPED: usize = 100_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Format {
    Pdf,
    Docx,
    Markdown,
    Html,
    Text,
    Csv,
    Xlsx,
}

impl Format {
    pub const NAMED: &str = ".pdf, .docx, .md, .html, .txt, .csv or .xlsx";

    pub fn of(name: &str) -> Option<Self> {
        Some(match name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "pdf" => Self::Pdf,
            "docx" => Self::Docx,
            "md" | "markdown" => Self::Markdown,
            "html" | "htm" => Self::Html,
            "txt" | "text" => Self::Text,
            "csv" | "tsv" => Self::Csv,
            "xlsx" => Self::Xlsx,
            _ => return None,
        })
    }

    pub fn sections(self, file: &[u8]) -> Result<Vec<Section>> {
        ensure!(
            !file.starts_with(&OFFICE_CONTAINER),
            "it is encrypted, or in Office's old format; save it anew without a password"
        );
        let mut outline = Outline::default();
        match self {
            Self::Csv => return pairs::from_csv(&text(file)?),
            Self::Xlsx => return pairs::from_xlsx(file),
            Self::Pdf => pdf(file, &mut outline)?,
            Self::Docx => outline.add(None, &docx(file).context("it is damaged, or no DOCX file")?),
            Self::Markdown => outline.add(None, &text(file)?.replace("**", "")),
            Self::Text => outline.add(None, &text(file)?),
            Self::Html => {
                let plain = html2text::config::plain_no_decorate().link_footnotes(false).allow_width_overflow();
                outline.add(None, &plain.string_from_read(text(file)?.as_bytes(), UNWRAPPED)?.replace('│', "|"));
            }
        }
        Ok(outline.sections())
    }
}

fn text(file: &[u8]) -> Result<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(file);
    ensure!(!is_malformed && !text.contains('\0'), "it is not text in UTF-8; save it as UTF-8");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn pdf(file: &[u8], outline: &mut Outline) -> Result<()> {
    let mut document = pdf_extract::Document::load_mem(file).map_err(|_| anyhow!("it is damaged, or no PDF file"))?;
    if document.is_encrypted() && document.decrypt("").is_err() {
        bail!("it is encrypted; save it without a password");
    }
    let (pages, mut has_text) = (document.get_pages(), false);
    ensure!(!pages.is_empty(), "it is damaged or encrypted: no page can be read");
    for page in pages.into_keys() {
        let mut text = String::new();
        pdf_extract::output_doc_page(&document, &mut pdf_extract::PlainTextOutput::new(&mut text), page)
            .map_err(|_| anyhow!("page {page} is damaged"))?;
        has_text |= text.contains(char::is_alphanumeric);
        outline.add(Some(page), &unwrapped(&text));
    }
    ensure!(has_text, "it holds no text, so it is probably a scan; run OCR on it first");
    Ok(())
}

/// A page's lines end where its width does, and with wide spacing each looks like a paragraph.
fn unwrapped(page: &str) -> String {
    let (mut text, mut before, mut is_after_a_gap) = (String::new(), "", false);
    for line in page.lines().map(str::trim) {
        if !line.is_empty() {
            let goes_on = !before.ends_with(['.', ':', '!', '?'])
                && (before.chars().count() > FULL_LINE_CHARS || line.starts_with(char::is_lowercase));
            text.extend([if is_after_a_gap && !goes_on { "\n\n" } else { " " }, line]);
            before = line;
        }
        is_after_a_gap = line.is_empty();
    }
    text
}

/// Its paragraphs, with headings marked and each table row on a line. Deleted text and field codes are left out.
fn docx(file: &[u8]) -> Result<String> {
    let mut xml = String::new();
    zip::ZipArchive::new(Cursor::new(file))?
        .by_name("word/document.xml")?
        .take(MAX_XML_BYTES)
        .read_to_string(&mut xml)?;
    ensure!((xml.len() as u64) < MAX_XML_BYTES, "it unpacks to more than {MAX_XML_BYTES} bytes");
    let (mut reader, mut text, mut tables) = (quick_xml::Reader::from_str(&xml), String::new(), 0_usize);
    let name = |tag: quick_xml::name::QName| AsRef::<[u8]>::as_ref(&tag.local_name().into_inner()).to_vec();
    loop {
        match reader.read_event()? {
            Event::Start(tag) => match &name(tag.name())[..] {
                b"t" => text.push_str(&quick_xml::escape::unescape(&reader.read_text(tag.name())?)?),
                b"tbl" => tables += 1,
                // The same content again, for older programs.
                b"Fallback" => _ = reader.read_to_end(tag.name())?,
                _ => {}
            },
            Event::Empty(tag) => match &name(tag.name())[..] {
                b"pStyle"
                    if tables == 0
                        && ["Heading", "Title", "Judul"].iter().any(|style| format!("{tag:?}").contains(style)) =>
                {
                    text.push_str("# ")
                }
                b"numId" if !text.ends_with("# ") => text.push_str("- "),
                b"tab" | b"br" => text.push(' '),
                b"noBreakHyphen" => text.push('-'),
                _ => {}
            },
            Event::End(tag) => match &name(tag.name())[..] {
                b"p" => text.push_str(if tables == 0 { "\n\n" } else { " " }),
                b"tc" => text.push_str("| "),
                b"tr" => text.push('\n'),
                b"tbl" => {
                    tables = tables.saturating_sub(1);
                    text.push('\n');
                }
                _ => {}
            },
            Event::Eof => return Ok(text),
            _ => {}
        }
    }
}
