//! The ending of a noun that declines like an adjective.

use anyhow::{Context, bail, ensure};
use fallweise_german::adjectival_noun::AdjectivalNoun;
use fallweise_german::determiner::Determiner;
use fallweise_german::governor::Governor;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Case, Gender, Number, diagnosis, preposition};
use serde::Deserialize;

use super::adjectives::{self, parse_article};
use super::draft::Draft;
use super::english;
use super::frame::Template;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use crate::tables::{self, DeclensionCell};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AdjectivalNounFrame {
    case: Case,
    why: String,
    nouns: Vec<String>,
    articles: Vec<String>,
}

struct Phrase {
    noun: &'static AdjectivalNoun,
    gender: Gender,
    english: String,
    article: Option<Determiner>,
    governor: Governor,
}

impl AdjectivalNounFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require("{noun}")?;
        let governor = Governor::parse(&self.why, self.case)?;
        let mut recipes = Vec::new();
        for entry in &self.nouns {
            for name in &self.articles {
                let phrase = Phrase::parse(entry, parse_article(name)?, governor.clone())?;
                if phrase.is_usual() {
                    let variant = format!("{} {} {name}", phrase.noun.lemma, phrase.gender);
                    let rule = RuleFamily::Adjective.rule(format!("as-noun/{name}"));
                    recipes.push(template.recipe(&variant, rule, move |template| phrase.draft(template)));
                }
            }
        }
        Ok(recipes)
    }
}

impl Phrase {
    /// From `Angestellte:m=employee`.
    fn parse(entry: &str, article: Option<Determiner>, governor: Governor) -> anyhow::Result<Self> {
        let (german, english) = entry.split_once('=').with_context(|| format!("{entry} lacks its English"))?;
        let (lemma, gender) = match german.split_once(':') {
            Some((lemma, "m")) => (lemma, Gender::Masculine),
            Some((lemma, "f")) => (lemma, Gender::Feminine),
            Some((lemma, "n")) => (lemma, Gender::Neuter),
            Some((lemma, "pl")) => (lemma, Gender::Plural),
            _ => bail!("{entry} needs :m, :f, :n or :pl"),
        };
        let noun = Lexicon::get().adjectival_nouns.get(lemma).with_context(|| format!("unknown noun {lemma}"))?;
        ensure!(noun.columns().contains(&gender), "{lemma} is never {gender}");
        Ok(Self { noun, gender, english: english.to_owned(), article, governor })
    }

    fn shown_article(&self) -> Option<String> {
        self.article?.form(self.governor.case, self.gender)
    }

    /// One person needs an article, *ein* has no plural, and *zum* leaves no article to show.
    fn is_usual(&self) -> bool {
        let Some(article) = self.shown_article() else {
            return self.article.is_none() && matches!(self.gender, Gender::Plural | Gender::Neuter);
        };
        self.governor.preposition().is_none_or(|word| preposition::contraction(word, &article).is_none())
    }

    fn draft(&self, template: &Template) -> Draft {
        let Self { noun, gender, article, .. } = *self;
        let case = self.governor.case;
        let stem = noun.lemma.strip_suffix('e').unwrap_or(&noun.lemma);
        let answers = diagnosis::adjective::ending(&noun.lemma, stem, article, case, gender);
        let gapped_phrase = self.shown_article().map_or_else(|| GAP.to_owned(), |shown| format!("{shown} {GAP}"));
        let sentence = Sentence::new(&template.de.replace("{noun}", &gapped_phrase), &[&answers.accepted[0]]);
        let ending = adjectives::reason_for_ending(article, case, gender);
        let mut cues = vec![german(&format!("{stem}-")), phrase(gender)];
        // *die Angestellten* are women too.
        if gender.number() == Number::Singular {
            cues.push(phrase(Number::Singular));
        }
        Draft {
            cues,
            translation: template
                .en
                .replace("{noun}", &english::with_determiner(article, gender.number(), &self.english)),
            hints: vec![self.governor.reason(), because(ReasonKind::HintAdjective)],
            reasons: vec![because(ReasonKind::AdjectiveAsNoun), self.governor.reason(), ending],
            table: Some(tables::adjective_endings(article, Some(DeclensionCell { case, gender }))),
            case: Some(case),
            gender: Some(gender),
            ..Draft::new(phrase("task_adjectival_noun"), sentence, answers)
        }
    }
}
