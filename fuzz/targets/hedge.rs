//! Hedge files with a right checksum, which chance alone would never give.
#![no_main]

const MAGIC: &[u8] = b"\x89HEDGE\r\n";

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some(body) = file.get(MAGIC.len()..file.len().saturating_sub(4)) else { return };
    let file = [MAGIC, body, &crc32fast::hash(body).to_le_bytes()].concat();
    hedgerow_fuzz::check_reading(&file, &Default::default());
});
