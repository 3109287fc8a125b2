//! A dictated sentence. Slips are explained and reviewed even where the sentence passes.

use fallweise_german::dictation::{self, Difference, Piece};

use super::graded::Graded;
use crate::key::{DictatedPart, DictatedPhrase, DictationKey, ForeseenMistake};
use crate::verdict::{Assessment, ComparedWords, Comparison, Detail};

pub fn grade(key: &DictationKey, given: String) -> Graded<'static> {
    let comparison = dictation::compare(&key.sentence, &given);
    let slips: Vec<&Piece> = comparison.pieces.iter().filter(|piece| is_slip(piece)).collect();
    let mut assessment = Assessment { given, ..Assessment::default() };
    for part in &key.parts {
        match part {
            DictatedPart::Word { index, meaning } if is_misheard(*index, &slips) => {
                assessment.missed.push(meaning.clone());
            }
            DictatedPart::Word { .. } => {}
            DictatedPart::Phrase(phrase) => explain_case(phrase, &slips, &mut assessment),
        }
    }
    assessment.missed.sort();
    assessment.missed.dedup();

    let passes = comparison.passes();
    let score = comparison.score();
    let pieces = comparison.pieces.into_iter().map(compared_words).collect();
    assessment.detail = Some(Detail::Comparison(Comparison { pieces, score }));
    if passes { Graded::right(assessment) } else { Graded::Wrong(assessment) }
}

/// A capital costs nothing, and an extra word belongs to no dictated one.
fn is_slip(piece: &Piece) -> bool {
    !matches!(piece.difference, Difference::None | Difference::Capital | Difference::Extra)
}

/// A wrong ending shows that the word itself was understood.
fn is_misheard(word: usize, slips: &[&Piece]) -> bool {
    slips.iter().any(|slip| slip.word == word && slip.difference != Difference::Ending)
}

/// Explains a wrong article or ending in the phrase, if there is one.
fn explain_case(phrase: &DictatedPhrase, slips: &[&Piece], assessment: &mut Assessment) {
    let in_article = slips.iter().find(|slip| slip.word == phrase.words.start);
    let wrong_article = in_article.and_then(|slip| ForeseenMistake::find(&phrase.mistakes, &slip.typed));
    let has_wrong_ending =
        slips.iter().any(|slip| phrase.words.contains(&slip.word) && slip.difference == Difference::Ending);
    if wrong_article.is_none() && !has_wrong_ending {
        return;
    }
    let causes = wrong_article.map_or(&[][..], |mistake| &mistake.causes);
    assessment.causes.extend_from_slice(causes);
    assessment.reasons.push(phrase.reason.clone());
    assessment.missed.extend(phrase.items.blamed_for(causes));
}

fn compared_words(piece: Piece) -> ComparedWords {
    let Piece { difference, expected, typed, comma_expected, comma_typed, .. } = piece;
    ComparedWords { difference, expected, typed, comma_expected, comma_typed }
}
