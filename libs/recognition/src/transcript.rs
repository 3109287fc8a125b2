//! Whether to believe what the model has written.

use std::sync::LazyLock;

use regex::Regex;

/// Whisper's own rule: a text is dropped only if it fails both.
const MAX_NO_SPEECH: f32 = 0.6;
const MIN_CONFIDENCE: f32 = -1.0;

/// It learnt from subtitles, which describe noises: `[Musik]`, `* Klopfen *`.
static DESCRIPTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[[^\]]*\]?|\([^)]*\)?|\*[^*]*\*?|[♪♫]").expect("the pattern is valid"));
/// The credits of those subtitles, which it writes where nobody speaks.
static CREDITS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(Untertitel(ung)?( (im Auftrag )?des | der Amara| von |: )|Copyright |(SWR|WDR|ZDF),? \d{4})")
        .expect("the pattern is valid")
});

pub struct Guess {
    pub text: String,
    /// The model's own probability that nobody speaks.
    pub no_speech: f32,
    /// The mean logarithm of its tokens' probabilities.
    pub confidence: f32,
    /// Otherwise it was stopped in a loop.
    pub has_ended: bool,
}

pub fn trusted(guess: &Guess) -> Option<String> {
    let is_speech = guess.no_speech <= MAX_NO_SPEECH || guess.confidence >= MIN_CONFIDENCE;
    let spoken = DESCRIPTION.replace_all(&guess.text, " ").split_whitespace().collect::<Vec<_>>().join(" ");
    let has_words = spoken.contains(char::is_alphanumeric) && !CREDITS.is_match(&spoken);
    (guess.has_ended && is_speech && has_words).then_some(spoken)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sure(text: &str) -> Guess {
        Guess { text: text.to_owned(), no_speech: 0.1, confidence: -0.3, has_ended: true }
    }

    #[test]
    fn only_spoken_words_are_believed() {
        assert_eq!(trusted(&sure(" Guten Tag. * Husten * Wie geht’s?")).unwrap(), "Guten Tag. Wie geht’s?");
        assert!(trusted(&sure(" Untertitel helfen mir.")).is_some());
        for invented in [" [Musik]", " *Klopfen*", " ...", " Untertitel im Auftrag des ZDF, 2017", " SWR 2020"] {
            assert_eq!(trusted(&sure(invented)), None, "{invented}");
        }
        assert_eq!(trusted(&Guess { has_ended: false, ..sure("Na, na, na") }), None);
        assert_eq!(trusted(&Guess { no_speech: 0.8, confidence: -1.4, ..sure("Vielen Dank.") }), None);
    }
}
