//! A picture as a PNG of 256 colours.

use tiny_skia::Pixmap;

use super::canvas::Colour;

/// Each channel has these levels in the colours that fill up the palette.
const LEVELS: [u8; 6] = [0, 51, 102, 153, 204, 255];
/// Colours that agree in so many bits of each channel count as one.
const BITS: u32 = 5;
const DEFLATE_LEVEL: u8 = 2;

pub fn encode(pixels: &Pixmap, exact: &[Colour]) -> Result<Vec<u8>, png::EncodingError> {
    let own = exact.iter().map(|colour| [16, 8, 0].map(|shift| (colour.0 >> shift) as u8));
    let palette: Vec<[u8; 3]> =
        own.chain(itertools::iproduct!(LEVELS, LEVELS, LEVELS).map(Into::into)).take(256).collect();
    let nearest = |pixel: [u8; 3]| {
        let difference =
            |colour: &[u8; 3]| (0..3).map(|at| u32::from(colour[at].abs_diff(pixel[at])).pow(2)).sum::<u32>();
        (0..=u8::MAX).zip(&palette).min_by_key(|(_, colour)| difference(colour)).map_or(0, |(index, _)| index)
    };
    let key = |[red, green, blue]: [u8; 3]| {
        let top = |channel: u8| usize::from(channel >> (8 - BITS));
        (top(red) << BITS | top(green)) << BITS | top(blue)
    };
    let mut known: Vec<Option<u8>> = vec![None; 1 << (3 * BITS)];
    (0..=u8::MAX).zip(&palette).take(exact.len()).for_each(|(index, &colour)| known[key(colour)] = Some(index));
    let index = |&[red, green, blue, _]: &[u8; 4]| {
        *known[key([red, green, blue])].get_or_insert_with(|| nearest([red, green, blue]))
    };
    let indexes = Vec::from_iter(pixels.data().as_chunks::<4>().0.iter().map(index));

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.concat());
    encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header()?.write_image_data(&indexes)?;
    Ok(file)
}
