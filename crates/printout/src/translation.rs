//! The words on paper. Their English is the drawing crate's own.

use hedgerow_draw::{Legend, book};
use hedgerow_words::{Language, Words};

fn translate(words: Words, key: &str, text: &mut String) {
    let key = key.replace('_', "-");
    if words.has(&key) {
        *text = words.format(&key, &[("n", "{n}".into())]);
    }
}

pub fn legend(language: Language) -> Legend {
    let (words, mut legend) = (Words::of(language), Legend::default());
    for (rule, line) in &mut legend.lines {
        translate(words, &format!("paper-rule-{rule}"), line);
    }
    let Legend { stairs, order, moves, wait, spell, sums, reveal, .. } = &mut legend;
    let names = ["stairs", "order", "moves", "wait", "spell", "sums", "reveal"];
    for (name, line) in names.into_iter().zip([stairs, order, moves, wait, spell, sums, reveal]) {
        translate(words, &format!("paper-{name}"), line);
    }
    let told = Legend::captions().filter(|(name, _)| words.has(&format!("story-{name}")));
    legend.captions =
        told.map(|(name, _)| (name.into(), words.name("story", name).into())).collect();
    legend
}

pub(crate) fn book_words(language: Language) -> book::Words {
    let mut words = book::Words::default();
    for (name, text) in words.each_mut() {
        translate(Words::of(language), &format!("paper-{name}"), text);
    }
    words.legend = legend(language);
    words
}

#[test]
fn every_word_on_paper_is_in_every_language() {
    for &language in &Language::ALL[1..] {
        let (mut english, mut other) = (book_words(Language::ENGLISH), book_words(language));
        for ((name, one), (_, two)) in english.each_mut().zip(other.each_mut()) {
            assert!(one != two && one.contains("{n}") == two.contains("{n}"), "{name}");
        }
        assert_eq!(other.legend.captions.len(), Legend::captions().count());
        assert!(!other.legend.text().contains("the"), "{}", other.legend.text());
    }
}
