//! A data set as JSON lines: an object for each maze, with the arrays' names where arrays could
//! hold it, and otherwise with its graph.

use std::cell::RefCell;
use std::io::{self, Write};
use std::ops::ControlFlow;

use hedgerow_files::{Format, WriteOptions};
use hedgerow_maze::{Maze, Place};

use crate::sample::Sample;
use crate::{Bytes, Dataset, Error, Report, connections};

fn list<T>(
    out: &mut Bytes,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut Bytes, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (nth, item) in items.into_iter().enumerate() {
        out.write_all(if nth == 0 { b"" } else { b"," })?;
        write(out, item)?;
    }
    out.write_all(b"]")
}

/// Numbers below 10, in rows.
fn digits(out: &mut Bytes, digits: &[u8], width: usize) -> io::Result<()> {
    list(out, digits.chunks(width), |out, row| {
        list(out, row, |out, digit| out.write_all(&[b'0' + digit]))
    })
}

fn position(out: &mut Bytes, maze: &Maze, place: Place) -> io::Result<()> {
    let at = maze.locate(place);
    match maze.grid().floors() {
        1 => write!(out, "[{},{}]", at.y, at.x),
        _ => write!(out, "[{},{},{}]", at.y, at.x, at.floor),
    }
}

fn solution(out: &mut Bytes, Sample { seed, maze, path }: &Sample) -> io::Result<()> {
    match maze.id() {
        Some(id) => write!(out, r#"{{"id":"{id}""#)?,
        None => write!(out, r#"{{"id":null"#)?,
    }
    write!(out, r#","seed":{seed},"moves":{}"#, path.len() - 1)?;
    for (key, place) in [("start", path[0]), ("goal", path[path.len() - 1])] {
        write!(out, r#","{key}":"#)?;
        position(out, maze, place)?;
    }
    out.write_all(br#","path":"#)?;
    list(out, path, |out, &place| position(out, maze, place))
}

fn as_arrays(out: &mut Bytes, maze: &Maze, has_costs: bool) -> io::Result<()> {
    let (mut open, width) = (Bytes::default(), maze.grid().size().0 as usize);
    connections(maze, &mut open)?;
    out.write_all(br#","connections":"#)?;
    list(out, open.0.chunks(maze.place_count()), |out, plane| digits(out, plane, width))?;
    if has_costs {
        let costs = maze.grid().cells().map(|cell| maze.terrain(cell).cost() as u8);
        out.write_all(br#","costs":"#)?;
        digits(out, &costs.collect::<Vec<_>>(), width)?;
    }
    Ok(())
}

fn as_graph(out: &mut Bytes, Sample { maze, path, .. }: &Sample) -> Result<(), Error> {
    let mut graph = Bytes::default();
    hedgerow_files::write(&mut graph, maze, Format::Graph, &WriteOptions::with_path(path))?;
    graph.0.retain(|&byte| byte != b'\n');
    out.write_all(br#","graph":"#)?;
    Ok(out.write_all(&graph.0)?)
}

impl Dataset {
    /// Writes a line for each maze. `out` should be buffered, and is flushed at each report.
    pub fn write_json_lines(&self, out: impl Write, report: Report) -> Result<(), Error> {
        self.check()?;
        let encode = |sample: &Sample, [line]: &mut [Bytes; 1]| {
            solution(line, sample)?;
            match self.beyond_arrays() {
                None => as_arrays(line, &sample.maze, self.recipe.terrain > 0)?,
                Some(_) => as_graph(line, sample)?,
            }
            Ok(line.write_all(b"}\n")?)
        };
        let (out, mut flushed) = (RefCell::new(out), Ok(()));
        // A reader that has gone is then noticed even while no maze comes.
        let flush_and_report = &mut |share| {
            flushed = out.borrow_mut().flush();
            if flushed.is_ok() { report(share) } else { ControlFlow::Break(()) }
        };
        let take = |[line]: [&[u8]; 1]| Ok(out.borrow_mut().write_all(line)?);
        let streamed = self.stream(encode, take, flush_and_report);
        flushed?;
        streamed?;
        Ok(out.into_inner().flush()?)
    }
}
