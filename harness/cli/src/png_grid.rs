//! Turns a PNG into a small grid of dark and light cells, as a nonogram's `.non` file holds one.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use png::{ColorType, Decoder, Transformations};

pub const SIGNATURE: &[u8] = b"\x89PNG";
const MOST_PIXELS: u64 = 4_096 * 4_096;
/// A picture no larger than this is pixel art, and has a cell for each pixel.
const LARGEST_SPRITE: usize = 40;
const USUAL_CELLS: usize = 20;

/// `cells` is the length of the longer side. A cell is painted if it is nearer to the darkest cell
/// than to the lightest.
pub fn to_non(png: &[u8], cells: Option<usize>) -> Result<String> {
    let (width, pixels) = darkness(png)?;
    let (height, longer) = (pixels.len() / width, width.max(pixels.len() / width));
    let cells = cells.unwrap_or(if longer <= LARGEST_SPRITE { longer } else { USUAL_CELLS });
    let [columns, rows] = [width, height].map(|side| ((side * cells + longer / 2) / longer).max(1));

    // The pixels that one of `count` cells covers along a side.
    let covered = |at: usize, count: usize, side: usize| {
        at * side / count..((at + 1) * side / count).max(at * side / count + 1)
    };
    let mean = |cell: usize| {
        let (across, down) =
            (covered(cell % columns, columns, width), covered(cell / columns, rows, height));
        let count = (across.len() * down.len()) as u64;
        let lines = down.flat_map(|y| &pixels[y * width..][across.clone()]);
        lines.map(|&pixel| u64::from(pixel)).sum::<u64>() / count
    };
    let means: Vec<u64> = (0..columns * rows).map(mean).collect();
    let extremes = means.iter().min().zip(means.iter().max());
    let (lightest, darkest) =
        extremes.filter(|(least, most)| least < most).context("the picture is all one shade")?;
    let goal: String =
        means.iter().map(|mean| if 2 * mean > lightest + darkest { '1' } else { '0' }).collect();
    Ok(format!("width {columns}\nheight {rows}\ngoal \"{goal}\"\n"))
}

/// The width, and how dark each pixel is when it lies on white.
fn darkness(png: &[u8]) -> Result<(usize, Vec<u8>)> {
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS,
        "it is over the limit of 4,096 × 4,096 pixels"
    );
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut bytes)?;
    let has_alpha = matches!(frame.color_type, ColorType::GrayscaleAlpha | ColorType::Rgba);
    let pixels =
        bytes[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(|pixel| {
            let sample = |at: usize| u32::from(pixel[at]);
            let light = match pixel.len() {
                ..3 => sample(0),
                _ => (3 * sample(0) + 6 * sample(1) + sample(2)) / 10,
            };
            let opacity = if has_alpha { sample(pixel.len() - 1) } else { 255 };
            ((255 - light) * opacity / 255) as u8
        });
    Ok((frame.width as usize, pixels.collect()))
}
