//! A cutting plan as SVG: hairlines with no fill, one unit to the millimetre.

use std::io::{self, Write};

use hedgerow_draw::Colour;
use hedgerow_maze::geometry::Point;

use crate::cutting::Plan;

pub fn write(output: &mut dyn Write, plan: &Plan) -> io::Result<()> {
    let Point { x: width, y: height } = plan.size;
    writeln!(
        output,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.3}mm\" \
         height=\"{height:.3}mm\" viewBox=\"0 0 {width:.3} {height:.3}\">"
    )?;
    for layer in &plan.layers {
        let (name, Colour { r, g, b, .. }) = (layer.name, layer.work.colour());
        writeln!(
            output,
            r##"<g id="{name}" fill="none" stroke="#{r:02x}{g:02x}{b:02x}" stroke-width="0.1">"##
        )?;
        for line in &layer.lines {
            write!(output, "<path d=\"")?;
            for (nth, Point { x, y }) in line.iter().map(|&it| plan.upright(it)).enumerate() {
                write!(output, "{}{x:.3} {y:.3}", if nth == 0 { 'M' } else { 'L' })?;
            }
            writeln!(output, "{}\"/>", if layer.is_closed { "Z" } else { "" })?;
        }
        writeln!(output, "</g>")?;
    }
    writeln!(output, "</svg>")
}
