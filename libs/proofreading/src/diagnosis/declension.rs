//! Articles, adjectives, nouns and pronouns with the wrong case, gender or ending.

use fallweise_analysis::dictionary;
use fallweise_analysis::tag::Tag;
use fallweise_german::adjective::{strong_ending, weak_ending};
use fallweise_german::determiner::{self, definite};
use fallweise_german::explanation::gender;
use fallweise_german::gender_rule::GenderRule;
use fallweise_german::governor::GovernorKind;
use fallweise_german::noun::Noun;
use fallweise_german::preposition::CONTRACTIONS;
use fallweise_german::pronoun::PERSONAL;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_german::{Case, Gender, Number};

use super::messages::{Explanation, Message};
use super::mistake::Mistake;
use crate::finding::{Diagnosis, Kind};
use crate::forms::declension::{self, DEFINITE_ARTICLES, EIN_WORDS, determiner_form, determiner_stem};
use crate::forms::nouns::{self, NounForm};
use crate::parse::Phrase;
use crate::words::with_small_initial;

/// By case.
const QUESTION_WORDS: [&str; 3] = ["wer", "wen", "wem"];

/// A mended phrase with a noun, whose cell of the declension table is known.
struct NounPhrase<'a> {
    mistake: &'a Mistake<'a>,
    phrase: &'a Phrase,
    case: Case,
    gender: Gender,
    /// With *dem* for *im*.
    article: Option<String>,
}

/// *dem* for *im*, and the word itself for an article or a possessive.
fn article_in(word: &str) -> Option<String> {
    let word = with_small_initial(word);
    let contracted = CONTRACTIONS.iter().find(|contraction| contraction.merged == word);
    let is_determiner = DEFINITE_ARTICLES.contains(&word.as_str()) || determiner_stem(&word).is_some();
    contracted.map(|contraction| contraction.article.to_owned()).or(is_determiner.then_some(word))
}

/// *Kinden*, *Buchs* for *Bücher*.
pub fn made_up_noun_form(mistake: &Mistake) -> Option<Diagnosis> {
    let (old, new) = mistake.swap().filter(|(old, _)| (mistake.is_misspelt)(old))?;
    let noun = nouns::taught(new).first()?;
    let has_other_ending =
        old.strip_prefix(&noun.lemma).is_some_and(|ending| ["e", "en", "n", "s", "er", "es"].contains(&ending));
    let is_plural = mistake.mended.phrase_at(mistake.place())?.number == Some(Number::Plural);
    (has_other_ending && is_plural).then(|| plural_of(noun).done())
}

fn plural_of(noun: &Noun) -> Explanation {
    let plural = noun.plurals.first().map_or("", String::as_str);
    Explanation::of(Kind::NounEnding, RuleFamily::Plural.rule(&noun.id))
        .say(Message::PluralIs.word(&noun.with_article()).form(plural))
}

pub fn diagnose(mistake: &Mistake) -> Option<Diagnosis> {
    let in_phrase = || {
        let phrase = mistake.mended.phrase_at(mistake.place())?;
        pronoun(mistake, phrase)
            .or_else(|| missing_or_extra_article(mistake, phrase))
            .or_else(|| NounPhrase::of(mistake, phrase)?.explain())
    };
    bare_adjective(mistake).or_else(in_phrase).or_else(|| other_ending(mistake)).map(Explanation::done)
}

/// *Die Wohnung ist große.*
fn bare_adjective(mistake: &Mistake) -> Option<Explanation> {
    let (old, new) = mistake.swap().filter(|_| mistake.mended.tag(mistake.place()) == Tag::BareAdjective)?;
    let explanation = Explanation::of(Kind::AdjectiveEnding, RuleFamily::Adjective.rule("predicate"));
    declension::with_ending(old, "")
        .iter()
        .any(|form| form == new)
        .then(|| explanation.say(Message::NoAdjectiveEnding.form(new)))
}

/// Where the parse does not show why.
fn other_ending(mistake: &Mistake) -> Option<Explanation> {
    let is_declined_anew = |index: usize| {
        let new = &mistake.mended.words[index];
        let endings = fallweise_german::adjective::ENDINGS.into_iter().chain([""]);
        mistake
            .written_for(index)
            .is_some_and(|old| endings.flat_map(|ending| declension::with_ending(old, ending)).any(|form| form == *new))
    };
    let index = mistake.difference.extent().new.find(|index| is_declined_anew(*index))?;
    let parse = mistake.mended;
    let explanation = if article_in(&parse.words[index]).is_some() {
        Explanation::of(Kind::Article, RuleFamily::Wording.rule("ending"))
    } else {
        let article = index.checked_sub(1).and_then(|before| article_in(&parse.words[before])).unwrap_or_default();
        Explanation::of(Kind::AdjectiveEnding, RuleFamily::Adjective.rule(kind_of_article(&article)))
    };
    Some(explanation.say(Message::PhraseForm.form(&mistake.new_text())))
}

/// As the rules for adjective endings name it. The article may be empty.
fn kind_of_article(article: &str) -> &'static str {
    match determiner_stem(article) {
        _ if article.is_empty() => "none",
        Some("ein") => "indefinite",
        Some(stem) if EIN_WORDS.contains(&stem) => "kein",
        _ => "definite",
    }
}

fn pronoun(mistake: &Mistake, phrase: &Phrase) -> Option<Explanation> {
    let (old, new) = mistake.swap()?;
    let governor = &mistake.mended.reason_for_case(phrase);
    match mistake.mended.tag(mistake.place()) {
        Tag::Personal => {
            let has = |forms: &[&str], word: &str| forms.iter().any(|form| form.eq_ignore_ascii_case(word));
            let meant = PERSONAL.iter().find(|pronoun| has(&pronoun.forms, old) && has(&pronoun.forms, new))?;
            meant.forms.get(governor.case as usize).filter(|form| form.eq_ignore_ascii_case(new))?;
            let explanation = Explanation::of(Kind::Case, governor.rule_id())
                .word_fact(Some(RuleFamily::Pronoun.rule(governor.case)));
            Some(explanation.governed_by(governor).say(Message::PronounCase.form(new).case(governor.case)))
        }
        _ if [old, new].iter().all(|word| QUESTION_WORDS.contains(&with_small_initial(word).as_str())) => {
            QUESTION_WORDS.get(governor.case as usize).filter(|form| form.eq_ignore_ascii_case(new))?;
            let explanation = Explanation::of(Kind::Case, governor.rule_id()).governed_by(governor);
            Some(explanation.say(Message::PronounCase.form(new).case(governor.case)))
        }
        Tag::Relative => {
            let explanation = Explanation::of(Kind::Pronoun, RuleFamily::Relative.rule(governor.case));
            Some(explanation.say(Message::RelativePronoun.form(new).case(governor.case)))
        }
        _ => None,
    }
}

fn missing_or_extra_article(mistake: &Mistake, phrase: &Phrase) -> Option<Explanation> {
    let has_article = |words: Vec<String>| {
        words
            .iter()
            .filter_map(|word| article_in(word))
            .any(|article| DEFINITE_ARTICLES.contains(&article.as_str()) || determiner_stem(&article) == Some("ein"))
    };
    let has_determiner = |words: Vec<String>| words.iter().any(|word| article_in(word).is_some());
    let noun = &mistake.mended.words[phrase.head];
    let of_rule = |rule: &str| Explanation::of(Kind::Article, RuleFamily::Article.rule(rule));
    let is_prepositional_swap =
        |words: Vec<String>| words.len() == 1 && crate::prepositions::preposition_in(&words[0]).is_some();
    if !mistake.mended.tag(phrase.head).is_noun() {
        None
    } else if has_article(mistake.added())
        && !has_determiner(mistake.dropped())
        && (mistake.parts()[0].old.is_empty() || is_prepositional_swap(mistake.dropped()))
    {
        let with_article = mistake.mended.words[phrase.words.start..=phrase.head].join(" ");
        Some(of_rule("needed").say(Message::ArticleMissing.word(noun).form(&with_article)).hint(Message::HintMissing))
    } else if has_article(mistake.dropped())
        && !has_determiner(mistake.added())
        && !phrase.words.clone().any(|index| article_in(&mistake.mended.words[index]).is_some())
    {
        Some(of_rule("none").say(Message::ArticleExtra.word(noun)).hint(Message::HintExtra))
    } else {
        None
    }
}

impl<'a> NounPhrase<'a> {
    /// `None` if the mended article does not bear the parse out.
    fn of(mistake: &'a Mistake, phrase: &'a Phrase) -> Option<Self> {
        let parse = mistake.mended;
        let case = phrase.governor.case;
        let gender = if phrase.number? == Number::Plural { Gender::Plural } else { phrase.gender? };
        let article = (phrase.words.start..phrase.head)
            .filter(|index| parse.tag(*index) != Tag::Adjective)
            .find_map(|index| article_in(&parse.words[index]));
        let fits =
            article.as_ref().is_none_or(|article| determiner_form(article, case, gender).as_ref() == Some(article));
        // *wegen einer Panne* is a genitive as much as a dative, and the genitive is the one to teach.
        let hides_genitive = phrase.governor.kind == GovernorKind::VaryingPreposition
            && case == Case::Dative
            && gender == Gender::Feminine;
        (fits && !hides_genitive && parse.tag(phrase.head).is_noun()).then_some(Self {
            mistake,
            phrase,
            case,
            gender,
            article,
        })
    }

    fn noun(&self) -> &str {
        &self.mistake.mended.words[self.phrase.head]
    }

    fn taught(&self) -> Option<&'static Noun> {
        nouns::taught(self.noun())
            .iter()
            .copied()
            .find(|noun| noun.genders_in(self.gender.number()).contains(&self.gender))
    }

    fn explain(&self) -> Option<Explanation> {
        let written_article = self.mistake.dropped().iter().find_map(|word| article_in(word));
        match (written_article, &self.article) {
            (Some(written), Some(article)) if written != *article => {
                self.wrong_article(&written, article).map(|why| self.with_contraction(why))
            }
            _ => self.wrong_adjective().or_else(|| self.wrong_noun()),
        }
    }

    fn wrong_article(&self, written: &str, article: &str) -> Option<Explanation> {
        // *ein* for *der* is a matter of meaning.
        if determiner_form(written, self.case, self.gender)? != article {
            return None;
        }
        let fits = |case, gender| determiner_form(written, case, gender).as_deref() == Some(written);
        let fits_other_gender = self.gender != Gender::Plural
            && [Gender::Masculine, Gender::Feminine, Gender::Neuter].into_iter().any(|gender| fits(self.case, gender));
        let fits_other_case = Case::all().any(|case| fits(case, self.gender));
        // Nobody means a dative where a nominative belongs, so *der Sonne scheint* has the wrong gender.
        let is_gender =
            self.gender != Gender::Plural && (!fits_other_case || (fits_other_gender && self.case == Case::Nominative));
        let governor = &self.mistake.mended.reason_for_case(self.phrase);
        let gender_fact = self.taught().map(RuleId::gender_of);
        let lemma = self.taught().filter(|_| self.gender != Gender::Plural).map_or(self.noun(), |noun| &noun.lemma);
        let form = because(ReasonKind::ArticleForm).word(lemma).genders(&[self.gender]).case(self.case).form(article);
        if !is_gender {
            let explanation =
                Explanation::of(Kind::Case, governor.rule_id()).word_fact(gender_fact.filter(|_| fits_other_gender));
            return Some(explanation.governed_by(governor).because(&form));
        }
        let rule = gender_fact.unwrap_or_else(|| RuleFamily::Gender.rule(self.noun()));
        let explanation = self.with_gender(Explanation::of(Kind::Gender, rule));
        let is_dictionary_form = self.case == Case::Nominative && DEFINITE_ARTICLES.contains(&article);
        // Only a masculine noun shows whether it is a subject or an object, and the parse may have mixed the two up.
        let needs_no_case =
            self.gender != Gender::Masculine && matches!(self.case, Case::Nominative | Case::Accusative);
        Some(if is_dictionary_form {
            explanation
        } else if needs_no_case {
            explanation.say(Message::SoItIs.form(article))
        } else {
            explanation.governed_by(governor).say(Message::PronounCase.form(article).case(self.case))
        })
    }

    fn with_contraction(&self, explanation: Explanation) -> Explanation {
        let first = self.mistake.mended.small(self.phrase.words.start);
        let Some(contraction) = CONTRACTIONS.iter().find(|contraction| contraction.merged == first) else {
            return explanation;
        };
        let apart = format!("{} {}", contraction.preposition, contraction.article);
        explanation.because(&because(ReasonKind::Contraction).word(&apart).form(&first))
    }

    fn with_gender(&self, explanation: Explanation) -> Explanation {
        let lemma = self.taught().map_or(self.noun(), |noun| &noun.lemma);
        let with_article = format!("{} {lemma}", definite(Case::Nominative, self.gender));
        let explanation = explanation.say(Message::NounGender.word(lemma).form(&with_article).gender(self.gender));
        match self.taught().filter(|noun| noun.gender_rule != GenderRule::None && noun.genders.len() == 1) {
            Some(noun) => explanation.because(&gender::reason(noun, &noun.genders)),
            None => explanation,
        }
    }

    fn wrong_adjective(&self) -> Option<Explanation> {
        let parse = self.mistake.mended;
        let is_changed_adjective =
            |index: &usize| parse.tag(*index) == Tag::Adjective && self.mistake.written_for(*index).is_some();
        let index = self.phrase.words.clone().find(is_changed_adjective)?;
        let article = self.article.as_deref().unwrap_or_default();
        let (kind, ending) = match article {
            "" => (ReasonKind::StrongAdjective, strong_ending(self.case, self.gender)),
            _ if EIN_WORDS.contains(&article) => {
                (ReasonKind::StrongAdjectiveAfterEin, strong_ending(self.case, self.gender))
            }
            _ => (ReasonKind::WeakAdjective, weak_ending(self.case, self.gender)),
        };
        let written = self.mistake.written_for(index)?;
        declension::with_ending(written, ending).contains(&parse.words[index]).then_some(())?;
        let after = kind_of_article(article);
        let explanation =
            Explanation::of(Kind::AdjectiveEnding, RuleFamily::Adjective.rule(format!("{after}/{}", self.case)));
        let reason = because(kind).word(article).case(self.case).genders(&[self.gender]).form(ending);
        Some(explanation.governed_by(&self.mistake.mended.reason_for_case(self.phrase)).because(&reason))
    }

    fn wrong_noun(&self) -> Option<Explanation> {
        let written = self.mistake.written_for(self.phrase.head)?;
        let noun = self.noun();
        let is_same_noun = <NounForm as strum::VariantArray>::VARIANTS
            .iter()
            .any(|form| nouns::in_form(written, *form).iter().any(|form| form == noun));
        let listed = dictionary::look_up_as_compound(written);
        let had_number = determiner::cells()
            .any(|(case, gender)| gender.number() == self.gender.number() && listed.fits(case, gender));
        let governor = &self.mistake.mended.reason_for_case(self.phrase);
        let ending = |rule: RuleId| Explanation::of(Kind::NounEnding, rule);
        let with_case =
            |rule: RuleId, kind| ending(rule).governed_by(governor).because(&because(kind).word(written).form(noun));
        let weak = self.taught().filter(|taught| taught.weak && taught.lemma == written);
        Some(match (self.gender, self.case, weak) {
            _ if !is_same_noun => return None,
            (Gender::Plural, Case::Dative, _) if noun == format!("{written}n") && had_number => {
                with_case(RuleFamily::Dative.rule("plural-ending"), ReasonKind::DativePluralEnding)
            }
            (Gender::Plural, ..) if had_number && written == format!("{noun}n") => {
                ending(governor.rule_id()).governed_by(governor).say(Message::NoNounEnding.form(noun).case(self.case))
            }
            (Gender::Plural, ..) => match self.taught().filter(|taught| taught.has_singular()) {
                Some(taught) => plural_of(taught).say(Message::PluralHere.form(noun)),
                None => ending(RuleFamily::Plural.rule(noun)).say(Message::PluralHere.form(noun)),
            },
            (_, _, Some(weak)) => with_case(RuleFamily::WeakNoun.rule(&weak.id), ReasonKind::WeakNoun),
            (Gender::Masculine | Gender::Neuter, Case::Genitive, _) if noun.ends_with('s') => {
                with_case(governor.rule_id(), ReasonKind::GenitiveEnding)
            }
            _ if had_number => {
                ending(governor.rule_id()).governed_by(governor).say(Message::NoNounEnding.form(noun).case(self.case))
            }
            _ if noun.len() > written.len() => return None,
            _ => ending(RuleFamily::Wording.rule("number")).say(Message::SingularHere.form(noun)),
        })
    }
}
