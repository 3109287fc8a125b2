//! Removes the markup of Anki and Markdown from a cell.

use super::table::first_characters;
use crate::entry::{self, Evidence};

/// Far more than is kept of a cell, because markup may take up most of it.
const MAX_CHARACTERS_WITH_MARKUP: usize = 2_000;
const LINE_BREAKS: [&str; 5] = ["<br>", "<br/>", "<br />", "<div>", "<li>"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FieldFormat {
    #[default]
    MaybeHtml,
    /// The file says `#html:false`.
    PlainText,
}

pub fn strip(cell: &str, field_format: FieldFormat) -> String {
    let shortened = first_characters(cell, MAX_CHARACTERS_WITH_MARKUP);
    let mut text = without_spans(shortened, "[sound:", "]");
    if field_format == FieldFormat::MaybeHtml {
        let with_breaks = LINE_BREAKS.iter().fold(text, |text, tag| text.replace(tag, "\n"));
        let without_tags = without_spans(&with_breaks, "<", ">");
        text = html_escape::decode_html_entities(&without_tags).into_owned();
    }
    let text = without_cloze(text.trim()).replace("**", "").replace("__", "").replace('`', "");
    let emphasised = ['*', '_'].into_iter().find_map(|mark| text.strip_prefix(mark)?.strip_suffix(mark));
    emphasised.unwrap_or(&text).to_owned()
}

/// A text, cut at an opening mark and at the closing mark that follows it.
struct Span<'a> {
    before: &'a str,
    inside: &'a str,
    after: &'a str,
}

fn first_span<'a>(text: &'a str, open: &str, close: &str) -> Option<Span<'a>> {
    let (before, rest) = text.split_once(open)?;
    let (inside, after) = rest.split_once(close)?;
    Some(Span { before, inside, after })
}

fn without_spans(text: &str, open: &str, close: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(span) = first_span(rest, open, close) {
        plain += span.before;
        rest = span.after;
    }
    plain + rest
}

/// `{{c1::Zaun::fence}}` by itself, or with an article, is an entry with its meaning. Otherwise only the answer stays.
fn without_cloze(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(Span { before, inside, after }) = first_span(rest, "{{c", "}}") {
        let mut parts = inside.split("::").skip(1);
        let answer = parts.next().unwrap_or_default();
        let ends_entry = after.is_empty() && before.split_whitespace().count() <= 1;
        match parts.next() {
            Some(hint) if ends_entry => return format!("{plain}{before}{answer} = {hint}"),
            Some(hint) if entry::evidence(answer) == Evidence::Sure => return format!("{answer} = {hint}"),
            _ => plain = format!("{plain}{before}{answer}"),
        }
        rest = after;
    }
    plain + rest
}
