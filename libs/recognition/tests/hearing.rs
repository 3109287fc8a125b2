//! Decoding, finding speech, and the real model. How often it is right is a measurement, and no test.

use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use fallweise_recognition::Recogniser;
use fallweise_recognition::activity::Activity;
use fallweise_recognition::audio::{AudioError, SAMPLE_RATE, decode};
use fallweise_recognition::files::{RecogniserFiles, Size};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// A person says *Fahrrad*.
const BICYCLE: &str = "/usr/share/ktuberling/sounds/de/tv_bicycle.ogg";
const MINUTE: Duration = Duration::from_mins(1);

static RECOGNISER: LazyLock<Recogniser> = LazyLock::new(|| {
    let model_dir = std::env::var("FALLWEISE_TEST_MODEL_DIR").expect("`./fallweise test` fetches and names the model");
    let files = RecogniserFiles { size: Size::default(), model_dir: model_dir.into(), model_hub: "none".into() };
    Recogniser::load(&files.fetch(drop).unwrap()).unwrap()
});

fn made_by_ffmpeg(arguments: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    assert!(
        Command::new("ffmpeg").args(["-v", "error"]).args(arguments.split(' ')).arg(&path).status().unwrap().success()
    );
    std::fs::read(path).unwrap()
}

fn heard(recording: &[u8]) -> String {
    let samples = decode(recording, MINUTE).unwrap();
    Activity::of(&samples).passages().into_iter().filter_map(|passage| RECOGNISER.hear(&samples[passage])).collect()
}

#[test]
fn a_word_is_heard_in_what_each_browser_and_recorder_writes() {
    for (arguments, name) in [
        ("-c:a libopus -live 1", "chromium.webm"),
        ("-c:a libopus", "firefox.ogg"),
        ("-c:a aac -movflags frag_keyframe+empty_moov", "safari.mp4"),
        ("-c:a aac", "index-at-the-end.m4a"),
        ("-ac 2 -ar 48000 -c:a pcm_s24le", "studio.wav"),
        ("-ar 22050", "old.mp3"),
    ] {
        let text = heard(&made_by_ffmpeg(&format!("-i {BICYCLE} {arguments}"), name));
        assert!(text.contains("Fahrrad"), "{name}: {text}");
    }
}

#[test]
fn silence_and_noise_have_no_words() {
    for source in ["anullsrc", "anoisesrc=seed=1", "sine", "anoisesrc=seed=1:c=pink,tremolo=f=2:d=1"] {
        assert_eq!(heard(&made_by_ffmpeg(&format!("-f lavfi -i {source} -t 3"), "noise.wav")), "", "{source}");
    }
}

#[test]
fn what_is_no_recording_or_too_long_is_refused() {
    let playlist = format!("ffconcat version 1.0\nfile {BICYCLE}\n");
    let whole = made_by_ffmpeg(&format!("-i {BICYCLE}"), "whole.m4a");
    let film = made_by_ffmpeg("-f lavfi -i color -t 0.2 -c:v mpeg4", "silent-film.mp4");
    for recording in [&[], b"RIFF....WAVE".as_slice(), playlist.as_bytes(), &whole[..whole.len() / 2], &film] {
        assert!(matches!(decode(recording, MINUTE), Err(AudioError::Unreadable)));
    }
    let long = made_by_ffmpeg("-f lavfi -i anullsrc=r=8000 -t 70", "long.wav");
    assert!(matches!(decode(&long, MINUTE), Err(AudioError::TooLong(MINUTE))));
}

#[test]
fn passages_hold_every_sound_once_and_every_long_pause_is_counted() {
    let rng = &mut StdRng::seed_from_u64(1);
    for _ in 0..20 {
        let mut samples = vec![0.0; 2 * SAMPLE_RATE];
        let mut sounds = Vec::new();
        let mut long_pauses = 0;
        for number in 0..rng.random_range(1..30) {
            let is_long = rng.random_bool(0.3);
            long_pauses += usize::from(is_long && number > 0);
            samples.resize(samples.len() + if is_long { 2 * SAMPLE_RATE } else { SAMPLE_RATE / 2 }, 0.0);
            let start = samples.len();
            samples.extend((0..rng.random_range(1..4) * SAMPLE_RATE).map(|index| (index as f32 / 9.0).sin() / 4.0));
            sounds.push(start..samples.len());
        }
        let activity = Activity::of(&samples);
        let passages = activity.passages();
        assert_eq!(activity.pauses().len(), long_pauses);
        assert!(passages.iter().all(|passage| passage.len() <= 25 * SAMPLE_RATE));
        assert!(passages.windows(2).all(|pair| pair[0].end <= pair[1].start));
        for sample in sounds.into_iter().flat_map(|sound| sound.step_by(1000)) {
            assert!(passages.iter().any(|passage| passage.contains(&sample)));
        }
    }
}
