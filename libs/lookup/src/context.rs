//! A word's readings, with the one that it has in its sentence first.

use fallweise_analysis::Analyzer;
use fallweise_analysis::tag::Tag;
use fallweise_german::grading::normalise;
use fallweise_german::readings::{self, PartOfSpeech, Reading};

/// `sentence` may be empty.
pub fn readings_in(word: &str, sentence: &str) -> Vec<&'static Reading> {
    let mut found = readings::look_up(word, sentence);
    if found.len() > 1
        && let Some(tag) = tag_of(&normalise(word), &normalise(sentence))
    {
        // Both parts of a separable verb weigh more than a tag.
        found.sort_by_key(|reading| (!reading.is_partial(), !fits(reading.part_of_speech, tag)));
    }
    found
}

fn tag_of(word: &str, sentence: &str) -> Option<Tag> {
    let letters: Vec<char> = sentence.chars().collect();
    let words = Analyzer::get().analyze_with_tags(sentence).words;
    let text_of = |index: usize| {
        let span = words.get(index)?.span;
        Some(String::from_iter(letters.get(span.start as usize..span.end as usize)?))
    };
    let index = (0..words.len()).find(|index| text_of(*index).as_deref() == Some(word))?;
    // *Liebe Samira*, *Liebe Grüße*: a letter's formulas have no verb, which misleads the tagger.
    let has_verb_elsewhere = words.iter().skip(1).any(|other| other.tag == Tag::Finite);
    let precedes_noun = text_of(1).is_some_and(|next| next.starts_with(char::is_uppercase) && next != "Sie");
    let is_set_off = words.iter().take(4).any(|other| other.tag == Tag::Comma);
    let is_adjective = |reading: &Reading| reading.part_of_speech == PartOfSpeech::Adjective;
    let can_be_adjective = readings::of_spelling(&word.to_lowercase()).iter().any(is_adjective);
    let opens_formula = index == 0 && can_be_adjective && precedes_noun && (is_set_off || !has_verb_elsewhere);
    Some(if opens_formula { Tag::Adjective } else { words[index].tag })
}

fn fits(class: PartOfSpeech, tag: Tag) -> bool {
    use PartOfSpeech::*;
    match tag {
        Tag::Noun | Tag::Name => class == Noun,
        Tag::Personal | Tag::Pronoun | Tag::Relative | Tag::Interrogative => class == Pronoun,
        Tag::Determiner | Tag::RelativeDeterminer => class == Article,
        Tag::Adjective => class == Adjective,
        Tag::BareAdjective | Tag::Adverb | Tag::QuestionAdverb => matches!(class, Adjective | Adverb),
        Tag::Number => class == Numeral,
        Tag::Preposition | Tag::Postposition => class == Preposition,
        Tag::Conjunction | Tag::Subjunction | Tag::Comparison => class == Conjunction,
        Tag::Prefix | Tag::Finite | Tag::Infinitive | Tag::Participle => class == Verb,
        Tag::Zu | Tag::Other | Tag::Truncated | Tag::Comma | Tag::Break | Tag::Stop => false,
    }
}
