//! Tables for spreadsheets.

/// `rows` as CSV. A field that a spreadsheet would run as a formula gets an apostrophe before it.
pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let inert = |field: String| {
        let is_formula = field.starts_with(['=', '+', '-', '@', '\t', '\r']);
        if is_formula && field.parse::<f64>().is_err() { format!("'{field}") } else { field }
    };
    let mut writer = ::csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(inert)).expect("memory takes any row");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

#[test]
fn text_stays_text() {
    let row = ["=1+1", "-2", "a,\"b\""].map(String::from).to_vec();
    assert_eq!(to_csv([row]), "'=1+1,-2,\"a,\"\"b\"\"\"\n");
}
