//! Right and wrong forms of an adjective: its ending before a noun, and its degrees.

use serde::Deserialize;

use super::{Answers, Cause, CauseKind, Plausibility};
use crate::adjective::{self, Adjective, ENDINGS, strong_ending, weak_ending};
use crate::determiner::Determiner;
use crate::spelling::{is_one_syllable, with_umlaut, without_umlauts};
use crate::wording::phrase;
use crate::{Case, Gender};

/// `bare` is the word as a dictionary lists it, and `stem` what endings are added to.
pub fn ending(bare: &str, stem: &str, article: Option<Determiner>, case: Case, gender: Gender) -> Answers {
    let key = adjective::ending(article, case, gender);
    let with_its_e = may_keep_its_e(bare).then(|| format!("{bare}{key}"));
    let mut answers = Answers::new([format!("{stem}{key}")]).or_rarely(with_its_e);
    for tried in ENDINGS {
        let cause = ending_cause(tried, article, case, gender);
        let plausibility =
            if cause.kind == CauseKind::EndingNeverFits { Plausibility::Possible } else { Plausibility::Typical };
        answers.foresee(&format!("{stem}{tried}"), vec![cause], plausibility);
    }
    // *müde* is listed with what looks like an ending.
    let bare_has_ending = bare.strip_prefix(stem).is_some_and(|rest| ENDINGS.contains(&rest));
    if !bare_has_ending {
        answers.foresee(bare, vec![CauseKind::AdjectiveEndingMissing.of(bare)], Plausibility::NotOffered);
    }
    answers
}

/// *teuere* and *teuerer* are written too, beside *teure* and *teurer*.
fn may_keep_its_e(lemma: &str) -> bool {
    lemma.ends_with("euer") || lemma.ends_with("auer")
}

/// What the ending would be right for: the other declension, another case, or another gender.
fn ending_cause(tried: &str, article: Option<Determiner>, case: Case, gender: Gender) -> Cause {
    let is_weak = adjective::is_weak(article, case, gender);
    // *der neuer Tisch*
    if is_weak && tried == strong_ending(case, gender) {
        return CauseKind::EndingRepeatsArticle.of(tried);
    }
    // *ein neue Tisch*
    if !is_weak && tried == weak_ending(case, gender) {
        return CauseKind::EndingLacksSignal.of(tried);
    }
    let fits = |case, gender| adjective::ending(article, case, gender) == tried;
    let cases: Vec<Case> = Case::all().filter(|other| fits(*other, gender)).collect();
    if !cases.is_empty() {
        return Cause { cases, ..CauseKind::EndingOfOtherCase.of(tried) };
    }
    // *ein* has no plural.
    let article_has_form = |other: &Gender| article.is_none_or(|article| article.form(case, *other).is_some());
    let genders: Vec<Gender> = Gender::all().filter(article_has_form).filter(|other| fits(case, *other)).collect();
    if !genders.is_empty() {
        return Cause { cases: vec![case], genders, ..CauseKind::EndingOfOtherGender.of(tried) };
    }
    CauseKind::EndingNeverFits.of(tried)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Degree {
    Positive,
    Comparative,
    Superlative,
}

/// How a degree departs from the pattern *klein, kleiner, am kleinsten*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Formation {
    Regular,
    Umlaut,
    Irregular,
}

impl Degree {
    pub const ALL: [Self; 3] = [Self::Positive, Self::Comparative, Self::Superlative];

    pub fn forms(self, adjective: &Adjective) -> Vec<String> {
        match self {
            Self::Positive => vec![adjective.lemma.clone()],
            Self::Comparative => adjective.comparatives.clone(),
            Self::Superlative => adjective.superlative_stems.iter().map(|stem| format!("am {stem}en")).collect(),
        }
    }

    fn regular_form(self, adjective: &Adjective) -> String {
        let lemma = &adjective.lemma;
        match self {
            Self::Positive => lemma.clone(),
            Self::Comparative => format!("{}er", lemma.strip_suffix('e').unwrap_or(lemma)),
            Self::Superlative if takes_linking_e(adjective) => format!("am {lemma}esten"),
            Self::Superlative => format!("am {lemma}sten"),
        }
    }

    pub fn formation(self, adjective: &Adjective) -> Formation {
        let key = self.forms(adjective).swap_remove(0);
        let regular = self.regular_form(adjective);
        if key == regular {
            Formation::Regular
        } else if without_umlauts(&key) == regular {
            Formation::Umlaut
        } else {
            Formation::Irregular
        }
    }

    pub fn answers(self, adjective: &Adjective) -> Answers {
        let lemma = &adjective.lemma;
        let with_its_e = may_keep_its_e(lemma).then(|| self.regular_form(adjective));
        let mut answers = Answers::new(self.forms(adjective)).or_rarely(with_its_e);
        let key = answers.accepted[0].clone();
        for other in Self::ALL.into_iter().filter(|other| *other != self) {
            if let Some(form) = other.forms(adjective).first() {
                foresee(&mut answers, form, CauseKind::OtherDegree, Plausibility::Possible);
            }
        }
        if self == Self::Positive {
            return answers;
        }
        self.foresee_wrong_stem(&mut answers, adjective, &key);
        if self == Self::Comparative {
            foresee(&mut answers, &format!("mehr {lemma}"), CauseKind::DegreeWithMehr, Plausibility::Typical);
        } else {
            foresee_wrong_superlatives(&mut answers, lemma, &key);
        }
        answers
    }

    /// *alter* for *älter*, *guter* for *besser*, *klärer* for *klarer*.
    fn foresee_wrong_stem(self, answers: &mut Answers, adjective: &Adjective, key: &str) {
        let lemma = adjective.lemma.as_str();
        let regular = self.regular_form(adjective);
        match self.formation(adjective) {
            Formation::Umlaut => foresee(answers, &regular, CauseKind::DegreeUmlautMissing, Plausibility::Typical),
            Formation::Irregular => {
                foresee(answers, &regular, CauseKind::DegreeTreatedAsRegular, Plausibility::Typical)
            }
            Formation::Regular => {
                if is_one_syllable(lemma)
                    && let Some(umlauted) = with_umlaut(lemma)
                {
                    foresee(
                        answers,
                        &key.replacen(lemma, &umlauted, 1),
                        CauseKind::DegreeUmlautAdded,
                        Plausibility::Typical,
                    );
                }
            }
        }
    }
}

/// *am meisten alt*, *ältesten* and *am ältsten* for *am ältesten*.
fn foresee_wrong_superlatives(answers: &mut Answers, lemma: &str, key: &str) {
    foresee(answers, &format!("am meisten {lemma}"), CauseKind::DegreeWithMehr, Plausibility::NotOffered);
    foresee(answers, key.trim_start_matches("am "), CauseKind::PartMissing, Plausibility::NotOffered);
    // Without these, the key may be the only option with *am*.
    for form in [key.trim_end_matches('n').to_owned(), format!("am {lemma}")] {
        let cause = Cause { remark: Some(phrase("superlative_after_am")), ..CauseKind::OtherSense.of(&form) };
        answers.foresee(&form, vec![cause], Plausibility::Typical);
    }
    if let Some(stem) = key.strip_suffix("esten")
        && stem.ends_with(['d', 't'])
    {
        foresee(answers, &format!("{stem}sten"), CauseKind::SuperlativeLinkMissing, Plausibility::Typical);
    }
}

/// Foresees a form with one cause, which is about the whole form.
fn foresee(answers: &mut Answers, form: &str, kind: CauseKind, plausibility: Plausibility) {
    answers.foresee(form, vec![kind.of(form)], plausibility);
}

/// *am ält-e-sten*. The *e* of *am müdesten* belongs to the word itself.
fn takes_linking_e(adjective: &Adjective) -> bool {
    let is_listed_with_e = adjective.superlative_stems.first().is_some_and(|stem| stem.ends_with("est"));
    is_listed_with_e && !adjective.lemma.ends_with('e')
}
