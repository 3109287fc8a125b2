//! Decoding an uploaded picture within a bound on memory, which is checked from its header.

use std::io::Cursor;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Failure, Result};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

const PIXELS_PER_MEGAPIXEL: u64 = 1_000_000;
const RGB_CHANNELS: usize = 3;
const MAX_MEGAPIXELS: u64 = 50;
/// Lowers the limit on pixels for a picture with 16 bits a channel.
const MAX_DECODED_MEGABYTES: u64 = 200;
/// Lowers the limit on pixels for a progressive CMYK JPEG.
const MAX_COEFFICIENT_MEGABYTES: u64 = 300;
/// A progressive JPEG is held whole, as one coefficient for each pixel and channel, until its last scan.
const COEFFICIENT_BYTES: u64 = 2;

pub struct Decoded {
    pub image: DynamicImage,
    pub orientation: Orientation,
}

pub fn unreadable() -> Failure {
    Failure::of_field(ErrorReason::ImageUnreadable, "image")
}

/// Shrinks a large picture to save memory, but never below `avatar_side` on its shorter side.
pub fn decode_small(upload: &[u8], avatar_side: u32) -> Result<Decoded> {
    let is_jpeg = image::guess_format(upload).is_ok_and(|format| format == ImageFormat::Jpeg);
    let scaled = if is_jpeg { decode_jpeg_scaled(upload, avatar_side)? } else { None };
    let Decoded { image, orientation } = match scaled {
        Some(decoded) => decoded,
        None => decode_whole(upload)?,
    };
    // Shrunk before it is cropped, since cropping copies.
    let shorter_side = image.width().min(image.height());
    let factor = shorter_side / (2 * avatar_side);
    let image = if factor > 1 { image.thumbnail_exact(image.width() / factor, image.height() / factor) } else { image };
    Ok(Decoded { image, orientation })
}

fn check_size(width: u32, height: u32, affordable_megapixels: u64) -> Result<()> {
    let megapixels = MAX_MEGAPIXELS.min(affordable_megapixels);
    if u64::from(width) * u64::from(height) > megapixels * PIXELS_PER_MEGAPIXEL {
        return Err(Failure::of_field(ErrorReason::ImageTooLarge, "image").with_limit(megapixels as usize));
    }
    Ok(())
}

fn decode_whole(upload: &[u8]) -> Result<Decoded> {
    let reader = ImageReader::new(Cursor::new(upload)).with_guessed_format().map_err(|_| unreadable())?;
    let mut decoder = reader.into_decoder().map_err(|_| unreadable())?;
    let (width, height) = decoder.dimensions();
    let bytes_per_pixel = u64::from(decoder.color_type().bytes_per_pixel());
    check_size(width, height, MAX_DECODED_MEGABYTES / bytes_per_pixel)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok(Decoded { image: DynamicImage::from_decoder(decoder).map_err(|_| unreadable())?, orientation })
}

/// `None` for a picture that is small enough to be decoded whole.
fn decode_jpeg_scaled(upload: &[u8], avatar_side: u32) -> Result<Option<Decoded>> {
    // The decoder's own limits are lifted, so that `check_size` decides.
    let longest = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(longest).set_max_height(longest);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(upload), options.jpeg_set_out_colorspace(ColorSpace::RGB));
    decoder.decode_headers().map_err(|_| unreadable())?;
    let info = decoder.info().ok_or_else(unreadable)?;
    let is_held_whole = decoder.buffers_all_coefficients() == Some(true);
    let coefficient_bytes_per_pixel = COEFFICIENT_BYTES * u64::from(info.components.max(1));
    let affordable_megapixels =
        if is_held_whole { MAX_COEFFICIENT_MEGABYTES / coefficient_bytes_per_pixel } else { MAX_MEGAPIXELS };
    check_size(info.width.into(), info.height.into(), affordable_megapixels)?;
    let shorter_side = u32::from(info.width.min(info.height));
    let Some(scale) = smallest_scale(shorter_side, avatar_side) else { return Ok(None) };
    // A lossless JPEG has no scaled form.
    let Some((width, height)) = decoder.scaled_dimensions(scale) else { return Ok(None) };
    let mut pixels = vec![0; width * height * RGB_CHANNELS];
    decoder.decode_scaled_into(scale, &mut pixels).map_err(|_| unreadable())?;
    let image = RgbImage::from_raw(width as u32, height as u32, pixels).ok_or_else(unreadable)?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok(Some(Decoded { image: image.into(), orientation: orientation.unwrap_or(Orientation::NoTransforms) }))
}

/// The smallest scale that still fills the avatar, or `None` if even a half would not.
fn smallest_scale(shorter_side: u32, avatar_side: u32) -> Option<JpegScale> {
    match shorter_side / avatar_side {
        0..2 => None,
        2..4 => Some(JpegScale::Half),
        4..8 => Some(JpegScale::Quarter),
        _ => Some(JpegScale::Eighth),
    }
}
