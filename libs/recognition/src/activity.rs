//! Where a recording is loud enough to be speech. Whisper invents text in silence, so it is never given any.

use std::ops::Range;
use std::time::Duration;

use crate::audio::SAMPLE_RATE;

const FRAMES_A_SECOND: usize = 50;
const FRAME: usize = SAMPLE_RATE / FRAMES_A_SECOND;
/// In decibels of full scale.
const QUIETEST_SPEECH: f32 = -58.0;
/// In decibels. Steady noise never rises this far above its own quietest frames.
const ABOVE_NOISE: f32 = 10.0;
/// In decibels below the loudest frame.
const RANGE_OF_SPEECH: f32 = 35.0;
/// The share of frames that is taken to hold only the background.
const BACKGROUND_SHARE: usize = 20;
/// Anything shorter is a click or a knock.
const MIN_SOUND_FRAMES: usize = 5;
const MARGIN_FRAMES: usize = 15;
/// The model hears 30 seconds at most.
const MAX_PASSAGE_FRAMES: usize = 25 * FRAMES_A_SECOND;
/// A passage ends in the middle of the quietest stretch of this length.
const CUT_FRAMES: usize = 30;
pub const MIN_PAUSE: Duration = Duration::from_secs(1);

pub struct Activity {
    /// Of each frame, in decibels.
    levels: Vec<f32>,
    /// The runs of loud frames.
    sounds: Vec<Range<usize>>,
}

impl Activity {
    pub fn of(samples: &[f32]) -> Self {
        let levels: Vec<f32> = samples.as_chunks::<FRAME>().0.iter().map(|frame| level(frame)).collect();
        let threshold = threshold(&levels);
        let mut sounds = Vec::new();
        let mut start = 0;
        for run in levels.chunk_by(|one, next| (*one > threshold) == (*next > threshold)) {
            if run[0] > threshold && run.len() >= MIN_SOUND_FRAMES {
                sounds.push(start..start + run.len());
            }
            start += run.len();
        }
        Self { levels, sounds }
    }

    /// The samples with speech, cut at pauses into parts that the model can hear at once.
    pub fn passages(&self) -> Vec<Range<usize>> {
        let mut passages = Vec::new();
        let mut heard_up_to = 0;
        while let Some(rest) = self.sound_within(heard_up_to..self.levels.len()) {
            heard_up_to = if rest.len() > MAX_PASSAGE_FRAMES { self.cut_after(rest.start) } else { self.levels.len() };
            passages.extend(self.sound_within(rest.start..heard_up_to));
        }
        passages.into_iter().map(|frames| frames.start * FRAME..frames.end * FRAME).collect()
    }

    /// From the first sound to the last.
    pub fn length(&self) -> Duration {
        match (self.sounds.first(), self.sounds.last()) {
            (Some(first), Some(last)) => duration(last.end - first.start),
            _ => Duration::ZERO,
        }
    }

    /// Those between sounds, of [`MIN_PAUSE`] or more.
    pub fn pauses(&self) -> Vec<Duration> {
        let gaps = self.sounds.windows(2).map(|pair| duration(pair[1].start - pair[0].end));
        gaps.filter(|gap| *gap >= MIN_PAUSE).collect()
    }

    /// The frames less the silence at their ends, but with a margin.
    fn sound_within(&self, frames: Range<usize>) -> Option<Range<usize>> {
        let mut inside = self.sounds.iter().filter(|sound| sound.start < frames.end && frames.start < sound.end);
        let first = inside.next()?;
        let last = inside.next_back().unwrap_or(first);
        Some(first.start.saturating_sub(MARGIN_FRAMES).max(frames.start)..frames.end.min(last.end + MARGIN_FRAMES))
    }

    fn cut_after(&self, start: usize) -> usize {
        let loudness = |from: &usize| self.levels[*from..][..CUT_FRAMES].iter().sum::<f32>();
        let latest = start + MAX_PASSAGE_FRAMES - CUT_FRAMES;
        let stretches = start + MAX_PASSAGE_FRAMES / 2..latest;
        let quietest = stretches.min_by(|one, other| loudness(one).total_cmp(&loudness(other)));
        quietest.unwrap_or(latest) + CUT_FRAMES / 2
    }
}

fn duration(frames: usize) -> Duration {
    Duration::from_secs(frames as u64) / FRAMES_A_SECOND as u32
}

/// Some microphones add a constant, which is no sound.
fn level(frame: &[f32]) -> f32 {
    let mean = frame.iter().sum::<f32>() / frame.len() as f32;
    let power = frame.iter().map(|sample| (sample - mean).powi(2)).sum::<f32>() / frame.len() as f32;
    10.0 * power.max(1e-10).log10()
}

fn threshold(levels: &[f32]) -> f32 {
    let mut sorted = levels.to_vec();
    sorted.sort_by(f32::total_cmp);
    let Some(loudest) = sorted.last() else { return QUIETEST_SPEECH };
    let background = sorted[sorted.len() / BACKGROUND_SHARE];
    QUIETEST_SPEECH.max(background + ABOVE_NOISE).max(loudest - RANGE_OF_SPEECH)
}
