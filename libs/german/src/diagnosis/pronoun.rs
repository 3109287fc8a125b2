//! Right and wrong forms of personal, reflexive, possessive and relative pronouns.

use std::collections::BTreeSet;

use super::phrase::Phrase;
use super::{Answers, Cause, CauseKind, Plausibility};
use crate::determiner::{self, Determiner};
use crate::pronoun::{self, PERSONAL, Personal};
use crate::{Case, Gender, Person};

/// `for_noun`: it stands for a noun in the sentence, whose gender decides.
pub fn personal(wanted: &Personal, case: Case, for_noun: bool) -> Answers {
    let mut answers = Answers::new([wanted.in_case(case).to_owned()]);
    for form in wanted.forms {
        let cause = Cause { cases: cases_with_form(wanted, form), ..CauseKind::PronounOfOtherCase.of(form) };
        answers.foresee(form, vec![cause], Plausibility::Typical);
    }
    for other in &PERSONAL {
        let form = other.in_case(case);
        if for_noun && other.gender.is_some() {
            let cause = Cause { genders: genders_with_form(case, form), ..CauseKind::PronounOfOtherGender.of(form) };
            // *es* can stand for a whole statement, so it is seldom plainly wrong.
            let plausibility = if form == "es" { Plausibility::NotOffered } else { Plausibility::Typical };
            answers.foresee(form, vec![cause], plausibility);
        } else {
            let are_both_third_person =
                wanted.is_third_person() && other.is_third_person() && other.nominative() != "Sie";
            let plausibility =
                if are_both_third_person && !for_noun { Plausibility::Possible } else { Plausibility::NotOffered };
            answers.foresee(form, vec![CauseKind::PronounOfOtherPerson.of(form)], plausibility);
        }
    }
    let possessive = wanted.possessive;
    if !wanted.forms.contains(&possessive) {
        answers.foresee(possessive, vec![CauseKind::PossessiveForPersonal.of(possessive)], Plausibility::Possible);
    }
    answers
}

/// *uns* is the accusative and the dative of *wir*.
fn cases_with_form(personal: &Personal, form: &str) -> Vec<Case> {
    let listed = Case::all().zip(personal.forms);
    listed.filter(|(_, listed_form)| *listed_form == form).map(|(case, _)| case).collect()
}

/// In the dative, *ihm* is masculine and neuter.
fn genders_with_form(case: Case, form: &str) -> Vec<Gender> {
    let with_form = PERSONAL.iter().filter(|personal| personal.in_case(case) == form);
    with_form.filter_map(|personal| personal.gender).collect()
}

/// The pronoun that points back to `subject`, in the accusative or the dative.
pub fn reflexive(subject: &Personal, case: Case) -> Answers {
    let mut answers = Answers::new([pronoun::reflexive(subject.person, case).to_owned()]);
    let other_case = if case == Case::Dative { Case::Accusative } else { Case::Dative };
    let in_other_case = pronoun::reflexive(subject.person, other_case);
    let wrong_case = Cause { cases: vec![other_case], ..CauseKind::PronounOfOtherCase.of(in_other_case) };
    answers.foresee(in_other_case, vec![wrong_case], Plausibility::Typical);

    // *Er wäscht ihn* is good German about someone else, so it is not offered.
    for form in [subject.in_case(case), subject.in_case(other_case)] {
        if subject.is_third_person() {
            answers.foresee(form, vec![CauseKind::PersonalForReflexive.of(form)], Plausibility::NotOffered);
        }
    }
    for form in ["mich", "mir", "dich", "dir", "sich", "uns", "euch"] {
        let has_form =
            |person: &Person| [case, other_case].iter().any(|case| pronoun::reflexive(*person, *case) == form);
        let persons: Vec<Person> = Person::all().filter(has_form).collect();
        if !persons.contains(&subject.person) {
            let cause = Cause { persons, ..CauseKind::ReflexiveOfOtherPerson.of(form) };
            answers.foresee(form, vec![cause], Plausibility::Possible);
        }
    }
    answers
}

/// A possessive declines like *kein*.
pub fn possessive(owner: &str, phrase: Phrase) -> Answers {
    let like_kein = Phrase { determiner: Determiner::Kein, ..phrase }.article_answers();
    let right_endings: Vec<&str> = like_kein.accepted.iter().filter_map(|form| form.strip_prefix("kein")).collect();
    let usual_forms = like_kein.usual();
    let usual_endings = usual_forms.iter().filter_map(|form| form.strip_prefix("kein"));
    let usual = Answers::new(usual_endings.map(|ending| pronoun::possessive_form(owner, ending)));
    let mut answers = usual.or_rarely(right_endings.iter().flat_map(|ending| pronoun::possessive_forms(owner, ending)));
    for mistake in &like_kein.mistakes {
        let Some(ending) = mistake.form.strip_prefix("kein") else { continue };
        let form = pronoun::possessive_form(owner, ending);
        let causes = mistake.causes.iter().map(|cause| Cause { form: form.clone(), ..cause.clone() });
        answers.foresee(&form, causes.collect(), mistake.plausibility);
    }
    for other in &PERSONAL {
        for ending in &right_endings {
            let form = pronoun::possessive_form(other.possessive, ending);
            answers.foresee(&form, vec![CauseKind::OtherOwner.of(&form)], Plausibility::NotOffered);
        }
    }
    answers
}

/// A relative pronoun in `case`, after a noun that stands in `antecedent`.
pub fn relative(case: Case, gender: Gender, antecedent: Case) -> Answers {
    let welcher = (case != Case::Genitive).then(|| format!("welch{}", determiner::dieser_ending(case, gender)));
    let mut answers = Answers::new([pronoun::relative(case, gender).to_owned()].into_iter().chain(welcher));
    let article = determiner::definite(case, gender);
    answers.foresee(article, vec![CauseKind::ArticleForRelative.of(article)], Plausibility::Typical);
    let copied = pronoun::relative(antecedent, gender);
    answers.foresee(copied, vec![CauseKind::CaseOfAntecedent.of(copied)], Plausibility::Typical);

    let forms: BTreeSet<_> = determiner::cells().map(|(case, gender)| pronoun::relative(case, gender)).collect();
    for form in forms.into_iter().filter(|form| *form != article) {
        let cause = relative_cause(form, case, gender);
        let plausibility =
            if cause.kind == CauseKind::WrongCaseAndGender { Plausibility::NotOffered } else { Plausibility::Typical };
        answers.foresee(form, vec![cause], plausibility);
    }
    answers
}

/// What the relative pronoun would be right for: another case, another gender, or only both together.
fn relative_cause(form: &str, case: Case, gender: Gender) -> Cause {
    let cases: Vec<Case> = Case::all().filter(|other| pronoun::relative(*other, gender) == form).collect();
    let genders: Vec<Gender> = Gender::all().filter(|other| pronoun::relative(case, *other) == form).collect();
    if !cases.is_empty() {
        Cause { cases, genders: vec![gender], ..CauseKind::WrongCase.of(form) }
    } else if !genders.is_empty() {
        Cause { genders, ..CauseKind::PronounOfOtherGender.of(form) }
    } else {
        Cause { genders: vec![gender], ..CauseKind::WrongCaseAndGender.of(form) }
    }
}
