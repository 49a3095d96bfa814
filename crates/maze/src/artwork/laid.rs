//! A drawing laid on a maze, in maze units.

use std::sync::Arc;

use super::field::Field;
use super::{Drawing, Layer, Part, Ring, read};
use crate::Maze;
use crate::geometry::Point;
use crate::mask::Placement;

/// A mask keeps every cell whose middle it covers, so its border is drawn so much further out.
const SLACK: f64 = 0.34;
/// A passage that comes nearer to the border than the first gets a corridor as wide as the second.
const LEAST_CLEARANCE: f64 = 0.24;
const CORRIDOR_RADIUS: f64 = 0.46;
/// With fewer samples to a cell, the steps of the cells are as fine as the curve would be.
const FEWEST_SAMPLES: f64 = 2.5;
const EYE_RADIUS: f64 = 0.27;

/// The picture that a maze fills. Its border cuts no cell off from another.
#[derive(Clone, Debug)]
pub struct Artwork {
    drawing: Arc<Drawing>,
    /// In place of the drawing's own, where passages run outside it.
    widened: Option<Field>,
    placement: Placement,
    /// The border runs at this depth of the field.
    level: f64,
    /// The lines round all that the maze fills.
    pub rings: Vec<Ring>,
    /// The name of the colour within them.
    pub paint: &'static str,
    /// What is drawn behind and before the maze.
    pub parts: Vec<Part>,
}

impl Artwork {
    pub(super) fn blank(drawing: Arc<Drawing>) -> Self {
        let (rings, parts) = (drawing.field.rings(0.0), drawing.parts.clone());
        let (placement, paint) = (Placement::SAME, drawing.paint);
        Self { drawing, widened: None, placement, level: 0.0, rings, paint, parts }
    }

    /// That of `maze`, if it is one floor that was cut to a curve and has not been edited.
    pub fn of(maze: &Maze) -> Option<Self> {
        let grid = maze.grid();
        let recipe = maze.id().map(|id| id.recipe()).filter(|recipe| !recipe.reveals);
        let drawing = match (maze.silhouette(), recipe) {
            _ if grid.floors() > 1 || !maze.has_mask() => return None,
            (Some(mask), _) => Drawing::of_mask(mask),
            (None, recipe) => {
                Drawing::choosing(&recipe?).or_else(|| Drawing::of_outline(recipe?.outline?))?
            }
        };
        let placement = drawing.placement(grid);
        let slack = if drawing.ends.is_some() { 0.0 } else { SLACK * placement.scale };
        if placement.scale < FEWEST_SAMPLES * drawing.field.step() || slack >= drawing.field.reach()
        {
            return None;
        }
        let (rings, parts, paint) = (Vec::new(), Vec::new(), drawing.paint);
        let mut artwork =
            Self { drawing, widened: None, placement, level: -slack, rings, paint, parts };
        artwork.make_way(maze);
        let placed = |rings: &[Ring]| -> Vec<Ring> {
            rings
                .iter()
                .map(|ring| ring.iter().map(|&at| placement.in_maze(at)).collect())
                .collect()
        };
        artwork.rings = placed(&artwork.field().rings(artwork.level));
        let parts = artwork.drawing.parts.iter();
        let parts = parts.map(|part| Part { rings: placed(&part.rings), ..*part });
        artwork.parts = parts.chain(artwork.eyes(maze)).collect();
        Some(artwork)
    }

    fn field(&self) -> &Field {
        self.widened.as_ref().unwrap_or(&self.drawing.field)
    }

    /// Gives room to the passages that join the pieces of a mask, or cross a notch in it.
    fn make_way(&mut self, maze: &Maze) {
        let grid = maze.grid();
        for cell in grid.cells().filter(|&cell| maze.contains(cell)) {
            for side in grid.walls(cell).filter(|&side| maze.is_open(cell, side)) {
                let Some(edge) = grid.edge(cell, side) else { continue };
                let ends = [grid.centre(cell), edge.at(0.5)];
                let [from, to] = ends.map(|at| self.placement.in_silhouette(at));
                let least = self.level + LEAST_CLEARANCE * self.placement.scale;
                let least = least.min(self.drawing.field.reach() * 0.8);
                if [from, to].into_iter().any(|at| self.drawing.field.depth(at) < least) {
                    let radius = CORRIDOR_RADIUS * self.placement.scale + self.level;
                    let field = self.widened.get_or_insert_with(|| self.drawing.field.clone());
                    field.add_line(from, to, radius);
                }
            }
        }
    }

    fn eyes(&self, maze: &Maze) -> Vec<Part> {
        let eye = |&post: &Point| {
            let at = self.placement.in_maze(post);
            let corners = maze.grid().outline(maze.grid().cell_at(at)?).map(|edge| edge.at(0.0));
            let corner =
                corners.min_by(|one, other| one.distance(at).total_cmp(&other.distance(at)))?;
            // A ring is only as round as it is large.
            let ring = read::disc(Point::default(), 10.0).into_iter();
            let ring = ring.map(|at| corner + at * (EYE_RADIUS / 10.0)).collect();
            Some(Part { layer: Layer::Over, paint: "black", rings: vec![ring] })
        };
        self.drawing.posts.iter().filter_map(eye).collect()
    }

    /// How far inside the border `at` lies; it is true only near the border.
    pub fn depth(&self, at: Point) -> f64 {
        (self.field().depth(self.placement.in_silhouette(at)) - self.level) / self.placement.scale
    }
}
