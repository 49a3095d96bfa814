//! Small pictures, a byte a block of pixels, so that changes reach past the decoders.
#![no_main]

const COLOURS: [[u8; 3]; 8] =
    [[255; 3], [0; 3], [255; 3], [0; 3], [120; 3], [230, 0, 0], [0, 170, 0], [235; 3]];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let &[columns, widths, shear, ref blocks @ ..] = input else { return };
    let columns = usize::from(columns % 32) + 1;
    let rows = (blocks.len() / columns).min(32);
    let (wall, corridor) = (usize::from(widths & 3) + 1, usize::from(widths >> 2 & 7) + 1);
    let bands = |count: usize| -> Vec<usize> {
        (0..count).flat_map(|band| std::iter::repeat_n(band, [wall, corridor][band % 2])).collect()
    };
    let (across, down) = (bands(columns), bands(rows));
    let pixel = |(x, y): (usize, usize)| {
        let column = across.get(x + y * usize::from(shear & 15) / 64);
        COLOURS[column.map_or(0, |column| usize::from(blocks[down[y] * columns + column] % 8))]
    };
    let positions = (0..down.len()).flat_map(|y| (0..across.len()).map(move |x| (x, y)));
    let samples: Vec<u8> = positions.flat_map(pixel).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, across.len() as u32, down.len() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::NoCompression);
    if encoder.write_header().and_then(|mut writer| writer.write_image_data(&samples)).is_ok() {
        let mut options = hedgerow_files::ReadOptions::default();
        options.pixels = shear & 16 != 0;
        options.dark_walls = (shear & 32 != 0).then_some(shear & 64 != 0);
        hedgerow_fuzz::check_reading(&file, &options);
    }
});
