//! *nicht* or *kein*, the endings of *kein*, and the place of *nicht*.

use std::collections::BTreeSet;

use anyhow::{bail, ensure};
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Plausibility};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::spelling::capitalise;
use fallweise_german::wording::phrase;
use fallweise_german::{Case, Number};
use serde::Deserialize;

use super::draft::{AnswerFormat, Draft};
use super::frame::Template;
use super::noun_slot::{NounFrame, NounSlot};
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};

/// Marks a place where *nicht* must not stand.
const WRONG: &str = "{wrong}";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NichtFrame {
    negates: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlaceFrame {
    place: String,
}

pub fn kein_recipes(frame: &NounFrame, template: &Template) -> anyhow::Result<Vec<Recipe>> {
    let recipe = |slot: NounSlot| Recipe {
        rule: Some(RuleFamily::Negation.rule(format!("kein/{}", slot.phrase.case))),
        ..slot.recipe(template, kein)
    };
    Ok(frame.slots(template, &[Determiner::Kein])?.into_iter().map(recipe).collect())
}

impl NichtFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        let reason = match self.negates.as_str() {
            "verb" => ReasonKind::NichtForVerb,
            "adjective" => ReasonKind::NichtForAdjective,
            "adverb" => ReasonKind::NichtForAdverb,
            "definite" => ReasonKind::NichtForDefiniteNoun,
            "name" => ReasonKind::NichtForName,
            "phrase" => ReasonKind::NichtForPhrase,
            other => bail!("unknown value {other}"),
        };
        let rule = RuleFamily::Negation.rule(format!("nicht/{}", self.negates));
        Ok(vec![template.recipe("", rule, move |template| nicht(template, reason))])
    }
}

impl PlaceFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        ensure!(template.de.contains(WRONG), "the German needs {WRONG}");
        let reason = match self.place.as_str() {
            "end" => ReasonKind::NichtAtEnd,
            "before-rest" => ReasonKind::NichtBeforeRest,
            "before-predicate" => ReasonKind::NichtBeforePredicate,
            "before-phrase" => ReasonKind::NichtBeforePhrase,
            other => bail!("unknown place {other}"),
        };
        let rule = RuleFamily::Negation.rule(format!("place/{}", self.place));
        Ok(vec![template.recipe("", rule, move |template| place_of_nicht(template, reason))])
    }
}

fn kein(slot: &NounSlot, template: &Template) -> Draft {
    let mut answers = slot.phrase.article_answers();
    // *nicht* is always among the options, or its absence would give *kein* away.
    for mistake in &mut answers.mistakes {
        let is_of_later_case =
            slot.phrase.case <= Case::Accusative && ["keinem", "keiner", "keines"].contains(&mistake.form.as_str());
        let at_most = if is_of_later_case { Plausibility::NotOffered } else { Plausibility::Possible };
        mistake.plausibility = mistake.plausibility.min(at_most);
    }
    let bare_noun = || vec![CauseKind::NichtBeforeBareNoun.of("nicht")];
    answers.foresee("nicht", bare_noun(), Plausibility::Typical);
    let with_ein = Phrase { determiner: Determiner::Indefinite, ..slot.phrase };
    for article in with_ein.articles() {
        answers.foresee(&format!("nicht {article}"), bare_noun(), Plausibility::NotOffered);
    }
    foresee_nein(&mut answers);

    let mut draft = slot.draft(template, phrase("task_negation"), answers);
    if hides_number(slot.phrase) || slot.phrase.noun.sense.is_some() {
        draft.cues = slot.cues();
    }
    draft.hints.insert(0, because(ReasonKind::HintWhatIsNegated));
    draft.reasons.insert(0, because(ReasonKind::KeinForBareNoun));
    draft
}

/// Whether the noun looks the same in both numbers: *kein Lehrer*, *keine Lehrer*.
fn hides_number(asked: Phrase) -> bool {
    let shown = &asked.noun_forms()[0];
    Number::all().all(|number| asked.noun.forms(asked.case, number).contains(shown))
}

fn nicht(template: &Template, reason: ReasonKind) -> Draft {
    let mut answers = Answers::new(["nicht".to_owned()]);
    let forms_of_kein: BTreeSet<String> = Determiner::Kein.cells().map(|(_, _, form)| form).collect();
    for form in forms_of_kein {
        // Where no noun follows, learners try only the two forms that they know best.
        let is_tried = matches!(form.as_str(), "kein" | "keine");
        let plausibility = if is_tried { Plausibility::Possible } else { Plausibility::NotOffered };
        answers.foresee(&form, vec![CauseKind::KeinWithoutBareNoun.of(&form)], plausibility);
    }
    foresee_nein(&mut answers);
    Draft {
        translation: template.en.clone(),
        hints: vec![because(ReasonKind::HintWhatIsNegated)],
        reasons: vec![because(reason)],
        ..Draft::new(phrase("task_negation"), Sentence::new(&template.de, &["nicht"]), answers)
    }
}

fn foresee_nein(answers: &mut Answers) {
    answers.foresee("nein", vec![CauseKind::NeinInSentence.of("nein")], Plausibility::NotOffered);
}

fn place_of_nicht(template: &Template, reason: ReasonKind) -> Draft {
    let (before, after) = template.de.split_once(GAP).unwrap_or_default();
    let mut answers = Answers::new([with_nicht(before, after)]);
    for (at, _) in template.de.match_indices(WRONG) {
        let before = &template.de[..at];
        let after = &template.de[at + WRONG.len()..];
        let cause = cause_of_misplacing(before, after);
        answers.foresee(&with_nicht(before, after), vec![cause], Plausibility::Typical);
    }
    let sentence = Sentence::new(&template.de.replace(&format!(" {WRONG}"), ""), &["nicht"]);
    Draft {
        format: AnswerFormat::ChoiceOfSentence(capitalise(&without_markers(&template.de))),
        translation: template.en.clone(),
        hints: vec![because(ReasonKind::HintPlaceOfNicht)],
        reasons: vec![because(reason)],
        ..Draft::new(phrase("task_place_of_nicht"), sentence, answers)
    }
}

/// `before` and `after` are the text around a wrong place. The cause names a word next to it.
fn cause_of_misplacing(before: &str, after: &str) -> Cause {
    let is_too_early = after.contains(GAP);
    if is_too_early {
        let later_text = without_markers(after);
        let next_word = words(&later_text).next().unwrap_or_default();
        CauseKind::NichtTooEarly.of(next_word)
    } else {
        let earlier_text = without_markers(before);
        let previous_word = words(&earlier_text).next_back().unwrap_or_default();
        CauseKind::NichtTooLate.of(previous_word)
    }
}

/// The whole sentence, with *nicht* between these two halves.
fn with_nicht(before: &str, after: &str) -> String {
    capitalise(&without_markers(&format!("{before}nicht{after}")))
}

fn without_markers(text: &str) -> String {
    text.replace(&format!(" {WRONG}"), "").replace(&format!(" {GAP}"), "")
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split_whitespace().map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()))
}
