//! The roles, reasons, verbs and clauses that the analyzer finds in correct sentences.

use fallweise_analysis::analysis::{Clause, ClauseKind, Mood, Phrase, Role, Verb};
use fallweise_german::governor::GovernorKind;
use fallweise_german::{Case, Gender, Number, Tense};

use crate::{check, sentence, text_at};

#[test]
fn case_outranks_word_order() {
    check("[Den Hund|DirectObject] füttert [der Nachbar|Subject].");
    check("[Dem Kind|IndirectObject] gehört [der Ball|Subject].");
}

#[test]
fn agreement_and_valency_settle_a_pronoun() {
    check("[Was|DirectObject] trinkt [ihr|Subject]?");
    check("[Es|Subject] ärgert [mich|DirectObject] sehr.");
    check("[Er|Subject] hilft [ihr|IndirectObject].");
    check("[Ich|Subject] glaube, dass [ihr|Subject] [ein Auto|DirectObject] gemietet habt.");
}

#[test]
fn every_role_is_found() {
    check("[Frau Weber|Subject] ist [die Chefin|Predicative] [meines Bruders|Possessor].");
    check("[Wir|Subject] gedenken [der Opfer|GenitiveObject].");
    check("[Ich|Subject] schwimme [jeden Tag|Time].");
}

#[test]
fn a_preposition_makes_an_object_only_where_the_verb_governs_it() {
    check("[Wir|Subject] warten [im Sommer|PrepositionalPhrase] [auf den Bus|PrepositionalObject].");
    check("[Wir|Subject] warten [auf dem Bahnsteig|PrepositionalPhrase].");
    check("[Wer|Subject] [von euch|PrepositionalPhrase] spricht [Polnisch|DirectObject]?");
    check("[Um wie viel Uhr|PrepositionalPhrase] beginnt [der Kurs|Subject]?");
}

#[test]
fn a_phrase_names_the_word_and_rule_behind_its_case() {
    let text = "Ich fahre mit der neuen Straßenbahn.";
    let phrase = &sentence(text).phrases[1];
    assert_eq!(phrase.governor.case, Case::Dative);
    assert_eq!(phrase.gender, Some(Gender::Feminine));
    assert_eq!(phrase.number, Some(Number::Singular));
    assert_eq!(text_at(text, phrase.governor_span.unwrap()), "mit");
    assert_eq!(sentence(text).phrases[0].gender, None);

    let rule = |text| sentence(text).phrases.pop().map(|phrase| (phrase.governor.kind, phrase.governor.word)).unwrap();
    assert_eq!(rule("Ich habe dem Mann geholfen."), (GovernorKind::Verb, "helfen".into()));
    assert_eq!(rule("Sie ist ihrer Mutter ähnlich."), (GovernorKind::Adjective, "ähnlich".into()));
    assert_eq!(rule("Ich kümmere mich um den Hund."), (GovernorKind::FixedPreposition, "sich kümmern um".into()));
    assert_eq!(sentence("Anna singt.").phrases[0].gender, None);
    assert_eq!(rule("Hier gibt es einen Park."), (GovernorKind::EsGibt, "geben".into()));
    assert_eq!(rule("Er kam vor einem Jahr."), (GovernorKind::Time, "vor".into()));
}

#[track_caller]
fn first_verb(text: &str) -> Verb {
    sentence(text).clauses.remove(0).verb.unwrap()
}

/// `expected` is the lemma and the parts of an active verb in the indicative.
#[track_caller]
fn check_active_verb(text: &str, expected: &str, tense: Tense) {
    let verb = first_verb(text);
    let parts: Vec<_> = verb.parts.iter().map(|word| format!("{} {:?}", text_at(text, word.span), word.part)).collect();
    assert_eq!(format!("{}: {}", verb.lemma, parts.join(", ")), expected);
    assert_eq!(verb.tense, Some(tense));
    assert_eq!(verb.mood, Mood::Indicative);
    assert!(!verb.passive);
}

#[track_caller]
fn check_passive_verb(text: &str, tense: Tense) {
    let verb = first_verb(text);
    assert_eq!(verb.tense, Some(tense));
    assert!(verb.passive);
}

#[test]
fn a_verb_has_its_lemma_tense_and_parts() {
    check_active_verb("Sie holt uns um acht ab.", "abholen: holt Finite, ab Prefix", Tense::Present);
    check_active_verb(
        "Er war früh aufgestanden.",
        "aufstehen: war Auxiliary, aufgestanden Participle",
        Tense::PastPerfect,
    );
    check_active_verb("Ich musste arbeiten.", "arbeiten: musste Modal, arbeiten Infinitive", Tense::SimplePast);
    assert_eq!(first_verb("Sie wird es gelesen haben.").tense, Some(Tense::FuturePerfect));
    check_passive_verb("Das Haus ist verkauft worden.", Tense::PresentPerfect);
    check_passive_verb("Die Tür ist geöffnet.", Tense::Present);
    assert_eq!(first_verb("Mach bitte das Fenster zu!").mood, Mood::Imperative);
    assert_eq!(first_verb("Ich hätte gern einen Tee.").mood, Mood::Subjunctive);
}

#[test]
fn a_clause_goes_on_after_another_inside_it() {
    let text = "Der Mann, dem wir helfen, hofft, bald zu genesen, weil er reisen will.";
    let clauses = sentence(text).clauses;
    let words_of = |clause: &Clause| {
        let pieces: Vec<_> = clause.spans.iter().map(|span| text_at(text, *span)).collect();
        pieces.join(" … ")
    };
    let found: Vec<_> = clauses.iter().map(|clause| (clause.kind, words_of(clause))).collect();
    let expected = [
        (ClauseKind::Main, "Der Mann … hofft"),
        (ClauseKind::Relative, "dem wir helfen"),
        (ClauseKind::Infinitive, "bald zu genesen"),
        (ClauseKind::Subordinate, "weil er reisen will"),
    ];
    assert_eq!(found, expected.map(|(kind, words)| (kind, words.to_owned())));
}

#[test]
fn two_grammatical_readings_are_both_given() {
    let ambiguous = sentence("Die Katze sieht die Maus.");
    let roles = |phrases: &[Phrase]| phrases.iter().map(|phrase| phrase.role.unwrap()).collect::<Vec<_>>();
    assert_eq!(roles(&ambiguous.phrases), [Role::Subject, Role::DirectObject]);
    assert_eq!(roles(&ambiguous.alternatives[0]), [Role::DirectObject, Role::Subject]);
    assert_eq!(sentence("Ich gebe das Buch der Lehrerin.").alternatives.len(), 1);
    for text in ["Die Katze sieht den Hund.", "Die Katzen sehen die Maus.", "Anna spielt Klavier."] {
        assert!(sentence(text).alternatives.is_empty(), "{text}");
    }
}

#[test]
fn an_unknown_word_is_marked_as_a_guess_and_a_compound_is_not() {
    assert!(sentence("Ich kaufe den Glorp.").phrases[1].guessed);
    assert!(sentence("Er glorpt den Ball.").clauses[0].verb.as_ref().unwrap().guessed);
    let compound = &sentence("Ich putze die Kanutenvereinstür.").phrases[1];
    assert!(!compound.guessed);
    assert_eq!(compound.gender, Some(Gender::Feminine));
}

#[test]
fn a_name_gets_the_role_that_its_verb_leaves() {
    check("[Ich|Subject] heiße [Tom|Predicative].");
    check("[Sie|Subject] heißt [Anna Müller|Predicative].");
    check("[Ich|Subject] zeige [Frau Kaya|IndirectObject] [den Garten|DirectObject].");
    check("[Das|DirectObject] sagte [Ministerin Berger|Subject].");
}

#[test]
fn an_inclusive_form_and_an_abbreviation_are_one_word_each() {
    for ending in ["*innen", ":innen", "_innen", "/innen", "/-innen"] {
        check(&format!("[Wir|Subject] helfen [den Lehrer{ending}|IndirectObject]."));
    }
    for abbreviation in ["z. B.", "z.B.", "u. a."] {
        check(&format!("[Ich|Subject] schenke [ihr|IndirectObject] {abbreviation} [einen Schal|DirectObject]."));
    }
}

#[test]
fn every_reported_sentence_has_its_roles_and_no_mistake() {
    for line in include_str!("reported.jsonl").lines() {
        let reported: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = reported["text"].as_str().unwrap();
        let found = sentence(text);
        assert!(found.mistakes.is_empty(), "{text}");
        for role in reported["roles"].as_array().unwrap() {
            let phrase = found.phrases.iter().find(|phrase| role["head"][0] == phrase.head.start);
            let case = phrase.map(|phrase| phrase.governor.case.to_string());
            assert_eq!(case.as_deref(), role["case"].as_str(), "{text}");
        }
    }
}
