//! Training sentences: labelled by spaCy's pipelines, or written with their labels in place.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::Context;
use serde::Deserialize;

use crate::hash::is;
use crate::parse::Parse;
use crate::phrases::Phrase;
use crate::roles::{Label, Labels};
use crate::tag::Tag::{self, *};
use crate::tokens::Token;

/// Names of tags or roles, by the offset of their word.
type Codes = HashMap<u32, String>;
/// The labels that one source gives, by the offset of their word.
type Opinion = HashMap<u32, Label>;

/// A line from `label.py`.
#[derive(Deserialize)]
struct Labelled {
    text: String,
    tags: Codes,
    roles: Vec<Codes>,
}

pub struct Example {
    pub text: String,
    /// It comes from `data/written`.
    pub is_written: bool,
    /// The tags that count as right; none where that is not known.
    tags: HashMap<u32, &'static [Tag]>,
    /// The written marks, or one opinion from each pipeline.
    opinions: Vec<Opinion>,
}

const NOMINAL: &[Tag] = &[Noun, Name, Personal, Pronoun, Relative, Interrogative];
const NOT_NOMINAL: &[Tag] =
    &[Determiner, Adjective, BareAdjective, Adverb, Number, Prefix, Infinitive, Participle, Preposition, Other];

pub fn read(labelled: &Path, written: &Path) -> anyhow::Result<Vec<Example>> {
    let mut marks = HashMap::new();
    for file in fs::read_dir(written)? {
        marks.extend(fs::read_to_string(file?.path())?.lines().map(strip_marks));
    }
    let lines = fs::read_to_string(labelled)?;
    let examples: anyhow::Result<Vec<Example>> = lines.lines().map(|line| read_example(line, &marks)).collect();
    examples.context("cannot read the labelled sentences")
}

fn read_example(line: &str, marks_by_text: &HashMap<String, Codes>) -> anyhow::Result<Example> {
    let Labelled { text, tags, roles } = serde_json::from_str(line)?;
    let mut tags: HashMap<_, _> = tags.iter().map(|(start, name)| (*start, tags_named(name))).collect();
    let marks = marks_by_text.get(&text);
    let opinions = match marks {
        Some(marks) => {
            overrule(&mut tags, marks);
            vec![opinion(marks)]
        }
        None => roles.iter().map(opinion).collect(),
    };
    Ok(Example { is_written: marks.is_some(), text, tags, opinions })
}

/// `Gib/V mir/I das Salz/D!` as its text and its codes.
fn strip_marks(line: &str) -> (String, Codes) {
    let mut text = String::new();
    let mut codes = Codes::new();
    for piece in line.split_whitespace() {
        if !text.is_empty() {
            text.push(' ');
        }
        let (word, rest) = piece.split_once('/').unwrap_or((piece, ""));
        let punctuation = rest.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
        let code = &rest[..rest.len() - punctuation.len()];
        if !code.is_empty() {
            let leading_symbols = word.chars().take_while(|letter| !letter.is_alphanumeric()).count();
            let start = text.chars().count() + leading_symbols;
            codes.insert(start as u32, code.to_owned());
        }
        text.push_str(word);
        text.push_str(punctuation);
    }
    (text, codes)
}

/// The written marks say which words are finite verbs and which head a phrase, and spaCy's tags give way to them.
fn overrule(tags: &mut HashMap<u32, &'static [Tag]>, marks: &Codes) {
    for (start, allowed) in tags.iter_mut().filter(|(start, _)| !marks.contains_key(start)) {
        let would_have_a_mark = match *allowed {
            [Finite | Personal | Relative] => true,
            // The first word has its capital in any case, so it may only look like a noun.
            [Noun] => *start == 0,
            _ => false,
        };
        if would_have_a_mark {
            *allowed = NOT_NOMINAL;
        }
    }
    for (start, code) in marks {
        let is_nominal = tags.get(start).is_some_and(|allowed| allowed.iter().any(|tag| NOMINAL.contains(tag)));
        let allowed: &'static [Tag] = match code.as_str() {
            "V" => &[Finite],
            "O" | "X" => continue,
            _ if is_nominal => continue,
            _ => NOMINAL,
        };
        tags.insert(*start, allowed);
    }
}

fn opinion(codes: &Codes) -> Opinion {
    codes.iter().filter_map(|(start, code)| Some((*start, label_coded(code)?))).collect()
}

fn label_coded(code: &str) -> Option<Label> {
    match code {
        "X" => Some(Label::None),
        "S" => Some(Label::Subject),
        "D" => Some(Label::Direct),
        "I" => Some(Label::Indirect),
        "G" => Some(Label::Genitive),
        "P" => Some(Label::Predicative),
        "O" => Some(Label::Possessor),
        "PA" => Some(Label::PrepositionAccusative),
        "PD" => Some(Label::PrepositionDative),
        "PG" => Some(Label::PrepositionGenitive),
        _ => None,
    }
}

/// From the Stuttgart-Tübingen tag set.
fn tags_named(name: &str) -> &'static [Tag] {
    match name {
        "NN" => &[Noun],
        "NE" | "NNE" => &[Name],
        "PPER" | "PRF" => &[Personal],
        "PDS" | "PIS" | "PPOSS" => &[Pronoun],
        "PRELS" => &[Relative],
        "PWS" => &[Interrogative],
        "ART" | "PDAT" | "PIAT" | "PIDAT" | "PPOSAT" | "PWAT" => &[Determiner],
        "PRELAT" => &[RelativeDeterminer],
        "ADJA" => &[Adjective],
        "ADJD" => &[BareAdjective],
        "ADV" | "PROAV" | "PTKNEG" | "PTKA" | "PTKANT" | "ITJ" | "APZR" => &[Adverb],
        "PWAV" => &[QuestionAdverb],
        "CARD" => &[Number],
        "APPR" | "APPRART" => &[Preposition],
        "APPO" => &[Postposition],
        "KON" => &[Conjunction],
        "KOUS" | "KOUI" => &[Subjunction],
        "KOKOM" => &[Comparison],
        "PTKZU" => &[Zu],
        "PTKVZ" => &[Prefix],
        "VVFIN" | "VAFIN" | "VMFIN" | "VVIMP" | "VAIMP" => &[Finite],
        "VVINF" | "VAINF" | "VMINF" | "VVIZU" => &[Infinitive],
        "VVPP" | "VAPP" | "VMPP" => &[Participle],
        "FM" | "XY" => &[Other],
        _ => &[],
    }
}

impl Example {
    pub fn tags(&self, token: &Token) -> &'static [Tag] {
        match self.tags.get(&token.span.start).copied().unwrap_or_default() {
            // The tag set calls *als* a preposition in *als Lehrer*, but it gives no case.
            [Preposition] if is!(token.word, "als" | "wie") => &[Comparison],
            tags => tags,
        }
    }

    /// For each phrase, the labels that count as right: those that any opinion gives it.
    pub fn labels(&self, parse: &Parse) -> Vec<Labels> {
        let mut right = vec![Labels::empty(); parse.phrases.len()];
        for opinion in &self.opinions {
            let mut labels: Vec<Label> = parse.phrases.iter().map(|phrase| label_of(phrase, parse, opinion)).collect();
            if !self.is_written {
                move_roles_to_start_of_names(parse, &mut labels);
            }
            for (set, label) in right.iter_mut().zip(labels) {
                set.insert(Labels::of(label));
            }
        }
        if !self.is_written {
            allow_overlooked_subjects(parse, &mut right);
        }
        right
    }
}

fn label_of(phrase: &Phrase, parse: &Parse, opinion: &Opinion) -> Label {
    let label_at = |index: usize| opinion.get(&parse.tokens[index].span.start).copied();
    // In *zwei Millionen Euro*, spaCy's head is our number.
    label_at(phrase.head).or_else(|| label_at(phrase.number?)).unwrap_or_default()
}

/// spaCy gives the role of *Anna Weber* to its last word, and we give it to the first.
fn move_roles_to_start_of_names(parse: &Parse, labels: &mut [Label]) {
    for index in (1..labels.len()).rev() {
        let first = parse.phrases[index - 1].head;
        let second = parse.phrases[index].head;
        let is_one_name = second == first + 1 && parse.tokens[first].tag.is_noun() && parse.tokens[second].tag == Name;
        if is_one_name && labels[index - 1] == Label::None {
            labels.swap(index - 1, index);
        }
    }
}

/// spaCy gives no role to the *es* of *es regnet*, and takes nearly every *ihr* for a dative.
fn allow_overlooked_subjects(parse: &Parse, right: &mut [Labels]) {
    for (index, labels) in right.iter_mut().enumerate() {
        let word = parse.head_of(index).word;
        let is_es_without_role = is!(word, "es") && labels.has(Label::None);
        if is_es_without_role || is!(word, "ihr") {
            labels.insert(Labels::SUBJECT);
        }
    }
}
