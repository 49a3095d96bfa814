//! The QR code that opens a maze on a hosted page.

use hedgerow_maze::geometry::{Point, Rect};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{Canvas, Colour, Error, Fault};

/// With an ID, a longer one would make the modules too small to scan.
const LONGEST_ADDRESS: usize = 120;
/// The white modules round a code. The page's own margin gives the rest of the four that it needs.
const QUIET: i32 = 2;

pub(super) fn check(address: &str) -> Result<(), Error> {
    let lower = address.to_ascii_lowercase();
    let host = lower.strip_prefix("https://").or(lower.strip_prefix("http://"));
    let is_plain = |symbol: char| !symbol.is_whitespace() && !symbol.is_control() && symbol != '#';
    let is_address = host.is_some_and(|host| !host.is_empty() && host.chars().all(is_plain));
    match address.is_empty() || (is_address && address.len() <= LONGEST_ADDRESS) {
        true => Ok(()),
        false => Err(Fault::AddressSyntax.into()),
    }
}

/// Black on white on any page, as not every scanner reads it the other way round.
pub(super) fn draw(canvas: &mut dyn Canvas, link: &str, square: Rect) {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else { return };
    let module = square.size().x / f64::from(code.size() + 2 * QUIET);
    let corner =
        |x: i32, y: i32| square.min + Point::new((x + QUIET).into(), (y + QUIET).into()) * module;
    canvas.rect(square, Colour::WHITE);
    for y in 0..code.size() {
        let row: Vec<_> = (0..code.size()).collect();
        let runs = row.chunk_by(|&one, &next| code.get_module(one, y) == code.get_module(next, y));
        for run in runs.filter(|run| code.get_module(run[0], y)) {
            canvas.rect(
                Rect::new(corner(run[0], y), corner(run[0] + run.len() as i32, y + 1)),
                Colour::BLACK,
            );
        }
    }
}
