use fallweise_german::cause::CauseKind::{self, *};
use fallweise_german::sentence::{Judgement, Pattern, PatternError, judge};
use fallweise_german::word_order::Clause;
use fallweise_german::wording;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

const PERFECT: &str = "[subject sie] [verb ist] [free mit dem neuen Bus] [last in die Stadt] [end gefahren]";

/// Empty for a right answer.
fn causes(clause: Clause, pattern: &str, typed: &str) -> Vec<CauseKind> {
    match judge(&[Pattern::parse(pattern, clause).unwrap()], typed) {
        Judgement::Right { .. } => Vec::new(),
        Judgement::Wrong(causes) => {
            assert!(!causes.is_empty(), "{typed}");
            assert!(causes.iter().map(wording::cause).all(|text| !text.en.is_empty() && !text.de.is_empty()));
            causes.iter().map(|cause| cause.kind).collect()
        }
    }
}

#[track_caller]
fn check(clause: Clause, pattern: &str, answers: &[(&str, &[CauseKind])]) {
    for (typed, expected) in answers {
        assert_eq!(causes(clause, pattern, typed), *expected, "{typed}");
    }
}

#[test]
fn every_grammatical_order_is_right_and_a_wrong_one_is_explained() {
    check(
        Clause::Main,
        PERFECT,
        &[
            ("Sie ist mit dem neuen Bus in die Stadt gefahren.", &[]),
            ("mit dem neuen bus ist sie in die stadt gefahren", &[]),
            ("In die Stadt ist sie mit dem neuen Bus gefahren!", &[]),
            ("Mit dem neuen Bus sie ist in die Stadt gefahren", &[VerbNotSecond]),
            ("Sie ist gefahren mit dem neuen Bus in die Stadt", &[BracketNotClosed]),
            ("Sie ist mit dem Bus neuen in die Stadt gefahren", &[PhraseTornApart]),
        ],
    );
}

#[test]
fn each_wrong_word_gets_its_own_cause() {
    check(
        Clause::Main,
        PERFECT,
        &[
            ("Sie hat mit dem neuen Bus in die Stadt gefahren", &[WrongAuxiliary]),
            ("Sie war mit dem neuen Bus in die Stadt gefahren", &[WrongTense]),
            ("Sie bist mit dem neuen Bus in die Stadt gefahren", &[WrongPerson]),
            ("Sie ist mit den neuen Bus in die Stadt gefahrt", &[WrongCase, TreatedAsRegular]),
            ("Sie ist mit dem neue Bus in das Stadt fahren", &[InfinitiveForParticiple, EndingDoesNotFit, WrongGender]),
            ("Sie ist mit dem neu Bus in die Statt gefahren", &[AdjectiveEndingMissing, WordMisspelt]),
            ("Sie ist mit dem neuen Bus nach die Stadt gefahren", &[WrongPreposition]),
            ("Sie ist gestern mit dem neuen Bus in die Stadt gefahren", &[WordNotWanted]),
            ("Sie mit dem neuen Bus in die Stadt gefahren", &[WordMissing]),
            ("Ich habe keine Ahnung, was ich hier schreiben soll", &[OtherSentence]),
        ],
    );
}

#[test]
fn alternatives_and_the_text_around_a_clause_count() {
    check(
        Clause::VerbLast,
        "weil [subject er] [free (heute|)] [last zum Arzt] [verb (geht|muss)]",
        &[
            ("weil er zum Arzt muss", &[]),
            ("weil er heute zum Arzt geht", &[]),
            ("weil er geht zum Arzt", &[VerbNotLast]),
            ("er weil zum Arzt geht", &[OpeningNotFirst]),
            ("weil er zur Arzt geht", &[WrongGender]),
            ("weil er zu dem Arzt geht", &[NotContracted]),
        ],
    );
}

#[test]
fn prefixes_zu_and_the_subjunctive_have_their_causes() {
    check(Clause::VerbLast, "[subject er] [free früh] [verb aufsteht]", &[("er steht früh auf", &[PrefixNotJoined])]);
    check(Clause::Main, "[subject er] [verb steht] [prefix auf]", &[("er aufsteht", &[PrefixNotSeparated])]);
    check(Clause::Main, "dich anzurufen", &[("dich zu anrufen", &[ZuMisplaced]), ("dich anrufen", &[ZuMissing])]);
    check(Clause::Main, "[subject er] [verb habe] [free Zeit]", &[("er hat Zeit", &[IndicativeForSubjunctive])]);
    check(Clause::Main, "[subject ich] [verb habe] [free Zeit]", &[("ich hat Zeit", &[WrongPerson])]);
}

#[test]
fn look_alikes_get_the_cause_that_is_true_of_them() {
    check(Clause::Main, "um acht im Café", &[("um 8 im Cafe", &[]), ("um 9 im Café", &[OtherSense])]);
    check(Clause::Main, "vor hundert Jahren", &[("vor 100 Jahren", &[])]);
    check(Clause::Main, "wenn Sie bar zahlen", &[("wenn sie bar zahlen", &[OtherSense])]);
    check(Clause::Main, "einen kleinen Bruder", &[("einen kleiner Bruder", &[EndingDoesNotFit])]);
    check(Clause::Main, "wenn wir früh aufstehen", &[("wenn wir früher aufstehen", &[OtherDegree])]);
    check(Clause::Main, "[subject wir] [verb treffen] [weak uns]", &[("wir treffen sich", &[ReflexiveOfOtherPerson])]);
}

#[test]
fn no_word_is_blamed_that_may_be_right() {
    let pattern = "[subject ich] [verb arbeite] [free (seit drei Jahren|drei Jahre)]";
    check(Clause::Main, pattern, &[("ich arbeite seit drei Jahre", &[WrongNounEnding])]);
    let pattern = "[subject er] [verb wollte] [end bezahlen]";
    check(Clause::Main, pattern, &[("er hat bezahlen wollen", &[WordNotWanted])]);
    check(Clause::Main, "dass es regnet", &[("das es regnet", &[OtherSense])]);
}

#[test]
fn a_faulty_pattern_is_refused() {
    let fault = |text| Pattern::parse(text, Clause::Main).unwrap_err();
    assert_eq!(fault("[subject er] [verb (geht]"), PatternError::Brackets);
    assert_eq!(fault("[subject er] heute [verb geht]"), PatternError::Brackets);
    assert_eq!(fault("[object ihn] [verb sieht]"), PatternError::UnknownRole("object".into()));
    assert_eq!(fault("[subject er] [free heute]"), PatternError::PartCount);
}

#[test]
fn a_jumble_is_right_only_with_the_right_words_and_the_verb_second() {
    let rng = &mut StdRng::seed_from_u64(5);
    let strangers = ["der", "zum", "zu", "ge", "ÄÖ", "-", "'", "İ", "ist", "7", "hat", "worden", "a-"];
    let mut right_count = 0;
    for _ in 0..3000 {
        let mut parts = vec!["sie", "ist", "mit dem neuen Bus", "in die Stadt", "gefahren"];
        let stranger = strangers.choose(rng).filter(|_| *[true, false].choose(rng).unwrap());
        parts.extend(stranger);
        parts.shuffle(rng);
        if causes(Clause::Main, PERFECT, &parts.join(" ")).is_empty() {
            parts.retain(|part| part.contains(char::is_alphanumeric));
            assert!(parts.len() == 5 && parts[1] == "ist", "{parts:?}");
            right_count += 1;
        }
    }
    assert!(right_count > 10);
}
