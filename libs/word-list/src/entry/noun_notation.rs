//! Parses the nouns of a cell: `der Tisch, -e`, `Tisch (m)`, `der/die Lehrer/in`.

use fallweise_analysis::dictionary;
use fallweise_german::spelling::capitalise;

use super::article::articles_in;
use super::noun::{NounEntry, is_plural_only_label};
use super::pieces::{is_word, pieces};

const ARTICLES: [&str; 3] = ["der", "die", "das"];
const FEMININE_ENDINGS: [&str; 6] = ["/in", "/-in", "*in", ":in", "_in", "(in)"];
const PLURAL_MARK_STARTS: [&str; 5] = [" -", " –", " ¨", " ⸚", " \""];
/// In bytes. `Tisch der` has an article, and the heading "Plural Femininum" has none.
const LONGEST_TRAILING_ARTICLE: usize = 7;

pub struct ParsedNouns {
    pub nouns: Vec<NounEntry>,
    /// Whether the cell holds anything else outside brackets.
    pub has_remark: bool,
}

pub fn parse_nouns(text: &str) -> Option<ParsedNouns> {
    let text = without_feminine_ending(text);
    let text = with_joined_articles(&text);
    let text = with_commas(&text);
    let pieces = pieces(&text);
    let mut nouns = vec![parse_headword(pieces.first()?.text)?];
    let mut has_remark = false;
    for piece in &pieces[1..] {
        let noun = nouns.last_mut()?;
        let is_taken = noun.take_article(piece.text) || noun.take_plural(piece.text);
        if is_taken || piece.is_bracketed {
            continue;
        }
        match parse_headword(piece.text) {
            Some(further) if !further.articles.is_empty() => nouns.push(further),
            _ => has_remark = true,
        }
    }
    nouns.retain(is_plausible);
    for noun in &mut nouns {
        noun.lemma = capitalise(&noun.lemma);
        noun.is_plural_only &= noun.spelled_plurals.is_empty();
    }
    Some(ParsedNouns { nouns, has_remark })
}

/// `Tisch`, `der Tisch`, `Tisch m` or `die Eltern Pl.`.
fn parse_headword(text: &str) -> Option<NounEntry> {
    let mut words: Vec<&str> = text.split(' ').collect();
    let is_plural_only = words.len() > 1 && words.pop_if(|last| is_plural_only_label(last)).is_some();
    let (articles, word) = match words[..] {
        [word] if articles_in(word).is_none() => (Vec::new(), word),
        [first, second] => match articles_in(first) {
            Some(articles) => (articles, second),
            None if second.len() <= LONGEST_TRAILING_ARTICLE => (articles_in(second)?, first),
            None => return None,
        },
        _ => return None,
    };
    // Of *Delfin/Delphin* the first spelling is taken, and *Schuh/Schuhe* gives its plural.
    let mut spellings = word.trim_end_matches('.').split('/');
    let lemma = spellings.next().filter(|lemma| is_word(lemma))?.to_owned();
    let mut noun = NounEntry { lemma, articles, is_plural_only, ..NounEntry::default() };
    if let Some(other) = spellings.next() {
        noun.take_plural(other);
    }
    Some(noun)
}

/// A word in lower case is a noun only where the dictionary has it with that gender: not *das reicht*.
fn is_plausible(noun: &NounEntry) -> bool {
    let genders = dictionary::look_up(&noun.lemma).genders();
    noun.lemma.starts_with(char::is_uppercase) || noun.articles.iter().any(|gender| genders.contains(gender))
}

/// `der/die Lehrer/in` becomes `der Lehrer`.
fn without_feminine_ending(text: &str) -> String {
    let is_word_end =
        |ending: &&str| text.split_once(ending).is_some_and(|(_, rest)| !rest.starts_with(char::is_alphabetic));
    match FEMININE_ENDINGS.into_iter().find(is_word_end) {
        Some(ending) => text.replacen(ending, "", 1).replacen("der/die ", "der ", 1),
        None => text.to_owned(),
    }
}

/// `der / die X`, `der (die) X` and `der, die X` all become `der/die X`.
fn with_joined_articles(text: &str) -> String {
    let mut text = text.replace(" / ", "/").replace("/ ", "/").replace(" /", "/");
    for first in ARTICLES {
        for second in ARTICLES {
            for spelling in [format!("{first}, {second} "), format!("{first} ({second}) ")] {
                if let Some(rest) = text.strip_prefix(&spelling) {
                    text = format!("{first}/{second} {rest}");
                }
            }
        }
    }
    text
}

/// Puts a comma before each further article and each plural mark, which lists often leave out: `der Tisch -e`.
fn with_commas(text: &str) -> String {
    let mut text =
        PLURAL_MARK_STARTS.iter().fold(text.to_owned(), |text, mark| text.replace(mark, &format!(",{mark}")));
    for article in ARTICLES {
        let (leading_articles, rest) = text.split_at(leading_articles_length(&text));
        let with_comma = format!(", {article} ");
        let rest = rest.replace(&format!(" {article} "), &with_comma).replace(&format!("/{article} "), &with_comma);
        text = format!("{leading_articles}{rest}");
    }
    text
}

/// The bytes of `der/die` in `der/die Bekannte`.
fn leading_articles_length(text: &str) -> usize {
    match text.split_once(' ') {
        Some((first_word, _)) if articles_in(first_word).is_some() => first_word.len(),
        _ => 0,
    }
}
