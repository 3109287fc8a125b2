//! Questions on a learner's own material. Every form comes from the lexicon or from the learner.

use crate::material::Gap;
use fallweise_german::Bilingual;
use fallweise_german::conjugation::Order;
use fallweise_german::determiner::definite;
use fallweise_german::diagnosis::verb::Predicate;
use fallweise_german::diagnosis::{Answers, Appeal, Cause, CauseKind};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::reason::ReasonKind;
use fallweise_german::spelling::with_umlaut;
use fallweise_german::verb::Verb;
use fallweise_german::{Case, Gender, Number, Tense};
use fallweise_word_list::Word;

use super::cases::{NounFrame, NounSlot};
use super::draft::Draft;
use super::draft::{GAP, Sentence};
use super::frame::Template;
use super::recipe::Recipe;
use super::verb_slots::Subject;
use super::{articles, conjugation, plural};
use fallweise_german::reason::because;
use fallweise_german::wording::{german, phrase};

pub fn case(gap: &Gap, number: usize) -> Option<Recipe> {
    let template = Template::of(&number.to_string(), format!("{}{{noun}}{}", gap.before, gap.after));
    let noun = match gap.number {
        Number::Singular => gap.noun_id.clone(),
        Number::Plural => format!("{}:pl", gap.noun_id),
    };
    let frame = NounFrame::plain(gap.governor.case, &gap.governor.to_string(), &[noun]);
    let mut slot = frame.slots(&template, &[gap.determiner]).ok()?.pop()?;
    slot.shown.clone_from(&gap.phrase);
    Some(slot.recipe(&template, NounSlot::case_draft))
}

pub fn gender(word: &Word) -> Option<Recipe> {
    if let Some(noun) = Lexicon::get().nouns.get(&word.lexicon_id) {
        return noun.has_singular().then(|| articles::recipe(noun));
    }
    let singular = || Gender::all().take(3).map(|gender| (gender, definite(Case::Nominative, gender)));
    singular().find(|known| known.1 == word.article && !word.plural_only)?;
    Some(listed(word, "gender", move |word| {
        let mut answers = Answers::new([word.article.clone()].into_iter().chain(word.other_articles.clone()));
        for (gender, article) in singular() {
            answers.foresee(
                article,
                vec![Cause { genders: vec![gender], ..CauseKind::OtherGender.of(article) }],
                Appeal::Typical,
            );
        }
        Draft::new(
            phrase("task_gender"),
            Sentence::fragment(&format!("{GAP} {}", word.lemma), &[&word.article]),
            answers,
        )
    }))
}

pub fn plural(word: &Word) -> Option<Recipe> {
    if let Some(noun) = Lexicon::get().nouns.get(&word.lexicon_id) {
        return plural::recipe(noun);
    }
    (!word.plural.is_empty() && !word.plural_only).then(|| {
        listed(word, "plural", |word| {
            let (lemma, changed) = (word.lemma.trim_end_matches('e'), with_umlaut(&word.lemma));
            let others =
                [format!("{lemma}e"), format!("{lemma}en"), format!("{}s", word.lemma)].into_iter().chain(changed);
            let text = format!("{} {} – die {GAP}", word.article, word.lemma);
            Draft::new(
                phrase("task_plural"),
                Sentence::fragment(text.trim_start(), &[&word.plural]),
                against([word.plural.clone()].into_iter().chain(word.other_plurals.clone()), others),
            )
        })
    })
}

pub fn verb_forms(word: &Word) -> Vec<Recipe> {
    if let Some(verb) = Lexicon::get().verbs.get(&word.lexicon_id) {
        let tenses = [Tense::Present, Tense::SimplePast, Tense::PresentPerfect].into_iter();
        // A modal verb's perfect is mostly built with its infinitive, which needs a sentence.
        return tenses
            .filter(|tense| !verb.modal || tense.is_simple())
            .flat_map(|tense| in_tense(verb, tense))
            .collect();
    }
    let parts =
        [(Tense::Present, &word.present), (Tense::SimplePast, &word.past), (Tense::PresentPerfect, &word.perfect)];
    let recipe = |(tense, form): (Tense, &String)| {
        let form = form.clone();
        listed(word, &tense.to_string(), move |word| {
            let others =
                [&word.lemma, &word.present, &word.past, &word.perfect].into_iter().filter(|other| !other.is_empty());
            let sentence = Sentence::fragment(&format!("er/sie/es {GAP}"), &[&form]);
            let draft = Draft::new(phrase("task_verb"), sentence, against([form.clone()], others.cloned()));
            Draft { cues: vec![german(&word.lemma), phrase(tense)], ..draft }
        })
    };
    parts.into_iter().filter(|part| !part.1.is_empty()).map(recipe).collect()
}

fn in_tense(verb: &'static Verb, tense: Tense) -> Vec<Recipe> {
    let sich = if verb.reflexive.is_some() { " {self}" } else { "" };
    let rest = if tense.is_simple() && verb.prefix().is_empty() { "" } else { " … {rest}" };
    let template = Template::of(&format!("{} {tense}", verb.id), format!("{{subject}} {{verb}}{sich}{rest}"));
    let subjects: &[&str] = if verb.impersonal { &["es"] } else { &["ich", "du", "er", "wir", "ihr"] };
    let recipe = |subject: Subject| {
        let predicate =
            Predicate { verb, tense, person: subject.person, auxiliaries: &verb.auxiliaries, order: Order::Main };
        conjugation::recipe(&template, predicate, subject)
    };
    subjects.iter().filter_map(|entry| Subject::parse(entry).ok()).map(recipe).collect()
}

/// Nothing is known of other forms, but that the list has this one.
fn against(keys: impl IntoIterator<Item = String>, others: impl Iterator<Item = String>) -> Answers {
    let mut answers = Answers::new(keys);
    others.for_each(|form| answers.foresee(&form, vec![CauseKind::NotAsListed.of(&form)], Appeal::Typical));
    answers
}

fn listed(word: &Word, part: &str, draft: impl Fn(&Word) -> Draft + Send + Sync + 'static) -> Recipe {
    let word = word.clone();
    Recipe {
        frame: word.lemma.clone(),
        variant: part.to_owned(),
        topic: None,
        rule: None,
        word_fact: None,
        draft: Box::new(move || {
            let mut draft = draft(&word);
            // Asterisks would mark quoted German.
            let meaning = word.meaning.replace('*', "∗");
            draft.cues.push(Bilingual { en: meaning.clone(), de: meaning });
            Draft { hints: vec![because(ReasonKind::HintList)], reasons: vec![because(ReasonKind::AsListed)], ..draft }
        }),
    }
}
