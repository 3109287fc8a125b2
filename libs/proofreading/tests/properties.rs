//! What holds for every text, whatever a model says of it.

use std::sync::Mutex;

use fallweise_proofreading::Proofreader;
use fallweise_proofreading::clues::CluedWord;
use fallweise_proofreading::finding::{Finding, Kind, corrected};
use fallweise_proofreading::labels::{CHANGES, INSERTIONS};
use fallweise_proofreading::model::{Blank, Judgement, Model};
use fallweise_proofreading::speller::Speller;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const ADDRESS: &str = "ida@example.org";
const INCLUSIVE_FORM: &str = "Lehrer*innen";
const PIECES: [&str; 40] = [
    "Ich",
    "ich",
    "du",
    "er",
    "Sie",
    "der",
    "die",
    "das",
    "den",
    "ein",
    "mit",
    "im",
    "zu",
    "nicht",
    "weil",
    "dass",
    "sich",
    "Buch",
    "stadt",
    "Kindern",
    "großes",
    "hat",
    "ist",
    "anrufe",
    "auf",
    "gegeht",
    "fahren",
    "naturlich",
    "„Ja“",
    ",",
    ",",
    ".",
    "?",
    "\n",
    "\n\n",
    "🙂",
    "Ba\u{308}r",
    "z. B.",
    ADDRESS,
    INCLUSIVE_FORM,
];

fn speller() -> Speller {
    let dictionary = std::env::var("FALLWEISE_DICTIONARY").unwrap_or("/usr/share/hunspell/de_DE".to_owned());
    let read = |ending| std::fs::read_to_string(format!("{dictionary}.{ending}")).expect("hunspell-de-de is installed");
    Speller::new(&read("aff"), &read("dic")).unwrap()
}

/// Is sure of an edit at random, most often one of those that move, join or drop words.
struct WildModel(Mutex<StdRng>);

fn random_label(count: usize, rng: &mut StdRng) -> Vec<f32> {
    let label = match rng.random_range(0..12) {
        0 => rng.random_range(0..count),
        1 => rng.random_range(0..count.min(10)),
        _ => 0,
    };
    (0..count).map(|index| f32::from(index == label)).collect()
}

impl Model for WildModel {
    fn judge(&self, sentences: &[Vec<CluedWord>]) -> Vec<Vec<Judgement>> {
        let rng = &mut self.0.lock().unwrap();
        let mut judgement = |_| Judgement {
            changes: random_label(CHANGES.len(), rng),
            insertions: random_label(INSERTIONS.len(), rng),
        };
        sentences.iter().map(|words| (0..=words.len()).map(&mut judgement).collect()).collect()
    }

    fn rate(&self, blanks: &[Blank]) -> Vec<Vec<f32>> {
        let rng = &mut self.0.lock().unwrap();
        blanks.iter().map(|blank| blank.fillings.iter().map(|_| rng.random_range(-9.0..0.0)).collect()).collect()
    }

    fn common_words(&self) -> &[String] {
        &[]
    }
}

fn assert_sound(text: &str, findings: &[Finding]) {
    let length = text.chars().count() as u32;
    let mut edits: Vec<_> = findings.iter().flat_map(|finding| &finding.edits).map(|edit| edit.span).collect();
    edits.sort_by_key(|span| (span.start, span.end));
    assert!(edits.windows(2).all(|pair| pair[0].end <= pair[1].start), "{text:?}: {findings:#?}");
    for Finding { span, edits, diagnosis } in findings {
        assert!(span.start <= span.end && span.end <= length, "{text:?}");
        assert_eq!(edits.is_empty(), diagnosis.kind == Kind::Unsure, "{text:?}");
        assert!(!diagnosis.cause.en.is_empty() && !diagnosis.cause.de.is_empty(), "{text:?}");
    }
    let mended = corrected(text, findings);
    for untouchable in [ADDRESS, INCLUSIVE_FORM, "🙂"] {
        assert_eq!(
            mended.matches(untouchable).count(),
            text.matches(untouchable).count(),
            "{text:?} became {mended:?}"
        );
    }
}

#[test]
fn edits_never_overlap_and_leave_addresses_and_symbols_alone() {
    let speller = speller();
    let model = WildModel(Mutex::new(StdRng::seed_from_u64(1)));
    let mut rng = StdRng::seed_from_u64(2);
    let mut edit_count = 0;
    for _ in 0..1_500 {
        let pieces: Vec<&str> = (0..rng.random_range(0..14)).map(|_| *PIECES.choose(&mut rng).unwrap()).collect();
        let text = pieces.join(" ").replace(" ,", ",").replace(" .", ".");
        for proofreader in [
            Proofreader::WithModel { speller: &speller, model: &model },
            Proofreader::RulesOnly { speller: Some(&speller) },
        ] {
            let findings = proofreader.check(&text);
            assert_sound(&text, &findings);
            edit_count += findings.iter().map(|finding| finding.edits.len()).sum::<usize>();
        }
    }
    assert!(edit_count > 500, "{edit_count}");
}
