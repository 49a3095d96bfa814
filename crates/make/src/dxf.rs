//! A cutting plan as DXF of release 12, which needs no handles and which old machines read too.
//!
//! The file is pairs of lines: a code that says what follows, and the value.

use std::fmt::Display;
use std::io::{self, Write};

use hedgerow_maze::geometry::Point;

use crate::cutting::{Layer, Plan, Work};

const ENTITY: u8 = 0;
const NAME: u8 = 2;
const LINE_TYPE: u8 = 6;
const LAYER: u8 = 8;
const VARIABLE: u8 = 9;
const COLOUR: u8 = 62;
const HAS_VERTICES: u8 = 66;
const INTEGER: u8 = 70;
const MILLIMETRES: u8 = 4;

struct Dxf<'a>(&'a mut dyn Write);

impl Dxf<'_> {
    fn put(&mut self, code: u8, value: impl Display) -> io::Result<&mut Self> {
        writeln!(self.0, "{code:>3}\n{value}")?;
        Ok(self)
    }

    fn point(&mut self, Point { x, y }: Point) -> io::Result<&mut Self> {
        self.put(10, format_args!("{x:.3}"))?.put(20, format_args!("{y:.3}"))?.put(30, "0.0")
    }

    fn section(&mut self, name: &str) -> io::Result<&mut Self> {
        self.put(ENTITY, "SECTION")?.put(NAME, name)
    }

    fn table(&mut self, name: &str, rows: usize) -> io::Result<&mut Self> {
        self.put(ENTITY, "TABLE")?.put(NAME, name)?.put(INTEGER, rows)
    }

    fn polyline(&mut self, layer: &Layer, line: &[Point]) -> io::Result<()> {
        let name = layer.name.to_uppercase();
        self.put(ENTITY, "POLYLINE")?.put(LAYER, &name)?.put(HAS_VERTICES, 1)?;
        self.point(Point::default())?.put(INTEGER, u8::from(layer.is_closed))?;
        for &point in line {
            self.put(ENTITY, "VERTEX")?.put(LAYER, &name)?.point(point)?;
        }
        self.put(ENTITY, "SEQEND")?.put(LAYER, &name).map(drop)
    }
}

/// Red, black, blue and green in AutoCAD's table.
fn colour_index(work: Work) -> u8 {
    match work {
        Work::Cut => 1,
        Work::Groove => 7,
        Work::Score => 5,
        Work::Solution => 3,
    }
}

pub fn write(output: &mut dyn Write, plan: &Plan) -> io::Result<()> {
    let mut dxf = Dxf(output);
    dxf.section("HEADER")?.put(VARIABLE, "$ACADVER")?.put(1, "AC1009")?;
    // A later release's, but readers that know it heed it here too.
    dxf.put(VARIABLE, "$INSUNITS")?.put(INTEGER, MILLIMETRES)?;
    dxf.put(VARIABLE, "$EXTMIN")?.point(Point::default())?;
    dxf.put(VARIABLE, "$EXTMAX")?.point(plan.size)?.put(ENTITY, "ENDSEC")?;

    dxf.section("TABLES")?.table("LTYPE", 1)?;
    dxf.put(ENTITY, "LTYPE")?.put(NAME, "CONTINUOUS")?.put(INTEGER, 0)?;
    // Its description, alignment, number of dashes and length.
    dxf.put(3, "Solid")?.put(72, 65)?.put(73, 0)?.put(40, "0.0")?.put(ENTITY, "ENDTAB")?;
    dxf.table("LAYER", plan.layers.len())?;
    for layer in &plan.layers {
        dxf.put(ENTITY, "LAYER")?.put(NAME, layer.name.to_uppercase())?.put(INTEGER, 0)?;
        dxf.put(COLOUR, colour_index(layer.work))?.put(LINE_TYPE, "CONTINUOUS")?;
    }
    dxf.put(ENTITY, "ENDTAB")?.put(ENTITY, "ENDSEC")?.section("ENTITIES")?;
    for layer in &plan.layers {
        layer.lines.iter().try_for_each(|line| dxf.polyline(layer, line))?;
    }
    dxf.put(ENTITY, "ENDSEC")?.put(ENTITY, "EOF").map(drop)
}
