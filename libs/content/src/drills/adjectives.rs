//! The ending of an adjective, or of a participle, before a noun.

use anyhow::{Context, bail, ensure};
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::diagnosis::{self, Appeal, CauseKind};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::reason::ReasonKind;
use fallweise_german::rule::RuleFamily;
use fallweise_german::{Case, Number, adjective};
use serde::Deserialize;

use super::cases::{NounFrame, NounSlot};
use super::draft::Draft;
use super::draft::{GAP, Sentence};
use super::frame::{Filler, Template};
use super::recipe::Recipe;
use super::verb_slots;
use crate::tables;
use fallweise_german::reason::because;
use fallweise_german::wording::{german, phrase};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AdjectiveFrame {
    case: Case,
    why: String,
    nouns: Vec<String>,
    articles: Vec<String>,
    adjectives: Vec<String>,
}

#[derive(Clone)]
struct Attribute {
    /// The adjective, or the participle's verb.
    cue: String,
    bare: String,
    stem: String,
    english: String,
    /// Which participle it is, and the stem of the other.
    participle: Option<(ReasonKind, String)>,
}

impl AdjectiveFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        let attributes: Vec<_> =
            self.adjectives.iter().map(|entry| Attribute::parse(entry)).collect::<Result<_, _>>()?;
        let nouns = NounFrame::plain(self.case, &self.why, &self.nouns);
        let mut recipes = Vec::new();
        for name in &self.articles {
            let article: Option<Determiner> = (name != "none").then(|| name.parse()).transpose()?;
            for slot in nouns.slots(template, &[article.unwrap_or(Determiner::Kein)])? {
                let Phrase { noun, number, case, .. } = slot.phrase;
                ensure!(noun.genders_in(number).len() == 1, "{} has several genders", noun.id);
                let needs_article = number == Number::Singular && !noun.mass;
                if slot.contraction().is_some() || (article.is_none() && needs_article) {
                    continue;
                }
                for attribute in attributes.clone() {
                    let variant = format!("{} {} {name} {number}", attribute.stem, noun.id);
                    let rule = match attribute.participle {
                        Some(_) => RuleFamily::Adjective.rule("participle"),
                        None => RuleFamily::Adjective.rule(format!("{name}/{case}")),
                    };
                    let slot = slot.clone();
                    recipes.push(
                        template.recipe(&variant, rule, move |template| attribute.draft(template, &slot, article)),
                    );
                }
            }
        }
        Ok(recipes)
    }
}

impl Attribute {
    /// `neu`, `neu=fresh`, `kochen:present=boiling` or `kochen:past=boiled`.
    fn parse(entry: &str) -> anyhow::Result<Self> {
        let filler = Filler::parse(entry);
        let Some((id, which)) = filler.german.split_once(':') else {
            let adjective =
                Lexicon::get().adjectives.get(filler.german).with_context(|| format!("unknown adjective {entry}"))?;
            let gloss = adjective.gloss.split([',', '(']).next().unwrap_or_default().trim();
            return Ok(Self {
                cue: adjective.lemma.clone(),
                bare: adjective.lemma.clone(),
                stem: adjective.stem.clone().context("the adjective takes no ending")?,
                english: filler.english.unwrap_or(gloss).to_owned(),
                participle: None,
            });
        };
        let verb = verb_slots::verb(id)?;
        let (present, past) = (format!("{}d", verb.infinitive), verb.participles[0].clone());
        let (stem, participle) = match which {
            "present" => (present, (ReasonKind::PresentParticiple, past)),
            "past" => (past, (ReasonKind::PastParticiple, present)),
            _ => bail!("unknown participle {which}"),
        };
        let english = filler.english.context("a participle needs its English")?.to_owned();
        Ok(Self { cue: verb.infinitive.clone(), bare: stem.clone(), stem, english, participle: Some(participle) })
    }

    fn draft(&self, template: &Template, slot: &NounSlot, article: Option<Determiner>) -> Draft {
        let (Phrase { noun, case, number, .. }, gender) = (slot.phrase, slot.phrase.gender());
        let ending = adjective::ending(article, case, gender);
        let mut answers = diagnosis::adjective::ending(&self.bare, &self.stem, article, case, gender);
        let shown_article = article.and_then(|article| article.form(case, gender));
        let shown: Vec<&str> = shown_article.as_deref().into_iter().chain([GAP, &slot.shown]).collect();
        let sentence = Sentence::new(&template.de.replace("{noun}", &shown.join(" ")), &[&answers.accepted[0]]);

        let kind = match article {
            None => ReasonKind::StrongAdjective,
            _ if adjective::is_weak(article, case, gender) => ReasonKind::WeakAdjective,
            _ => ReasonKind::StrongAdjectiveAfterEin,
        };
        let why_ending =
            because(kind).word(&shown_article.unwrap_or_default()).case(case).genders(&[gender]).form(ending);
        let mut reasons = vec![slot.governor.reason(), why_ending];
        let mut cues = vec![german(&self.cue)];
        if let Some((kind, other)) = &self.participle {
            let form = format!("{other}{ending}");
            answers.foresee(&form, vec![CauseKind::OtherParticiple.of(&form)], Appeal::None);
            reasons.insert(0, because(*kind).word(&self.cue).form(&self.stem));
            cues.push(phrase(if *kind == ReasonKind::PresentParticiple {
                "present_participle"
            } else {
                "past_participle"
            }));
        }
        // Where no article shows the gender, the question would test that and not the ending.
        cues.push(if number == Number::Singular { german(&noun.with_article()) } else { phrase(number) });
        let mut described = slot.clone();
        described.english = format!("{} {}", self.english, slot.english);
        Draft {
            cues,
            translation: described.translate(&template.en),
            hints: vec![slot.governor.reason(), because(ReasonKind::HintAdjective)],
            reasons,
            table: Some(tables::adjective_endings(article, Some((case, gender)))),
            case: Some(case),
            gender: Some(gender),
            ..Draft::new(
                phrase(if self.participle.is_some() { "task_participle" } else { "task_adjective" }),
                sentence,
                answers,
            )
        }
    }
}
