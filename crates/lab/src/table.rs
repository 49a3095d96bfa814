//! The results of a race or of mice, for the screen and for a spreadsheet.

use hedgerow_maze::search::NoPath;
use hedgerow_words::Words;

use crate::mouse::MouseRun;
use crate::{Activity, Lab, Run, Show, Verdict, has_layers, number, to_csv};

#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// The key of its heading.
    pub heading: &'static str,
    /// Its share of the width.
    pub share: f32,
    /// Whether a narrow screen can do without it, as each lane says the same.
    pub is_aside: bool,
}

const fn column(heading: &'static str, share: f32) -> Column {
    Column { heading, share, is_aside: false }
}

pub struct Table {
    pub columns: [Column; 6],
    /// A cell that has no value is empty.
    pub rows: Vec<[String; 6]>,
    /// For each row, the figure of its last column.
    pub bars: Vec<f64>,
}

impl Lab {
    pub fn table(&self, words: Words) -> Table {
        let name = column("lab-name", 1.7);
        if self.activity() == Activity::Mouse {
            let status = Column { is_aside: true, ..column("lab-result", 1.6) };
            let [best, turns] = [column("lab-best-run", 1.0), column("lab-all-turns", 1.0)];
            let points = |run: &MouseRun| run.score().best.map_or(0.0, |_| run.score().points());
            return Table {
                columns: [
                    name,
                    status,
                    best,
                    turns,
                    column("lab-crashes", 1.0),
                    column("lab-score", 1.0),
                ],
                rows: self.mice().iter().map(|run| row_of_mouse(run, words)).collect(),
                bars: self.mice().iter().map(points).collect(),
            };
        }
        let expanded = if has_layers(self.maze()) { "lab-states" } else { "lab-expanded" };
        Table {
            columns: [
                name,
                Column { is_aside: true, ..column("lab-promise", 1.8) },
                column("lab-result", 1.15),
                column("lab-moves", 0.8),
                column("lab-cost", 0.8),
                column(expanded, 1.1),
            ],
            rows: self
                .runs()
                .iter()
                .map(|run| row_of_run(run, self.lowest_cost(), words))
                .collect(),
            bars: self.runs().iter().map(|run| run.expanded().unwrap_or(0) as f64).collect(),
        }
    }

    /// The table, with a last column for what went wrong.
    pub fn table_as_csv(&self, words: Words) -> Vec<u8> {
        let Table { columns, rows, .. } = self.table(words);
        let keys = columns.iter().map(|column| column.heading).chain(["lab-remarks"]);
        let headings = keys.map(|key| words.text(key).into()).collect();
        let troubles = self.shows().into_iter().map(|show| show.trouble(words).unwrap_or_default());
        let rows = rows.into_iter().zip(troubles).map(|(row, last)| [&row[..], &[last]].concat());
        let text = to_csv([headings].into_iter().chain(rows));
        // Without the mark, Excel reads UTF-8 as the system's own encoding.
        [if text.is_ascii() { "" } else { "\u{feff}" }, &text].concat().into_bytes()
    }
}

fn row_of_mouse(run: &MouseRun, words: Words) -> [String; 6] {
    let score = run.score();
    [
        run.title(words),
        words.say(&run.status()),
        score.best.map(|best| number(best.points())).unwrap_or_default(),
        score.total.turns.to_string(),
        run.crashes().to_string(),
        score.points().to_string(),
    ]
}

fn row_of_run(run: &Run, lowest_cost: f64, words: Words) -> [String; 6] {
    let unsolved = |key| [words.text(key).into(), String::new(), String::new()];
    let [result, moves, cost] = match *run.verdict() {
        Verdict::Path { moves, cost } if cost < lowest_cost + 1e-6 => {
            [words.text("lab-result-best").into(), moves.to_string(), number(cost)]
        }
        Verdict::Path { moves, cost } => {
            let over =
                words.format("lab-result-over", &[("more", number(cost - lowest_cost).into())]);
            [over, moves.to_string(), number(cost)]
        }
        Verdict::NoPath(NoPath::Circled) => unsolved("lab-result-circled"),
        Verdict::NoPath(_) => unsolved("lab-result-none"),
        Verdict::Outdated => unsolved("lab-result-outdated"),
        Verdict::Wrong(_) => unsolved("lab-result-wrong"),
        Verdict::Awaited => unsolved("lab-result-awaited"),
        Verdict::Refused(_) | Verdict::Failed(_) | Verdict::Unrecorded => {
            unsolved("lab-result-refused")
        }
    };
    let expanded = run.expanded().map(|count| count.to_string()).unwrap_or_default();
    [run.title(words), words.say(&run.promise()), result, moves, cost, expanded]
}
