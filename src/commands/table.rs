//! Rows of results as JSON, as CSV, or in columns for the eye.

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;
use textwrap::core::display_width;

use crate::message::harmless;
use crate::save;

#[derive(clap::Args, Debug)]
pub struct TableFormat {
    /// Print the table as JSON
    #[arg(long)]
    pub json: bool,

    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

impl TableFormat {
    /// `keys` are the columns of the CSV, with commas between.
    pub fn print(
        &self,
        rows: &[impl Serialize],
        keys: &str,
        text: impl FnOnce() -> String,
    ) -> Result<()> {
        match (self.json, self.csv) {
            (true, _) => save::print_json(&rows),
            (_, true) => save::print(csv(rows, keys).trim_end_matches('\n')),
            _ => save::print(harmless(&text())),
        }
    }
}

fn csv(rows: &[impl Serialize], keys: &str) -> String {
    let field = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => harmless(text),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    };
    let rows = rows.iter().map(|row| {
        let row = serde_json::to_value(row).unwrap_or_default();
        keys.split(',').map(|key| field(&row[key])).collect()
    });
    hedgerow_lab::to_csv([keys.split(',').map(String::from).collect()].into_iter().chain(rows))
}

/// A heading that begins with `<` stands over a column that is set to the left.
pub fn columns<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let top = headings.map(|heading| heading.trim_start_matches('<').to_owned());
    let rows = rows.into_iter().map(|row| row.map(|cell| harmless(&cell).replace('\n', " ")));
    let rows = Vec::from_iter([top].into_iter().chain(rows));
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells = (0..N).map(|column| {
            let (cell, pad) =
                (&row[column], " ".repeat(widths[column] - display_width(&row[column])));
            if headings[column].starts_with('<') { format!("{cell}{pad}") } else { pad + cell }
        });
        Vec::from_iter(cells).join("  ").trim_end().to_owned()
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}

pub fn or_else(value: Option<impl ToString>, otherwise: &str) -> String {
    value.map_or(otherwise.into(), |value| value.to_string())
}

/// `table`, and under it a paragraph for each note.
pub fn with_notes(table: String, notes: impl IntoIterator<Item = String>) -> String {
    let layout = textwrap::Options::new(100).subsequent_indent("  ").break_words(false);
    let layout = layout.word_splitter(textwrap::WordSplitter::NoHyphenation);
    let notes = Vec::from_iter(notes.into_iter().map(|note| textwrap::fill(&note, &layout)));
    if notes.is_empty() { table } else { format!("{table}\n\n{}", notes.join("\n")) }
}

/// The mean and the sample's standard deviation, of which one value has none.
pub fn mean_and_spread(values: impl Iterator<Item = f64>) -> (Option<f64>, Option<f64>) {
    let values = Vec::from_iter(values);
    let (count, mean) = (values.len() as f64, values.iter().sum::<f64>() / values.len() as f64);
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let rounded = |value: f64| (value * 1e4).round() / 1e4;
    ((count > 0.0).then(|| rounded(mean)), (count > 1.0).then(|| rounded(variance.sqrt())))
}

/// Such as `31.2 ± 4.0`.
pub fn spread_text(mean: Option<f64>, spread: Option<f64>) -> String {
    let spread = spread.map(|spread| format!(" ± {spread:.1}")).unwrap_or_default();
    or_else(mean.map(|mean| format!("{mean:.1}{spread}")), "-")
}
