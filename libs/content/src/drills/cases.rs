//! The four cases: an article, or a whole phrase, in a sentence.

use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::diagnosis::{Answers, Plausibility};
use fallweise_german::governor::GovernorKind;
use fallweise_german::reason::{Reason, ReasonKind, because};
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Case, Number, preposition};

use super::draft::Draft;
use super::frame::Template;
use super::notes::other_variants;
use super::noun_slot::{NounFrame, NounSlot};
use super::recipe::Recipe;
use crate::tables::{self, NounCell};

pub fn recipes(frame: &NounFrame, template: &Template) -> anyhow::Result<Vec<Recipe>> {
    let slots = frame.slots(template, &frame.articles)?;
    // *zum* leaves no article to ask for.
    let uncontracted = slots.into_iter().filter(|slot| slot.contraction().is_none());
    Ok(uncontracted.map(|slot| with_telling_noun_in_gap(slot).recipe(template, draft)).collect())
}

/// A printed *Gewitters* would give away both the case and *des*.
fn with_telling_noun_in_gap(slot: NounSlot) -> NounSlot {
    let Phrase { noun, case, number, .. } = slot.phrase;
    let shows_genitive = case == Case::Genitive && !noun.weak && slot.shown != noun.forms(Case::Nominative, number)[0];
    NounSlot { inflect: slot.inflect || shows_genitive, ..slot }
}

pub fn draft(slot: &NounSlot, template: &Template) -> Draft {
    let Phrase { determiner, noun, case, number } = slot.phrase;
    let task = if slot.inflect { format!("task_{determiner}_phrase") } else { format!("task_{determiner}") };
    let mut answers = if slot.inflect { slot.phrase.phrase_answers() } else { slot.phrase.article_answers() };
    let has_withheld_form = withhold_other_case(slot, &mut answers);
    favour_two_way_contrast(slot, &mut answers);
    favour_phrase_of_other_case(slot, &mut answers);

    let mut draft = slot.draft(template, phrase(task), answers);
    if slot.inflect {
        draft.cues.push(german(&noun.lemma));
    }
    draft.cues.extend(slot.cues());
    if has_withheld_form {
        // Two cases are German here, so the question says which one it wants.
        draft.cues.push(phrase(case));
    }
    if slot.inflect
        && let Some(reason) = reason_for_noun_ending(slot)
    {
        draft.reasons.push(reason);
        draft.reasons.extend(other_variants(&noun.taught_forms(case, number)));
        if determiner == Determiner::Definite {
            draft.table = Some(tables::noun(noun, Some(NounCell { case, number })));
        }
    }
    draft
}

/// *wegen dem Regen* is German too, so it is never offered as a wrong option. Returns whether there is such a form.
fn withhold_other_case(slot: &NounSlot, answers: &mut Answers) -> bool {
    let Some(case) = slot.governor.other_case() else { return false };
    let in_other_case = Phrase { case, ..slot.phrase };
    let shown_noun = &slot.phrase.noun_forms()[0];
    let mut found = false;
    for mistake in &mut answers.mistakes {
        let (article, noun) = mistake.form.split_once(' ').unwrap_or((&mistake.form, shown_noun));
        if in_other_case.is_spelled(article, noun) {
            mistake.plausibility = Plausibility::NotOffered;
            found = true;
        }
    }
    found
}

/// The question is about *in der Stadt* against *in die Stadt*, so the other case is always among the options.
pub fn favour_two_way_contrast(slot: &NounSlot, answers: &mut Answers) {
    if slot.inflect {
        return;
    }
    let case = match slot.governor.kind {
        GovernorKind::Place => Case::Accusative,
        GovernorKind::Direction => Case::Dative,
        _ => return,
    };
    let preposition = slot.governor.preposition().unwrap_or_default();
    let mut contrast = Phrase { case, ..slot.phrase }.articles();
    contrast.extend(contrast.clone().iter().map(|article| preposition::with_article(preposition, article)));
    let offered = answers.mistakes.iter_mut().filter(|mistake| mistake.plausibility != Plausibility::NotOffered);
    for mistake in offered.filter(|mistake| contrast.contains(&mistake.form)) {
        mistake.plausibility = Plausibility::Certain;
    }
}

/// Beside *dem Auftrags* and *des Auftrag* alone, the key would be the only German phrase.
fn favour_phrase_of_other_case(slot: &NounSlot, answers: &mut Answers) {
    if !slot.inflect || slot.phrase.case != Case::Genitive {
        return;
    }
    for case in [Case::Dative, Case::Accusative] {
        let in_other_case = Phrase { case, ..slot.phrase };
        let mut offered =
            answers.mistakes.iter_mut().filter(|mistake| mistake.plausibility != Plausibility::NotOffered);
        let is_in_case =
            |form: &str| form.split_once(' ').is_some_and(|(article, noun)| in_other_case.is_spelled(article, noun));
        if let Some(mistake) = offered.find(|mistake| is_in_case(&mistake.form)) {
            mistake.plausibility = Plausibility::Certain;
            return;
        }
    }
}

/// `None` if the noun looks as it does in the nominative.
fn reason_for_noun_ending(slot: &NounSlot) -> Option<Reason> {
    let Phrase { noun, number, .. } = slot.phrase;
    let form = &slot.phrase.noun_forms()[0];
    let kind = match number {
        // *den Kindern*
        Number::Plural => ReasonKind::DativePluralEnding,
        // *dem Studenten*
        Number::Singular if noun.weak => ReasonKind::WeakNoun,
        // *des Kindes*
        Number::Singular => ReasonKind::GenitiveEnding,
    };
    let has_ending = *form != noun.forms(Case::Nominative, number)[0];
    has_ending.then(|| because(kind).word(&noun.lemma).form(form))
}
