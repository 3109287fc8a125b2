//! What a written noun phrase can be, according to the lexicon.

use fallweise_german::adjective;
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::readings::{Form, PartOfSpeech, look_up};

/// Everything that an article, known adjectives and a known noun can be together.
pub fn readings_of(article: &str, after_article: &str) -> Vec<Phrase<'static>> {
    let mut adjectives: Vec<&str> = after_article.split(' ').collect();
    let written_noun = adjectives.pop().unwrap_or_default();
    let mut phrases = Vec::new();
    for reading in look_up(written_noun, after_article) {
        if reading.part_of_speech != PartOfSpeech::Noun {
            continue;
        }
        let Some(noun) = reading.id.as_ref().and_then(|id| Lexicon::get().nouns.get(id)) else { continue };
        for form in &reading.forms {
            let Form::Declined(case, Some(gender)) = *form else { continue };
            for determiner in [Determiner::Definite, Determiner::Indefinite] {
                let phrase = Phrase { determiner, noun, case, number: gender.number() };
                let ending = adjective::ending(Some(determiner), case, gender);
                let takes_determiner = determiner == Determiner::Definite || !noun.mass;
                let has_article = takes_determiner && phrase.articles() == [article];
                if has_article && adjectives.iter().all(|word| is_adjective_ending_in(word, ending)) {
                    phrases.push(phrase);
                }
            }
        }
    }
    phrases
}

fn is_adjective_ending_in(word: &str, ending: &str) -> bool {
    word.ends_with(ending) && look_up(word, "").iter().any(|reading| reading.part_of_speech == PartOfSpeech::Adjective)
}
