//! Right and wrong answers to the choice of *der*, *die* or *das*.

use super::{Answers, Cause, CauseKind, Plausibility, other_meaning};
use crate::determiner::{Determiner, definite};
use crate::gender_rule::GenderRule;
use crate::lexicon::Lexicon;
use crate::noun::Noun;
use crate::{Case, Gender, Number};

pub fn answers(noun: &Noun) -> Answers {
    let article = |gender| definite(Case::Nominative, gender);
    let articles = |genders: &[Gender]| Vec::from_iter(genders.iter().map(|gender| article(*gender).to_owned()));
    let usual = Answers::new(articles(noun.taught_genders(Number::Singular)));
    let mut answers = usual.or_rarely(articles(&noun.genders));
    for gender in [Gender::Masculine, Gender::Feminine, Gender::Neuter] {
        answers.foresee(article(gender), vec![cause(noun, gender)], Plausibility::Typical);
    }
    // *die Löffel* is good German, but a plural.
    if noun.plurals.contains(&noun.lemma) {
        let plural =
            Cause { cases: vec![Case::Nominative], genders: vec![Gender::Plural], ..CauseKind::WrongNumber.of("die") };
        answers.foresee("die", vec![plural], Plausibility::NotOffered);
    }
    for form in ["den", "dem", "des"] {
        answers.foresee(form, vec![CauseKind::NotNominative.of(form)], Plausibility::NotOffered);
    }
    for (_, _, form) in Determiner::Indefinite.cells() {
        answers.foresee(&form, vec![CauseKind::WrongArticleKind.of(&form)], Plausibility::NotOffered);
    }
    answers
}

fn cause(noun: &Noun, given: Gender) -> Cause {
    let article = definite(Case::Nominative, given);
    if let Some(other) = Lexicon::get().homonyms(noun).find(|other| other.genders.contains(&given)) {
        return other_meaning(&format!("{article} {}", noun.lemma), other);
    }
    let cause = match noun.gender_rule {
        GenderRule::Exception(suffix) if suffix.gender == given => CauseKind::MisleadingEnding.of(suffix.letters),
        _ => CauseKind::OtherGender.of(article),
    };
    Cause { genders: vec![given], ..cause }
}
