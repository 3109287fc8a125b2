//! Questions on a learner's own material. Every form comes from the lexicon or from the learner.

use fallweise_german::conjugation::Order;
use fallweise_german::determiner::definite;
use fallweise_german::diagnosis::verb::Predicate;
use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Plausibility};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::spelling::with_umlaut;
use fallweise_german::verb::Verb;
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Bilingual, Case, Gender, Number, Tense};
use fallweise_word_list::Word;

use super::draft::Draft;
use super::frame::Template;
use super::noun_slot::NounFrame;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::verb_slots::{Subject, VerbShape};
use super::{articles, cases, conjugation, plural};
use crate::material::Gap;

/// The tenses of the forms that a word list gives.
const TENSES: [Tense; 3] = [Tense::Present, Tense::SimplePast, Tense::PresentPerfect];

/// Gaps with the same `frame_number` share a frame, so a round asks only one of them.
pub fn case(gap: &Gap, frame_number: usize) -> Option<Recipe> {
    let template = Template::of(&frame_number.to_string(), format!("{}{{noun}}{}", gap.before, gap.after));
    let noun = match gap.number {
        Number::Singular => gap.noun_id.clone(),
        Number::Plural => format!("{}:pl", gap.noun_id),
    };
    let frame = NounFrame::plain(gap.governor.case, &gap.governor.to_string(), &[noun]);
    let mut slot = frame.slots(&template, &[gap.determiner]).ok()?.pop()?;
    slot.shown.clone_from(&gap.phrase);
    Some(slot.recipe(&template, cases::draft))
}

pub fn gender(word: &Word) -> Option<Recipe> {
    if let Some(noun) = Lexicon::get().nouns.get(&word.lexicon_id) {
        return noun.has_singular().then(|| articles::recipe(noun));
    }
    let has_singular_article = singular_genders().any(|gender| definite(Case::Nominative, gender) == word.article);
    (has_singular_article && !word.plural_only).then(|| listed_recipe(word, "gender", gender_draft))
}

fn singular_genders() -> impl Iterator<Item = Gender> {
    Gender::all().filter(|gender| *gender != Gender::Plural)
}

fn gender_draft(word: &Word) -> Draft {
    let mut answers = Answers::new([word.article.clone()].into_iter().chain(word.other_articles.clone()));
    for gender in singular_genders() {
        let article = definite(Case::Nominative, gender);
        let cause = Cause { genders: vec![gender], ..CauseKind::OtherGender.of(article) };
        answers.foresee(article, vec![cause], Plausibility::Typical);
    }
    let sentence = Sentence::fragment(&format!("{GAP} {}", word.lemma), &[&word.article]);
    Draft::new(phrase("task_gender"), sentence, answers)
}

pub fn plural(word: &Word) -> Option<Recipe> {
    if let Some(noun) = Lexicon::get().nouns.get(&word.lexicon_id) {
        return plural::recipe(noun);
    }
    let has_both_numbers = !word.plural.is_empty() && !word.plural_only;
    has_both_numbers.then(|| listed_recipe(word, "plural", plural_draft))
}

fn plural_draft(word: &Word) -> Draft {
    let stem = word.lemma.trim_end_matches('e');
    let mut wrong_forms = vec![format!("{stem}e"), format!("{stem}en"), format!("{}s", word.lemma)];
    wrong_forms.extend(with_umlaut(&word.lemma));
    let accepted = [word.plural.clone()].into_iter().chain(word.other_plurals.clone());
    let text = format!("{} {} – die {GAP}", word.article, word.lemma);
    let sentence = Sentence::fragment(text.trim_start(), &[&word.plural]);
    Draft::new(phrase("task_plural"), sentence, listed_answers(accepted, &wrong_forms))
}

pub fn verb_forms(word: &Word) -> Vec<Recipe> {
    if let Some(verb) = Lexicon::get().verbs.get(&word.lexicon_id) {
        // A modal verb's perfect is mostly built with its infinitive, which needs a sentence.
        let tenses = TENSES.into_iter().filter(|tense| !verb.modal || tense.is_simple());
        return tenses.flat_map(|tense| in_tense(verb, tense)).collect();
    }
    let tenses = TENSES.into_iter().filter(|tense| !listed_form(word, *tense).is_empty());
    tenses.map(|tense| listed_recipe(word, &tense.to_string(), move |word| verb_draft(word, tense))).collect()
}

/// The *er* form in one of [`TENSES`]. Empty if the list lacks it.
fn listed_form(word: &Word, tense: Tense) -> &str {
    match tense {
        Tense::Present => &word.present,
        Tense::SimplePast => &word.past,
        _ => &word.perfect,
    }
}

fn verb_draft(word: &Word, tense: Tense) -> Draft {
    let key = listed_form(word, tense);
    let all_forms = [&word.lemma, &word.present, &word.past, &word.perfect];
    let known_forms: Vec<String> = all_forms.into_iter().filter(|form| !form.is_empty()).cloned().collect();
    let sentence = Sentence::fragment(&format!("er/sie/es {GAP}"), &[key]);
    let draft = Draft::new(phrase("task_verb"), sentence, listed_answers([key.to_owned()], &known_forms));
    Draft { cues: vec![german(&word.lemma), phrase(tense)], ..draft }
}

/// One recipe for each person of a verb from the lexicon.
fn in_tense(verb: &'static Verb, tense: Tense) -> Vec<Recipe> {
    let sich = if verb.reflexive.is_some() { " {self}" } else { "" };
    let rest = if VerbShape::of(tense).has_rest(verb) { " … {rest}" } else { "" };
    let template = Template::of(&format!("{} {tense}", verb.id), format!("{{subject}} {{verb}}{sich}{rest}"));
    let subjects: &[&str] = if verb.impersonal { &["es"] } else { &["ich", "du", "er", "wir", "ihr"] };
    let recipe = |subject: Subject| {
        let predicate =
            Predicate { verb, tense, person: subject.person, auxiliaries: &verb.auxiliaries, order: Order::Main };
        conjugation::recipe(&template, predicate, subject)
    };
    subjects.iter().filter_map(|entry| Subject::parse(entry).ok()).map(recipe).collect()
}

/// Any of `others` that is not accepted is a mistake, whose only known cause is that the list differs.
fn listed_answers(accepted: impl IntoIterator<Item = String>, others: &[String]) -> Answers {
    let mut answers = Answers::new(accepted);
    for form in others {
        answers.foresee(form, vec![CauseKind::NotAsListed.of(form)], Plausibility::Typical);
    }
    answers
}

/// For a word that the lexicon lacks, so that the learner's list is the only source.
fn listed_recipe(word: &Word, variant: &str, draft: impl Fn(&Word) -> Draft + Send + Sync + 'static) -> Recipe {
    let own = word.clone();
    Recipe::new(&word.lemma, variant, move || {
        let mut draft = draft(&own);
        // Asterisks would mark quoted German.
        let meaning = own.meaning.replace('*', "∗");
        draft.cues.push(Bilingual { en: meaning.clone(), de: meaning });
        Draft { hints: vec![because(ReasonKind::HintList)], reasons: vec![because(ReasonKind::AsListed)], ..draft }
    })
}
