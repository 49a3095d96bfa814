//! Book files, and the first steps of making their books.
#![no_main]

use std::ops::ControlFlow;

use hedgerow_draw::Fonts;
use hedgerow_draw::book::Book;
use hedgerow_fuzz::check_message;
use hedgerow_printout::file;
use hedgerow_words::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choices = match file::read(bytes) {
        Ok(choices) => choices,
        Err(failure) => return check_message(failure.text(Language::ENGLISH)),
    };
    assert!(file::read(file::write(&choices).unwrap().as_bytes()).is_ok());
    choices.contents.count = choices.contents.count.min(1);
    let fonts = Fonts::default();
    let made = choices.layout(&fonts).and_then(|layout| {
        let puzzles = choices.contents.make(&fonts, |_| ControlFlow::Continue(()))?;
        let book = Book::new(&layout, &puzzles)?;
        book.write_pdf(std::io::sink(), |_| ControlFlow::Continue(()))?;
        book.write_cover_pdf(std::io::sink())
    });
    if let Err(error) = made {
        check_message(&error.to_string());
    }
});
