//! A verb in the wrong form, with the wrong auxiliary, or with or without *zu*.

use fallweise_analysis::tag::Tag;
use fallweise_german::explanation::verb::{auxiliary_reason, is_irregular, rule_of, word_fact_of};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::{Auxiliary, Verb};
use fallweise_german::{Person, Tense};

use super::messages::{Explanation, Message};
use super::mistake::Mistake;
use crate::finding::{Diagnosis, Kind};
use crate::forms::verbs::{self, Paradigm, VerbReading};
use crate::parse::{Clause, Parse};
use crate::words::with_small_initial;

pub fn zu(mistake: &Mistake) -> Option<Diagnosis> {
    let parse = mistake.mended;
    let dropped = mistake.dropped();
    let added = mistake.added();
    let with_zu_inside = |words: &[String]| {
        let [word] = words else { return None };
        verbs::readings(word).iter().map(|reading| reading.verb).find(|verb| verb.infinitive_with_zu() == *word)
    };
    let is_infinitive_of = |words: &[String], verb: &Verb| words.last() == Some(&verb.infinitive);
    let of_rule = |rule: &str| Explanation::of(Kind::Zu, RuleFamily::Infinitive.rule(rule));
    let explanation = if let Some(verb) = with_zu_inside(&added) {
        let inside = because(ReasonKind::ZuInside).word(&verb.infinitive).form(&added[0]);
        let lacked_zu = dropped == [verb.infinitive.as_str()];
        if lacked_zu { of_rule("zu/separable").say(Message::ZuMissing) } else { of_rule("zu/separable") }
            .because(&inside)
    } else if added == ["zu"] && dropped.is_empty() && parse.tag(mistake.place()) == Tag::Zu {
        of_rule("zu").say(Message::ZuMissing)
    } else {
        let next = parse.words.get(mistake.place()).map_or("", String::as_str);
        let precedes_infinitive = verbs::readings(next).iter().any(|reading| reading.verb.infinitive == next);
        let drops_zu = dropped == ["zu"]
            && added.is_empty()
            && (precedes_infinitive || parse.tag(mistake.place()) == Tag::Infinitive);
        let drops_zu_inside = with_zu_inside(&dropped).is_some_and(|verb| is_infinitive_of(&added, verb));
        if !drops_zu && !drops_zu_inside {
            return None;
        }
        match modal_of(parse, mistake.place()) {
            Some(modal) => of_rule("bare").because(&because(ReasonKind::NoZuAfter).word(&modal)),
            None => of_rule("bare").say(Message::ZuExtra),
        }
    };
    Some(explanation.done())
}

/// As it is written, since *möchte* is not known as *mögen*.
fn modal_of(parse: &Parse, index: usize) -> Option<String> {
    let finite = parse.small(parse.clause_at(index)?.finite?);
    verbs::readings(&finite).iter().any(|reading| reading.verb.modal).then_some(finite)
}

/// The written and the mended word as forms of one verb.
struct SameVerb {
    old: &'static VerbReading,
    new: &'static VerbReading,
}

/// Prefers the verb that the clause is known to have, and a mended form that fits its place.
fn same_verb(mistake: &Mistake, is_wanted: impl Fn(&VerbReading) -> bool) -> Option<SameVerb> {
    let (old, new) = mistake.swap()?;
    let place = mistake.place();
    let is_finite = mistake.mended.tag(place) == Tag::Finite;
    let person = mistake.mended.clause_at(place).and_then(|clause| person_of_subject(mistake.mended, clause));
    let mut pairs = Vec::new();
    for new in verbs::readings(new).iter().filter(|new| new.is_standard && new.person.is_some() == is_finite) {
        let olds = verbs::readings(old).iter().filter(|old| std::ptr::eq(old.verb, new.verb) && is_wanted(old));
        pairs.extend(olds.map(|old| SameVerb { old, new }));
    }
    pairs.into_iter().min_by_key(|pair| {
        (
            person.is_some() && pair.new.person != person,
            pair.old.paradigm != pair.new.paradigm,
            pair.old.person != pair.new.person,
        )
    })
}

/// `None` where the subject may be of either number.
fn person_of_subject(parse: &Parse, clause: &Clause) -> Option<Person> {
    let subject = parse.subject_of(clause)?;
    Some(match parse.small(subject.head).as_str() {
        "ich" => Person::FirstSingular,
        "du" => Person::SecondSingular,
        "wir" => Person::FirstPlural,
        "ihr" => Person::SecondPlural,
        _ if subject.number? == fallweise_german::Number::Plural => Person::ThirdPlural,
        _ => Person::ThirdSingular,
    })
}

/// *Helf mir!*
pub fn command(mistake: &Mistake) -> Option<Diagnosis> {
    let (old, new) = mistake.swap()?;
    let form = with_small_initial(new);
    let first_person = format!("{}e", old.strip_suffix('e').unwrap_or(old));
    let mut meanings = verbs::readings(&first_person).iter().map(|reading| reading.verb);
    let verb = meanings.find(|verb| verb.changed_stem() == Some(&form) && form.contains('i'))?;
    let reason = because(ReasonKind::ImperativeDuChanges).word(&verb.base).form(&form);
    // *er tritt* has that form too.
    let opens_sentence = mistake.place() <= usize::from(mistake.mended.small(0) == "bitte");
    let is_question = mistake.mended.words.last()? == "?";
    let explanation = Explanation::of(Kind::VerbForm, RuleFamily::Imperative.rule("du/strong"));
    (opens_sentence && !is_question).then(|| explanation.because(&reason).done())
}

/// *gesprecht*, *er fahrt*.
pub fn made_up_form(mistake: &Mistake) -> Option<Diagnosis> {
    let SameVerb { old, new } = same_verb(mistake, |old| !old.is_standard)?;
    if old.person != new.person || old.paradigm != new.paradigm {
        return None;
    }
    let verb = new.verb;
    let form = with_small_initial(mistake.swap()?.1);
    let tense = tense_of(new);
    let reason = match (tense, new.person) {
        (Tense::Present, Some(person)) => match verb.changed_stem() {
            Some(stem) => because(ReasonKind::StemChange).word(&verb.base).form(stem),
            None => because(ReasonKind::IrregularPresent).word(&verb.base).person(person).form(&form),
        },
        (Tense::SimplePast, _) => because(ReasonKind::IrregularPast).word(&verb.base).form(&verb.past[0]),
        _ if verbs::readings(&form)
            .iter()
            .any(|reading| reading.person.is_none() && reading.verb.participles.contains(&form)) =>
        {
            return Some(made_up_participle(verb, &form));
        }
        _ => return None,
    };
    Some(of_verb(Kind::VerbForm, verb, tense).because(&reason).done())
}

fn made_up_participle(verb: &Verb, form: &str) -> Diagnosis {
    let is_irregular = is_irregular(verb, Tense::PresentPerfect);
    let message = if is_irregular { Message::ParticipleIsIrregular } else { Message::ParticipleIs };
    let explanation =
        of_verb(Kind::VerbForm, verb, Tense::PresentPerfect).say(message.word(&verb.infinitive).form(form));
    let needs_note_on_ge = !is_irregular && !verb.takes_ge();
    if needs_note_on_ge { explanation.because(&because(ReasonKind::ParticipleWithoutGe)) } else { explanation }.done()
}

fn tense_of(reading: &VerbReading) -> Tense {
    match (reading.person, reading.paradigm) {
        (None, _) => Tense::PresentPerfect,
        (_, Paradigm::Past) => Tense::SimplePast,
        _ => Tense::Present,
    }
}

fn of_verb(kind: Kind, verb: &Verb, tense: Tense) -> Explanation {
    Explanation::of(kind, rule_of(verb, tense, verb.auxiliaries[0])).word_fact(word_fact_of(verb, tense))
}

pub fn diagnose(mistake: &Mistake) -> Option<Diagnosis> {
    let (_, new) = mistake.swap()?;
    let parse = mistake.mended;
    let clause = parse.clause_at(mistake.place()).filter(|_| parse.tag(mistake.place()).is_verb())?;
    let form = with_small_initial(new);
    let explanation = match same_verb(mistake, |_| true) {
        Some(pair) => other_form(&pair, &form, mistake, clause),
        None => auxiliary(mistake, clause, &form).or_else(|| unlisted_verb(mistake, clause, &form))?,
    };
    Some(explanation.done())
}

fn other_form(SameVerb { old, new }: &SameVerb, form: &str, mistake: &Mistake, clause: &Clause) -> Explanation {
    let verb = new.verb;
    let parse = mistake.mended;
    match parse.tag(mistake.place()) {
        Tag::Participle => of_verb(Kind::VerbForm, verb, Tense::PresentPerfect)
            .say(Message::NeedsParticiple.word(&verb.infinitive).form(form)),
        Tag::Infinitive if clause.finite.is_some() => {
            Explanation::of(Kind::VerbForm, RuleFamily::Infinitive.rule("bare"))
                .say(Message::NeedsInfinitive.form(form))
        }
        _ if new.paradigm == Paradigm::Subjunctive && old.paradigm != new.paradigm => {
            Explanation::of(Kind::VerbForm, RuleFamily::Construction.rule("second"))
                .say(Message::SubjunctiveHere.form(form))
        }
        _ if old.paradigm != new.paradigm => {
            of_verb(Kind::VerbForm, verb, tense_of(new)).say(Message::TenseHere.form(form))
        }
        _ => agreement(of_verb(Kind::VerbAgreement, verb, tense_of(new)), parse, clause, form),
    }
}

fn agreement(explanation: Explanation, parse: &Parse, clause: &Clause, form: &str) -> Explanation {
    // *Anna und Tom* are two phrases.
    let mut subjects =
        parse.phrases_in(clause).filter(|phrase| phrase.role == Some(fallweise_analysis::analysis::Role::Subject));
    let Some(first) = subjects.next() else { return explanation.say(Message::VerbFormHere.form(form)) };
    let end = subjects.last().unwrap_or(first).words.end;
    explanation.say(Message::SubjectAgreement.word(&parse.words[first.words.start..end].join(" ")).form(form))
}

fn auxiliary(mistake: &Mistake, clause: &Clause, form: &str) -> Option<Explanation> {
    let parse = mistake.mended;
    let helper = |word: &str| {
        verbs::readings(word)
            .first()
            .map(|reading| reading.verb.infinitive.as_str())
            .filter(|verb| ["haben", "sein", "werden"].contains(verb))
    };
    helper(mistake.swap()?.0)?;
    let participle = &parse.words[*clause.non_finite.iter().find(|index| parse.tag(**index) == Tag::Participle)?];
    let auxiliary = match helper(form)? {
        "haben" => Auxiliary::Haben,
        "sein" if !clause.is_passive => Auxiliary::Sein,
        "werden" => {
            return Some(
                Explanation::of(Kind::Auxiliary, RuleFamily::Construction.rule("passive"))
                    .say(Message::PassiveAuxiliary.form(form)),
            );
        }
        _ => return None,
    };
    let explanation =
        Explanation::of(Kind::Auxiliary, RuleFamily::Conjugation.rule(format!("present_perfect/{auxiliary}")));
    let meanings = verbs::readings(participle).iter().map(|reading| reading.verb);
    let fitting =
        meanings.filter(|verb| verb.participles.contains(participle) && verb.auxiliaries.contains(&auxiliary));
    Some(match fitting.min_by_key(|verb| verb.name() != clause.lemma) {
        Some(verb) => explanation.because(&auxiliary_reason(verb, &[auxiliary])),
        None => explanation.say(Message::AuxiliaryHere.word(participle).form(&auxiliary.to_string())),
    })
}

/// Two forms of a verb that only the dictionary has.
fn unlisted_verb(mistake: &Mistake, clause: &Clause, form: &str) -> Option<Explanation> {
    let lemma = |word: &str| {
        let listed = fallweise_analysis::dictionary::look_up(word);
        listed.finite_of().or(listed.participle_of())
    };
    let infinitive =
        lemma(form).filter(|infinitive| lemma(mistake.swap().map_or("", |(old, _)| old)) == Some(infinitive))?;
    let conjugation = |kind, rule: &str| Explanation::of(kind, RuleFamily::Conjugation.rule(rule));
    Some(match mistake.mended.tag(mistake.place()) {
        Tag::Participle => conjugation(Kind::VerbForm, "present_perfect/haben")
            .say(Message::NeedsParticiple.word(infinitive).form(form)),
        Tag::Infinitive if clause.finite.is_some() => {
            Explanation::of(Kind::VerbForm, RuleFamily::Infinitive.rule("bare"))
                .say(Message::NeedsInfinitive.form(form))
        }
        _ => agreement(conjugation(Kind::VerbAgreement, "present/regular"), mistake.mended, clause, form),
    })
}
