//! The log-mel spectrum that Whisper was trained on.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use fallweise_neural::matrix::Matrix;

use crate::audio::SAMPLE_RATE;

pub const HOP: usize = 160;
const WINDOW: usize = 400;
const BINS: usize = WINDOW / 2 + 1;
const BANDS: usize = 80;
/// In powers of ten below the loudest value.
const DYNAMIC_RANGE: f32 = 8.0;
/// Slaney's scale is linear up to here, and logarithmic above.
const LINEAR_HERTZ: f32 = 1000.0;
const LINEAR_MELS: f32 = 15.0;

/// A cosine and a sine for each bin, under a Hann window. As one product, the transform takes a few milliseconds.
static WAVES: LazyLock<Matrix> = LazyLock::new(|| {
    let mut waves = Matrix::empty(2 * BINS);
    for sample in 0..WINDOW {
        let angle = |bin: usize| TAU * (bin * sample % WINDOW) as f32 / WINDOW as f32;
        let hann = 0.5 - 0.5 * angle(1).cos();
        waves.values.extend((0..BINS).flat_map(|bin| [hann * angle(bin).cos(), hann * angle(bin).sin()]));
    }
    waves
});

/// A triangle of equal area for each band.
static FILTERS: LazyLock<Matrix> = LazyLock::new(|| {
    let top = LINEAR_MELS + (SAMPLE_RATE as f32 / 2.0 / LINEAR_HERTZ).ln() / log_step();
    let edges: Vec<f32> = (0..BANDS + 2).map(|edge| hertz(top * edge as f32 / (BANDS + 1) as f32)).collect();
    let mut filters = Matrix::empty(BANDS);
    for bin in 0..BINS {
        let frequency = (bin * SAMPLE_RATE) as f32 / WINDOW as f32;
        filters.values.extend(edges.array_windows().map(|[low, middle, high]| {
            let rising = (frequency - low) / (middle - low);
            let falling = (high - frequency) / (high - middle);
            rising.min(falling).max(0.0) * 2.0 / (high - low)
        }));
    }
    filters
});

fn log_step() -> f32 {
    6.4_f32.ln() / 27.0
}

fn hertz(mels: f32) -> f32 {
    if mels < LINEAR_MELS {
        LINEAR_HERTZ * mels / LINEAR_MELS
    } else {
        LINEAR_HERTZ * ((mels - LINEAR_MELS) * log_step()).exp()
    }
}

/// A row for each of `frame_count` frames. Silence follows the samples.
pub fn log_mel(samples: &[f32], frame_count: usize) -> Matrix {
    let mut padded = vec![0.0; WINDOW / 2];
    padded.extend(samples);
    padded.resize(frame_count * HOP + WINDOW, 0.0);
    let windows = padded.windows(WINDOW).step_by(HOP).take(frame_count);
    let frames = Matrix { values: windows.flatten().copied().collect(), width: WINDOW };

    let mut transformed = Matrix::zeros(frame_count, WAVES.width);
    transformed.add_product(frames.view(), WAVES.view(), 1.0);
    let powers = transformed.values.as_chunks().0.iter().map(|[real, imaginary]| real * real + imaginary * imaginary);
    let powers = Matrix { values: powers.collect(), width: BINS };

    let mut bands = Matrix::zeros(frame_count, BANDS);
    bands.add_product(powers.view(), FILTERS.view(), 1.0);
    bands.values.iter_mut().for_each(|value| *value = value.max(1e-10).log10());
    let floor = bands.values.iter().copied().fold(f32::MIN, f32::max) - DYNAMIC_RANGE;
    bands.values.iter_mut().for_each(|value| *value = (value.max(floor) + 4.0) / 4.0);
    bands
}
