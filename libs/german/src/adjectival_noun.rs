//! Nouns that decline like adjectives: *der Angestellte*, but *ein Angestellter*.

use crate::determiner::Determiner;
use crate::lexicon::line::{Line, Parsed};
use crate::noun::parse_genders;
use crate::{Case, Gender, Level, adjective};

/// The required columns of a line.
mod column {
    pub const ARTICLE_AND_NOUN: usize = 0;
    pub const GLOSS: usize = 1;
    pub const LEVEL: usize = 2;
    pub const COUNT: usize = 3;
}

#[derive(Debug)]
pub struct AdjectivalNoun {
    /// As it stands after the definite article.
    pub lemma: String,
    pub genders: Vec<Gender>,
    pub gloss: String,
    pub level: Level,
}

impl AdjectivalNoun {
    pub(crate) fn parse(text: &str) -> Parsed<Self> {
        let line = Line::split(text, column::COUNT, &[])?;
        let named = line.text(column::ARTICLE_AND_NOUN).split_once(' ').filter(|(_, lemma)| lemma.ends_with('e'));
        let (articles, lemma) = named.ok_or("expected an article and a noun in -e")?;
        Ok(Self {
            lemma: lemma.to_owned(),
            genders: parse_genders(articles)?,
            gloss: line.text(column::GLOSS).to_owned(),
            level: line.parse(column::LEVEL)?,
        })
    }

    /// The columns of its declension table. *das Gute* has no plural.
    pub fn columns(&self) -> Vec<Gender> {
        let plural = Some(Gender::Plural).filter(|_| self.genders != [Gender::Neuter]);
        self.genders.iter().copied().chain(plural).collect()
    }

    /// Without the article.
    pub fn form(&self, article: Option<Determiner>, case: Case, gender: Gender) -> String {
        let stem = &self.lemma[..self.lemma.len() - 1];
        format!("{stem}{}", adjective::ending(article, case, gender))
    }
}
