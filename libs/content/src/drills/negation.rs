//! *nicht* or *kein*, the endings of *kein*, and the place of *nicht*.

use std::collections::BTreeSet;

use anyhow::{bail, ensure};
use fallweise_german::Number;
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::diagnosis::{Answers, Appeal, CauseKind};
use fallweise_german::reason::ReasonKind;
use fallweise_german::rule::RuleFamily;
use fallweise_german::spelling::capitalise;
use serde::Deserialize;

use super::cases::{NounFrame, NounSlot};
use super::draft::Draft;
use super::draft::{Form, GAP, Sentence};
use super::frame::Template;
use super::recipe::Recipe;
use fallweise_german::reason::because;
use fallweise_german::wording::phrase;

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
    // *nicht* is always among the options, so that they do not tell this question from one that wants it.
    answers.mistakes.iter_mut().for_each(|mistake| mistake.appeal = mistake.appeal.min(Appeal::Possible));
    let bare_noun = || vec![CauseKind::NichtBeforeBareNoun.of("nicht")];
    answers.foresee("nicht", bare_noun(), Appeal::Typical);
    for article in (Phrase { determiner: Determiner::Indefinite, ..slot.phrase }).articles() {
        answers.foresee(&format!("nicht {article}"), bare_noun(), Appeal::None);
    }
    foresee_nein(&mut answers);

    let mut draft = slot.draft(template, phrase("task_negation"), answers);
    let shown = &slot.phrase.noun_forms()[0];
    let fits = |number| (Phrase { number, ..slot.phrase }).noun_forms().contains(shown);
    if Number::all().all(fits) || slot.phrase.noun.sense.is_some() {
        draft.cues = slot.cues();
    }
    draft.hints.insert(0, because(ReasonKind::HintWhatIsNegated));
    draft.reasons.insert(0, because(ReasonKind::KeinForBareNoun));
    draft
}

fn nicht(template: &Template, reason: ReasonKind) -> Draft {
    let mut answers = Answers::new(["nicht".to_owned()]);
    for form in Determiner::Kein.cells().map(|cell| cell.2).collect::<BTreeSet<_>>() {
        let appeal = if form == "keines" { Appeal::None } else { Appeal::Possible };
        answers.foresee(&form, vec![CauseKind::KeinWithoutBareNoun.of(&form)], appeal);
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
    answers.foresee("nein", vec![CauseKind::NeinInSentence.of("nein")], Appeal::None);
}

fn place_of_nicht(template: &Template, reason: ReasonKind) -> Draft {
    let without_markers = |text: &str| text.replace(&format!(" {WRONG}"), "").replace(&format!(" {GAP}"), "");
    let with_nicht = |before: &str, after: &str| capitalise(&without_markers(&format!("{before}nicht{after}")));
    let (before, after) = template.de.split_once(GAP).unwrap_or_default();
    let mut answers = Answers::new([with_nicht(before, after)]);
    for (at, _) in template.de.match_indices(WRONG) {
        let (before, after) = (&template.de[..at], &template.de[at + WRONG.len()..]);
        let cause = if after.contains(GAP) {
            CauseKind::NichtTooEarly.of(words(&without_markers(after)).next().unwrap_or_default())
        } else {
            CauseKind::NichtTooLate.of(words(&without_markers(before)).next_back().unwrap_or_default())
        };
        answers.foresee(&with_nicht(before, after), vec![cause], Appeal::Typical);
    }
    let sentence = Sentence::new(&template.de.replace(&format!(" {WRONG}"), ""), &["nicht"]);
    Draft {
        form: Form::ChoiceOfSentence(capitalise(&without_markers(&template.de))),
        translation: template.en.clone(),
        hints: vec![because(ReasonKind::HintPlaceOfNicht)],
        reasons: vec![because(reason)],
        ..Draft::new(phrase("task_place_of_nicht"), sentence, answers)
    }
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split_whitespace().map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()))
}
