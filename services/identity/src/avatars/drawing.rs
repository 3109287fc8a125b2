//! Drawing an avatar from an upload: its middle square, upright and on white, as a JPEG.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Failure, Result};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, Rgba, RgbaImage, imageops};

use super::decoding::{Decoded, decode_small};

const MAX_UPLOAD_MEGABYTES: usize = 10;
const MAX_UPLOAD_BYTES: usize = MAX_UPLOAD_MEGABYTES * 1024 * 1024;
const SIDE_PIXELS: u32 = 256;
const JPEG_QUALITY: u8 = 85;
const WHITE: Rgba<u8> = Rgba([255; 4]);

pub fn redraw(upload: &[u8]) -> Result<Vec<u8>> {
    if upload.len() > MAX_UPLOAD_BYTES {
        return Err(Failure::of_field(ErrorReason::FileTooLarge, "image").with_limit(MAX_UPLOAD_MEGABYTES));
    }
    let Decoded { image: picture, orientation } = decode_small(upload, SIDE_PIXELS)?;
    let mut square = middle_square(&picture).thumbnail_exact(SIDE_PIXELS, SIDE_PIXELS);
    square.apply_orientation(orientation);

    // JPEG has no transparency.
    let mut canvas = RgbaImage::from_pixel(SIDE_PIXELS, SIDE_PIXELS, WHITE);
    imageops::overlay(&mut canvas, &square.to_rgba8(), 0, 0);
    let opaque = DynamicImage::from(canvas).to_rgb8();
    let mut jpeg = Vec::new();
    opaque.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY)).map_err(Failure::internal)?;
    Ok(jpeg)
}

fn middle_square(picture: &DynamicImage) -> DynamicImage {
    let side = picture.width().min(picture.height());
    let left = (picture.width() - side) / 2;
    let top = (picture.height() - side) / 2;
    picture.crop_imm(left, top, side, side)
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, Rgb, RgbImage};

    use super::*;

    const EXIF_TURN_CLOCKWISE: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    const START_OF_FRAME: [u8; 2] = [0xff, 0xc0];
    /// From that marker to the height and the width, which take two bytes each.
    const SIZE_OFFSET: usize = 5;

    #[test]
    fn a_phone_photo_comes_out_upright_and_without_its_metadata() {
        // Red on the left and blue on the right.
        let photo = RgbImage::from_fn(800, 600, |x, _| if x < 400 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) });
        let mut upload = Vec::new();
        let mut encoder = JpegEncoder::new(&mut upload);
        encoder.set_exif_metadata(EXIF_TURN_CLOCKWISE.to_vec()).unwrap();
        photo.write_with_encoder(encoder).unwrap();

        let stored = redraw(&upload).unwrap();
        let avatar = image::load_from_memory(&stored).unwrap().to_rgb8();
        let red_at_the_top = avatar.get_pixel(200, 20)[0];
        let blue_at_the_bottom = avatar.get_pixel(20, 230)[2];
        assert!(red_at_the_top > 200);
        assert!(blue_at_the_bottom > 200);
        assert!(!stored.windows(4).any(|bytes| bytes == b"Exif"));
    }

    /// A tiny JPEG whose header claims 8192 by 8192 pixels.
    fn jpeg_with_huge_header() -> Vec<u8> {
        let mut jpeg = Vec::new();
        RgbImage::new(8, 8).write_with_encoder(JpegEncoder::new(&mut jpeg)).unwrap();
        let size_start = jpeg.windows(2).position(|marker| marker == START_OF_FRAME).unwrap() + SIZE_OFFSET;
        jpeg[size_start..size_start + 4].copy_from_slice(&[0x20, 0, 0x20, 0]);
        jpeg
    }

    #[test]
    fn what_is_too_large_or_no_image_is_refused() {
        let reason = |upload: &[u8]| redraw(upload).unwrap_err().reason;
        assert_eq!(reason(&jpeg_with_huge_header()), ErrorReason::ImageTooLarge);
        assert_eq!(reason(&vec![0; 10 * 1024 * 1024 + 1]), ErrorReason::FileTooLarge);
        assert_eq!(reason(b"<svg onload='alert(1)'/>"), ErrorReason::ImageUnreadable);
    }
}
