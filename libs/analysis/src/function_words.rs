//! Articles, pronouns and prepositions, whose forms decide most cases.

use fallweise_german::determiner::{self, Determiner};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::{Case, Gender, Person, pronoun};
use rustc_hash::FxHashMap;

use crate::cells::{Cases, Cells};
use crate::folding::fold_hash;
use crate::persons::Persons;

const DATA: &str = include_str!("../data/function-words.txt");

/// How a determiner declines, and with it the adjectives after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paradigm {
    /// It leaves the adjective's ending open (*viele*, *alle*), or takes no ending itself (*etwas*).
    #[default]
    Other,
    Der,
    /// Like *ein*, with this stem: *kein*, *mein*.
    Ein(&'static str),
    /// Like *dieser*, with this stem: *jen*, *welch*.
    Dieser(&'static str),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FunctionWord {
    /// Its cells before a noun; for a contraction, those of the article in it.
    pub determiner: Cells,
    pub paradigm: Paradigm,
    /// Its cells without a noun: *die* in *Die kenne ich.*
    pub pronoun: Cells,
    /// Its persons, if it is a personal pronoun in the nominative.
    pub persons: Persons,
    /// The cases that it governs as a preposition.
    pub preposition: Cases,
    /// The preposition as a dictionary lists it: *in* for *in*, *im* and *ins*.
    pub lemma: Option<&'static str>,
    pub is_time: bool,
    pub is_abbreviation: bool,
    pub is_foreign: bool,
}

#[derive(Default)]
pub struct FunctionWords(FxHashMap<u64, FunctionWord>);

impl FunctionWords {
    pub fn new() -> Self {
        let mut words = Self::default();
        words.add_definite_articles();
        words.add_ein_words();
        words.add_personal_pronouns();
        words.add_taught_prepositions();
        words.add_data_file();
        words
    }

    pub fn get(&self, hash: u64) -> Option<&FunctionWord> {
        self.0.get(&hash)
    }

    fn entry(&mut self, word: &str) -> &mut FunctionWord {
        self.0.entry(fold_hash(word)).or_default()
    }

    fn add_determiner(&mut self, form: &str, paradigm: Paradigm, cells: Cells) {
        let entry = self.entry(form);
        entry.paradigm = paradigm;
        entry.determiner |= cells;
    }

    fn add_pronoun(&mut self, form: &str, cells: Cells) {
        self.entry(form).pronoun |= cells;
    }

    fn add_definite_articles(&mut self) {
        for (case, gender, form) in Determiner::Definite.cells() {
            let cell = Cells::of(case, gender);
            self.add_determiner(&form, Paradigm::Der, cell);
            // *dessen*, *deren* and *denen*.
            let pronoun_has_own_form = case == Case::Genitive || (case == Case::Dative && gender == Gender::Plural);
            if !pronoun_has_own_form {
                self.add_pronoun(&form, cell);
            }
        }
    }

    /// *ein*, *kein* and the possessives. As pronouns they decline like *dieser*: *Das ist meiner.*
    fn add_ein_words(&mut self) {
        // Folding makes the polite *Ihr* the same word as *ihr*.
        let possessives = pronoun::PERSONAL.iter().map(|personal| personal.possessive).filter(|stem| *stem != "Ihr");
        for stem in possessives.chain(["ein", "kein"]) {
            for (case, gender) in determiner::cells() {
                if stem == "ein" && gender == Gender::Plural {
                    continue;
                }
                let cell = Cells::of(case, gender);
                let before_noun = pronoun::possessive_form(stem, determiner::ein_ending(case, gender));
                let without_noun = pronoun::possessive_form(stem, determiner::dieser_ending(case, gender));
                self.add_determiner(&before_noun, Paradigm::Ein(stem), cell);
                self.add_pronoun(&without_noun, cell);
            }
        }
    }

    fn add_personal_pronouns(&mut self) {
        for personal in &pronoun::PERSONAL {
            let number = if personal.person >= Person::FirstPlural { Cells::PLURAL } else { Cells::SINGULAR };
            let columns = personal.gender.map_or(number, Cells::column);
            let nominative = personal.forms[0];
            self.entry(nominative).persons |= Persons::of(personal.person);
            for (form, case) in personal.forms.iter().zip(Case::all()) {
                self.add_pronoun(form, columns & Cells::row(case));
            }
        }
    }

    fn add_taught_prepositions(&mut self) {
        for (word, preposition) in &Lexicon::get().prepositions {
            let entry = self.entry(word);
            entry.preposition = preposition.cases.iter().copied().collect();
            entry.lemma = Some(word.as_str());
        }
    }

    /// A line is a heading and its words: `pronoun nom masculine: man wer`.
    fn add_data_file(&mut self) {
        let lines = DATA.lines().filter(|line| !line.starts_with('#'));
        for (heading, words) in lines.filter_map(|line| line.split_once(": ")) {
            for word in words.split(' ') {
                self.add_listed(heading, word);
            }
        }
    }

    fn add_listed(&mut self, heading: &str, word: &'static str) {
        let (kind, details) = heading.split_once(' ').unwrap_or((heading, ""));
        let cases: Cases = details.split(' ').filter_map(Case::from_abbreviation).collect();
        let genders = Gender::all().filter(|gender| details.contains(&gender.to_string()));
        let columns = genders.map(Cells::column).reduce(Cells::union).unwrap_or(Cells::all());
        match kind {
            "strong" => self.add_like_dieser(word, Paradigm::Dieser(word), columns),
            "open" => self.add_like_dieser(word, Paradigm::Other, columns),
            "pronoun" => self.add_pronoun(word, Cells::rows(cases) & columns),
            "preposition" => {
                let entry = self.entry(word);
                entry.preposition |= cases;
                entry.lemma = Some(word);
            }
            "contraction" => self.add_contraction(word),
            "time" => self.entry(word).is_time = true,
            "foreign" => self.entry(word).is_foreign = true,
            "abbreviation" => self.entry(word).is_abbreviation = true,
            _ => panic!("function-words.txt: unknown kind {kind}"),
        }
    }

    fn add_like_dieser(&mut self, stem: &str, paradigm: Paradigm, columns: Cells) {
        for (case, gender) in determiner::cells() {
            let cell = Cells::of(case, gender);
            if columns.contains(cell) {
                let form = format!("{stem}{}", determiner::dieser_ending(case, gender));
                self.add_determiner(&form, paradigm, cell);
                self.add_pronoun(&form, cell);
            }
        }
    }

    /// From `im=in+dem`.
    fn add_contraction(&mut self, definition: &'static str) {
        let parts: Vec<_> = definition.split(['=', '+']).collect();
        let [contraction, preposition, article] = parts[..] else { return };
        let governed = self.entry(preposition).preposition;
        let article_cells = self.entry(article).determiner;
        *self.entry(contraction) = FunctionWord {
            determiner: article_cells & Cells::rows(governed) & Cells::SINGULAR,
            paradigm: Paradigm::Der,
            preposition: governed,
            lemma: Some(preposition),
            ..FunctionWord::default()
        };
    }
}
