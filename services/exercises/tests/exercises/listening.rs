//! The recordings, and their voices.

use std::collections::HashSet;

use fallweise_exercises::content::catalogue;
use fallweise_exercises::speech::{Cast, CastConfig, SpeechConfig};
use fallweise_practice::policy::RoundKind;
use fallweise_practice::round::{NewRound, Withdrawn};
use fallweise_practice::setting::Voice;
use jiff::Timestamp;
use rand::SeedableRng;
use rand::rngs::StdRng;

fn rounds() -> Vec<NewRound> {
    let rng = &mut StdRng::seed_from_u64(5);
    let recordings = catalogue().exercises.iter().filter(|exercise| exercise.kind() == RoundKind::Recording);
    recordings.map(|exercise| exercise.compose_round(None, &Withdrawn::new(), rng)).collect()
}

#[test]
fn each_sentence_is_the_next_clip_in_its_speakers_voice() {
    assert_eq!(rounds().len(), 48);
    for NewRound { setting, .. } in rounds() {
        let passage = setting.passage.as_ref().unwrap();
        let mut cast = HashSet::new();
        let mut number = 0;
        for (sentences, speaker) in passage.paragraphs.iter().zip(&passage.speakers) {
            for sentence in sentences {
                number += 1;
                let clip = sentence.clip.unwrap();
                assert_eq!((clip.get(), setting.text_of(clip)), (number, Some(sentence.text.as_str())));
                cast.insert((speaker, setting.voice_of(clip).unwrap()));
            }
        }
        assert_eq!(number as usize, setting.clips.len());
        assert_eq!(cast.len(), HashSet::<&String>::from_iter(&passage.speakers).len());
    }
}

#[test]
fn the_transcript_is_shown_only_once_the_round_is_finished() {
    let mut round = rounds().remove(0).begin(RoundKind::Recording.policy(), Timestamp::UNIX_EPOCH);
    assert!(round.clone().shown(&Withdrawn::new()).setting.passage.is_none());
    round.state.finished_at = Some(Timestamp::UNIX_EPOCH);
    assert!(round.shown(&Withdrawn::new()).setting.passage.is_some());
}

#[tokio::test]
async fn without_piper_the_four_voices_still_differ() {
    let folder = tempfile::tempdir().unwrap();
    let usual = SpeechConfig { voice: "none".to_owned(), speech_dir: folder.path().into() };
    let cast = Cast::start(usual, CastConfig { recording_voices: Vec::new() });
    let mut names = HashSet::new();
    let mut clips = HashSet::new();
    for voice in [Voice::Man, Voice::Woman, Voice::SecondMan, Voice::SecondWoman] {
        let spoken = cast.speaker(Some(voice)).speak("Guten Morgen!".to_owned()).await.unwrap();
        names.insert(spoken.voice);
        clips.insert(spoken.mp3.to_vec());
    }
    assert_eq!((names.len(), clips.len()), (4, 4));
}
