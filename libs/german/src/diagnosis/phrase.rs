//! Right and wrong forms of an article, alone or with its noun, in a given case.

use std::collections::BTreeSet;

use super::{Answers, Cause, CauseKind, Mistake, Plausibility};
use crate::determiner::Determiner;
use crate::gender_rule::GenderRule;
use crate::noun::Noun;
use crate::{Case, Gender, Number, preposition};

/// A wrong article is explained in at most this many ways.
const MAX_EXPLANATIONS: usize = 2;

#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    pub determiner: Determiner,
    pub noun: &'a Noun,
    pub case: Case,
    pub number: Number,
}

/// An article or a noun that a learner might write.
struct Candidate {
    form: String,
    /// Empty if the form is right.
    causes: Vec<Cause>,
}

impl Candidate {
    fn right(form: String) -> Self {
        Self { form, causes: Vec::new() }
    }

    fn explained_by(cause: Cause) -> Self {
        Self { form: cause.form.clone(), causes: vec![cause] }
    }
}

impl Phrase<'_> {
    pub fn gender(&self) -> Gender {
        self.noun.genders_in(self.number)[0]
    }

    /// One for each of the noun's genders; none for the plural of *ein*.
    pub fn articles(&self) -> Vec<String> {
        self.articles_for(self.noun.genders_in(self.number))
    }

    fn usual_articles(&self) -> Vec<String> {
        self.articles_for(self.noun.taught_genders(self.number))
    }

    fn articles_for(&self, genders: &[Gender]) -> Vec<String> {
        // The listed genitives belong to the first gender: *des Fotos*, but not *der Fotos*.
        let is_feminine = |gender: Gender| gender == Gender::Feminine;
        let fits =
            |gender: &&Gender| self.case != Case::Genitive || is_feminine(**gender) == is_feminine(self.gender());
        genders.iter().filter(fits).filter_map(|gender| self.determiner.form(self.case, *gender)).collect()
    }

    pub fn noun_forms(&self) -> Vec<String> {
        self.noun.forms(self.case, self.number)
    }

    /// The gap is the article; the noun is shown.
    pub fn article_answers(&self) -> Answers {
        let usual = Answers::new(self.usual_articles());
        // *dies Buch*
        let may_be_clipped = usual.accepted == ["dieses"] && self.case != Case::Genitive;
        let mut answers = usual.or_rarely(self.articles()).or_rarely(may_be_clipped.then(|| "dies".to_owned()));
        let shown = &self.noun_forms()[0];
        for article in self.wrong_articles() {
            let plausibility = self.plausibility(&article.form, shown, &article.causes);
            answers.foresee(&article.form, article.causes, plausibility);
        }
        answers
    }

    /// The gap is the whole phrase.
    pub fn phrase_answers(&self) -> Answers {
        let articles = self.articles();
        let mut nouns = self.noun_forms();
        if self.case == Case::Dative && self.number == Number::Singular {
            nouns.extend(self.noun.dated_dative());
        }
        let usual = each_with_each(&self.usual_articles(), &self.noun.taught_forms(self.case, self.number));
        let mut answers = Answers::new(usual).or_rarely(each_with_each(&articles, &nouns));

        let mut article_candidates: Vec<Candidate> = articles.iter().cloned().map(Candidate::right).collect();
        article_candidates.extend(self.wrong_articles());
        let mut noun_candidates: Vec<Candidate> = self.noun_forms().into_iter().map(Candidate::right).collect();
        noun_candidates.extend(self.wrong_nouns().into_iter().filter(|noun| !nouns.contains(&noun.form)));
        for article in &article_candidates {
            self.foresee_with_each_noun(&mut answers, article, &noun_candidates);
        }
        for part in [&articles[0], &nouns[0]] {
            answers.foresee(part, vec![CauseKind::PartMissing.of(part)], Plausibility::NotOffered);
        }
        answers
    }

    /// `nouns` begins with the commonest right form.
    fn foresee_with_each_noun(&self, answers: &mut Answers, article: &Candidate, nouns: &[Candidate]) {
        let is_other_kind = article.causes.first().is_some_and(|cause| cause.kind == CauseKind::WrongArticleKind);
        for (index, noun) in nouns.iter().enumerate() {
            let is_right_noun = noun.causes.is_empty();
            // Another kind of article is foreseen with the right noun only, to keep the list short.
            if is_other_kind && !is_right_noun {
                continue;
            }
            let causes: Vec<Cause> = article.causes.iter().chain(&noun.causes).cloned().collect();
            let is_rarer_variant = is_right_noun && index > 0;
            let plausibility = if is_rarer_variant || !self.tempts(&noun.form) {
                Plausibility::NotOffered
            } else if article.causes.is_empty() && self.is_about_weak_ending(&noun.form) {
                Plausibility::Certain
            } else {
                self.plausibility(&article.form, &noun.form, &causes)
            };
            answers.foresee(&format!("{} {}", article.form, noun.form), causes, plausibility);
        }
    }

    /// Nobody writes *der Gefahrs*, *das Biern* or *den Autors*.
    fn tempts(&self, noun_form: &str) -> bool {
        let ending = noun_form.strip_prefix(&self.noun.lemma).filter(|_| self.number == Number::Singular);
        match ending {
            None | Some("") => true,
            Some(_) if self.gender() == Gender::Feminine => false,
            Some("s" | "es") => self.case == Case::Genitive,
            Some("n" | "en") => self.may_look_weak(),
            Some(_) => true,
        }
    }

    fn may_look_weak(&self) -> bool {
        let has_weak_look =
            ["e", "ent", "ant", "ist", "at", "or", "eur"].iter().any(|ending| self.noun.lemma.ends_with(ending));
        let is_person = self.noun.gender_rule == GenderRule::Person;
        self.noun.weak || (self.gender() == Gender::Masculine && (has_weak_look || is_person))
    }

    /// *den Student* and *den Autoren*: whether a masculine noun is weak is what such a question asks.
    fn is_about_weak_ending(&self, noun_form: &str) -> bool {
        let lemma = &self.noun.lemma;
        let is_other_declension = if self.noun.weak { noun_form == lemma } else { noun_form.ends_with('n') };
        self.gender() == Gender::Masculine && is_other_declension && noun_form.starts_with(lemma)
    }

    /// The gap is the preposition with the definite article, contracted where German does that.
    pub fn contraction_answers(&self, preposition: &str) -> Answers {
        let joined = |article: &str| preposition::with_article(preposition, article);
        let articles = self.article_answers();
        let usual = Answers::new(articles.usual().iter().map(|article| joined(article)));
        let mut answers = usual.or_rarely(articles.rare.iter().map(|article| joined(article)));
        for mistake in articles.mistakes {
            let causes = match preposition::contraction(preposition, &mistake.form) {
                Some(merged) => {
                    self.contraction_causes(&mistake, &format!("{merged} ({preposition} + {})", mistake.form))
                }
                None => mistake.causes.clone(),
            };
            // No preposition that merges takes the genitive, and nobody tries it.
            let plausibility = if mistake.form == "des" { Plausibility::NotOffered } else { mistake.plausibility };
            answers.foresee(&joined(&mistake.form), causes, plausibility);
            answers.foresee(&format!("{preposition} {}", mistake.form), mistake.causes, Plausibility::NotOffered);
        }
        for article in &articles.accepted {
            let apart = format!("{preposition} {article}");
            answers.foresee(&apart, vec![CauseKind::NotContracted.of(&apart)], Plausibility::NotOffered);
        }
        for part in [preposition, &articles.accepted[0]] {
            answers.foresee(part, vec![CauseKind::PartMissing.of(part)], Plausibility::NotOffered);
        }
        answers
    }

    /// The causes of a wrong article that still hold once it is contracted. `label` is `zur (zu + der)`.
    fn contraction_causes(&self, article: &Mistake, label: &str) -> Vec<Cause> {
        // *der* may be a genitive, but *zur* never is.
        let contracted_case = if article.form == "das" { Case::Accusative } else { Case::Dative };
        let mut causes = article.causes.clone();
        for cause in &mut causes {
            cause.cases.retain(|case| *case == contracted_case);
        }
        causes.retain(|cause| !cause.cases.is_empty());
        if causes.is_empty() {
            causes.push(Cause { genders: vec![self.gender()], ..CauseKind::WrongCaseAndGender.of(label) });
        }
        for (index, cause) in causes.iter_mut().enumerate() {
            cause.form = label.to_owned();
            cause.alternative = index > 0;
        }
        causes
    }

    fn wrong_articles(&self) -> Vec<Candidate> {
        let right = self.articles();
        let mut wrong: Vec<Candidate> = Vec::new();
        for (_, _, form) in self.determiner.cells() {
            let is_listed = wrong.iter().any(|known| known.form == form);
            if !right.contains(&form) && !is_listed {
                let causes = self.article_causes(&form);
                wrong.push(Candidate { form, causes });
            }
        }
        wrong.extend(self.articles_of_other_kind());
        wrong
    }

    /// The forms of *ein* where *der* is wanted, and otherwise those of *der*.
    fn articles_of_other_kind(&self) -> Vec<Candidate> {
        let determiner =
            if self.determiner == Determiner::Definite { Determiner::Indefinite } else { Determiner::Definite };
        let other = Self { determiner, ..*self };
        let forms: BTreeSet<String> = determiner.cells().map(|(_, _, form)| form).collect();
        let mut candidates = Vec::new();
        for form in forms {
            let mut causes = vec![CauseKind::WrongArticleKind.of(&form)];
            if !other.articles().contains(&form) {
                causes
                    .extend(other.article_causes(&form).into_iter().filter(|cause| cause.kind == CauseKind::WrongCase));
            }
            candidates.push(Candidate { form, causes });
        }
        candidates
    }

    /// Each single slip that leads to this form: another case, another gender, or the other number.
    pub fn article_causes(&self, form: &str) -> Vec<Cause> {
        let has_form = |case: Case, gender: Gender| self.determiner.form(case, gender).as_deref() == Some(form);
        let cases: Vec<Case> = Case::all().filter(|case| has_form(*case, self.gender())).collect();
        let genders_with_form = Gender::all().filter(|gender| has_form(self.case, *gender));
        let (same_number, other_number): (Vec<Gender>, Vec<Gender>) =
            genders_with_form.partition(|gender| gender.number() == self.number);

        let mut causes = Vec::new();
        if !cases.is_empty() {
            causes.push(Cause { cases, genders: vec![self.gender()], ..CauseKind::WrongCase.of(form) });
        }
        for (kind, genders) in [(CauseKind::WrongGender, same_number), (CauseKind::WrongNumber, other_number)] {
            if !genders.is_empty() && causes.len() < MAX_EXPLANATIONS {
                let alternative = !causes.is_empty();
                causes.push(Cause { cases: vec![self.case], genders, alternative, ..kind.of(form) });
            }
        }
        if causes.is_empty() {
            causes.push(Cause { genders: vec![self.gender()], ..CauseKind::WrongCaseAndGender.of(form) });
        }
        causes
    }

    /// The noun with no ending, with a wrong one, and in the other number.
    fn wrong_nouns(&self) -> Vec<Candidate> {
        let bare = self.noun.forms(Case::Nominative, self.number).swap_remove(0);
        let missing_ending = match self.number {
            Number::Plural => CauseKind::DativePluralEndingMissing,
            Number::Singular if self.noun.weak => CauseKind::WeakEndingMissing,
            Number::Singular => CauseKind::GenitiveEndingMissing,
        };
        let mut wrong = vec![Candidate::explained_by(missing_ending.of(&bare))];

        let mut with_endings: Vec<String> =
            Case::all().filter_map(|case| self.commonest_noun_form(case, self.number)).collect();
        if self.number == Number::Singular {
            with_endings.extend(with_invented_endings(&bare));
        }
        for form in with_endings.into_iter().filter(|form| *form != bare) {
            wrong.push(Candidate::explained_by(CauseKind::WrongNounEnding.of(&form)));
        }

        if let Some(form) = self.commonest_noun_form(self.case, self.other_number())
            && form != bare
        {
            let genders = self.noun.genders_in(self.other_number()).to_vec();
            let cause = Cause { cases: vec![self.case], genders, ..CauseKind::WrongNumber.of(&form) };
            wrong.push(Candidate::explained_by(cause));
        }
        wrong
    }

    fn commonest_noun_form(&self, case: Case, number: Number) -> Option<String> {
        self.noun.forms(case, number).into_iter().next()
    }

    fn other_number(&self) -> Number {
        if self.number == Number::Singular { Number::Plural } else { Number::Singular }
    }

    fn plausibility(&self, article: &str, noun: &str, causes: &[Cause]) -> Plausibility {
        let is_other_kind = causes.iter().any(|cause| cause.kind == CauseKind::WrongArticleKind);
        // *den Mädchen* for *dem Mädchen* goes against the cue, but the sentence would be good German.
        let fits_other_number = Self { number: self.other_number(), ..*self }.is_spelled(article, noun);
        if is_other_kind || fits_other_number {
            return Plausibility::NotOffered;
        }
        let slip_count = causes.iter().filter(|cause| !cause.alternative).count();
        let is_real_phrase = Case::all().any(|case| Self { case, ..*self }.is_spelled(article, noun));
        match causes.first().map(|cause| cause.kind) {
            Some(CauseKind::WrongCaseAndGender) if slip_count > 1 => Plausibility::NotOffered,
            Some(CauseKind::WrongCaseAndGender) => Plausibility::Possible,
            _ if slip_count == 1 || is_real_phrase => Plausibility::Typical,
            _ => Plausibility::Possible,
        }
    }

    /// Whether this article and noun are a right way to write the phrase.
    pub fn is_spelled(&self, article: &str, noun: &str) -> bool {
        self.noun_forms().iter().any(|form| form == noun) && self.articles().iter().any(|form| form == article)
    }
}

fn each_with_each(articles: &[String], nouns: &[String]) -> Vec<String> {
    articles.iter().flat_map(|article| nouns.iter().map(move |noun| format!("{article} {noun}"))).collect()
}

/// The noun with *-s* and with *-(e)n*, unless it already ends so: *Tischs*, *Tischen*.
fn with_invented_endings(bare: &str) -> Vec<String> {
    let has_unstressed_e = ["e", "er", "el"].iter().any(|ending| bare.ends_with(ending));
    let weak_ending = if has_unstressed_e { "n" } else { "en" };
    let endings = ["s", weak_ending].into_iter().filter(|ending| !bare.ends_with(ending));
    endings.map(|ending| format!("{bare}{ending}")).collect()
}
