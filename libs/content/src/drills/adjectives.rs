//! The ending of an adjective, or of a participle, before a noun.

use anyhow::{Context, bail, ensure};
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::adjective::Degree;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::diagnosis::{self, Answers, CauseKind, Plausibility};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::reason::{Reason, ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::Verb;
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Bilingual, Case, Gender, Number, adjective};
use serde::Deserialize;

use super::draft::Draft;
use super::filler::Filler;
use super::frame::Template;
use super::noun_slot::{NounFrame, NounSlot};
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::verb_slots;
use crate::tables::{self, DeclensionCell};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AdjectiveFrame {
    case: Case,
    why: String,
    nouns: Vec<String>,
    articles: Vec<String>,
    adjectives: Vec<String>,
    /// What stands between the article and the attribute: *der **gestern** gelieferte Schrank*.
    extension: Option<String>,
}

/// The word that stands between the article and the noun.
#[derive(Clone)]
struct Attribute {
    /// The adjective, or the participle's verb.
    cue: String,
    /// Without an ending: *teuer*.
    bare: String,
    /// What the ending is added to: *teur-*.
    stem: String,
    english: String,
    participle: Option<Participle>,
    /// Set for a comparative or a superlative.
    degree: Option<Degree>,
    extension: Option<String>,
}

#[derive(Clone)]
struct Participle {
    kind: ParticipleKind,
    /// The verb's participle of the other kind, which is a foreseen mistake.
    other_stem: String,
}

#[derive(Clone, Copy)]
enum ParticipleKind {
    /// *das kochende Wasser*
    Present,
    /// *das gekochte Ei*
    Past,
}

impl AdjectiveFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        let mut attributes = Vec::new();
        for entry in &self.adjectives {
            attributes.push(Attribute { extension: self.extension.clone(), ..Attribute::parse(entry)? });
        }
        let nouns = NounFrame::plain(self.case, &self.why, &self.nouns);
        let mut recipes = Vec::new();
        for name in &self.articles {
            let article = parse_article(name)?;
            // *kein* stands in for no article, since it goes with every noun and has no word in the translation.
            for slot in nouns.slots(template, &[article.unwrap_or(Determiner::Kein)])? {
                let Phrase { noun, number, .. } = slot.phrase;
                ensure!(noun.genders_in(number).len() == 1, "{} has several genders", noun.id);
                let lacks_article = article.is_none() && slot.is_countable_singular();
                if lacks_article || slot.contraction().is_some() {
                    continue;
                }
                for attribute in &attributes {
                    recipes.push(attribute.clone().recipe(template, slot.clone(), article));
                }
            }
        }
        Ok(recipes)
    }
}

/// `none` stands for no article.
pub fn parse_article(name: &str) -> anyhow::Result<Option<Determiner>> {
    (name != "none").then(|| name.parse()).transpose().with_context(|| format!("unknown article {name}"))
}

impl ParticipleKind {
    fn reason_kind(self) -> ReasonKind {
        match self {
            Self::Present => ReasonKind::PresentParticiple,
            Self::Past => ReasonKind::PastParticiple,
        }
    }

    fn cue(self) -> Bilingual {
        match self {
            Self::Present => phrase("present_participle"),
            Self::Past => phrase("past_participle"),
        }
    }
}

impl Attribute {
    /// `neu`, `neu=fresh`, `alt:comparative=older`, `kochen:present=boiling` or `kochen:past=boiled`.
    fn parse(entry: &str) -> anyhow::Result<Self> {
        let filler = Filler::parse(entry);
        match filler.german.split_once(':') {
            Some((id, "comparative")) => return Self::of_degree(id, Degree::Comparative, filler.english),
            Some((id, "superlative")) => return Self::of_degree(id, Degree::Superlative, filler.english),
            Some((id, kind)) => return Self::of_participle(verb_slots::verb(id)?, kind, filler.english),
            None => {}
        }
        let adjective =
            Lexicon::get().adjectives.get(filler.german).with_context(|| format!("unknown adjective {entry}"))?;
        let first_gloss = adjective.gloss.split([',', '(']).next().unwrap_or_default().trim();
        Ok(Self {
            cue: adjective.lemma.clone(),
            bare: adjective.lemma.clone(),
            stem: adjective.stem.clone().context("the adjective takes no ending")?,
            english: filler.english.unwrap_or(first_gloss).to_owned(),
            participle: None,
            degree: None,
            extension: None,
        })
    }

    fn of_degree(id: &str, degree: Degree, english: Option<&str>) -> anyhow::Result<Self> {
        let adjective = Lexicon::get().gradable(id).with_context(|| format!("{id} has no degrees"))?;
        let stems = if degree == Degree::Comparative { &adjective.comparatives } else { &adjective.superlative_stems };
        ensure!(stems.len() == 1, "{id} has several forms of this degree");
        Ok(Self {
            bare: stems[0].clone(),
            stem: stems[0].clone(),
            english: english.context("a degree needs its English")?.to_owned(),
            degree: Some(degree),
            ..Self::parse(id)?
        })
    }

    fn of_participle(verb: &Verb, kind: &str, english: Option<&str>) -> anyhow::Result<Self> {
        let present = format!("{}d", verb.infinitive);
        let past = verb.participles[0].clone();
        let (stem, participle) = match kind {
            "present" => (present, Participle { kind: ParticipleKind::Present, other_stem: past }),
            "past" => (past, Participle { kind: ParticipleKind::Past, other_stem: present }),
            _ => bail!("unknown participle {kind}"),
        };
        let english = english.context("a participle needs its English")?.to_owned();
        let cue = verb.infinitive.clone();
        Ok(Self { cue, bare: stem.clone(), stem, english, participle: Some(participle), degree: None, extension: None })
    }

    fn recipe(self, template: &Template, slot: NounSlot, article: Option<Determiner>) -> Recipe {
        let Phrase { noun, number, case, .. } = slot.phrase;
        let article_name = article.map_or_else(|| "none".to_owned(), |article| article.to_string());
        let variant = format!("{} {} {article_name} {number}", self.stem, noun.id);
        let rule = match (&self.participle, self.degree) {
            _ if self.extension.is_some() => RuleFamily::Adjective.rule("extended"),
            (Some(_), _) => RuleFamily::Adjective.rule("participle"),
            (_, Some(degree)) => RuleFamily::Degree.rule(format!("{degree}/before-noun")),
            _ => RuleFamily::Adjective.rule(format!("{article_name}/{case}")),
        };
        template.recipe(&variant, rule, move |template| self.draft(template, &slot, article))
    }

    fn draft(&self, template: &Template, slot: &NounSlot, article: Option<Determiner>) -> Draft {
        let Phrase { noun, case, number, .. } = slot.phrase;
        let gender = slot.phrase.gender();
        let mut answers = diagnosis::adjective::ending(&self.bare, &self.stem, article, case, gender);
        let shown_article = article.and_then(|article| article.form(case, gender));
        let words = [shown_article.as_deref(), self.extension.as_deref(), Some(GAP), Some(&slot.shown)];
        let gapped_phrase = words.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let sentence = Sentence::new(&template.de.replace("{noun}", &gapped_phrase), &[&answers.accepted[0]]);

        let mut reasons = vec![slot.governor.reason(), reason_for_ending(article, case, gender)];
        let mut cues = vec![german(&self.cue)];
        if let Some(participle) = &self.participle {
            let other_form = format!("{}{}", participle.other_stem, adjective::ending(article, case, gender));
            answers.foresee(&other_form, vec![CauseKind::OtherParticiple.of(&other_form)], Plausibility::NotOffered);
            reasons.insert(0, because(participle.kind.reason_kind()).word(&self.cue).form(&self.stem));
            cues.push(participle.kind.cue());
        }
        if let Some(degree) = self.degree {
            self.foresee_plain_form(&mut answers, adjective::ending(article, case, gender));
            reasons.insert(0, because(ReasonKind::DegreeBeforeNoun).word(&self.cue).form(&self.stem));
            cues.push(phrase(degree));
        }
        reasons.extend(self.extension.iter().map(|words| because(ReasonKind::ExtendedAttribute).word(words)));
        // The gender is given, so that the question tests the ending alone.
        cues.push(if number == Number::Singular { german(&noun.with_article()) } else { phrase(number) });
        let mut described = slot.clone();
        described.english = format!("{} {}", self.english, slot.english).trim_start().to_owned();
        let task = if self.participle.is_some() { "task_participle" } else { "task_adjective" };
        Draft {
            cues,
            translation: described.translate(&template.en),
            hints: vec![slot.governor.reason(), because(ReasonKind::HintAdjective)],
            reasons,
            table: Some(tables::adjective_endings(article, Some(DeclensionCell { case, gender }))),
            case: Some(case),
            gender: Some(gender),
            ..Draft::new(phrase(task), sentence, answers)
        }
    }

    /// *ein kleiner Tisch* for *ein kleinerer Tisch*. It is good German, so it is not offered.
    fn foresee_plain_form(&self, answers: &mut Answers, ending: &str) {
        let plain_stem = Lexicon::get().adjectives.get(&self.cue).and_then(|adjective| adjective.stem.as_ref());
        if let Some(form) = plain_stem.map(|stem| format!("{stem}{ending}")) {
            answers.mistakes.retain(|mistake| mistake.form != form);
            answers.foresee(&form, vec![CauseKind::OtherDegree.of(&form)], Plausibility::NotOffered);
        }
    }
}

pub fn reason_for_ending(article: Option<Determiner>, case: Case, gender: Gender) -> Reason {
    let kind = match article {
        // *kalter Kaffee*
        None => ReasonKind::StrongAdjective,
        // *der kalte Kaffee*
        Some(_) if adjective::is_weak(article, case, gender) => ReasonKind::WeakAdjective,
        // *ein kalter Kaffee*
        Some(_) => ReasonKind::StrongAdjectiveAfterEin,
    };
    let shown_article = article.and_then(|article| article.form(case, gender)).unwrap_or_default();
    let ending = adjective::ending(article, case, gender);
    because(kind).word(&shown_article).case(case).genders(&[gender]).form(ending)
}
