//! A whole maze as it is printed: every layer, with marks at its ends.

use std::collections::HashSet;
use std::f64::consts::PI;

use hedgerow_maze::artwork::bounds_of;
use hedgerow_maze::geometry::{Edge, Point, Rect};
use hedgerow_maze::search::Distances;
use hedgerow_maze::{Exercise, Maze, Place};

use crate::art::{self, Pose};
use crate::canvas::turned;
use crate::figure::Gap;
use crate::illustration::{Border, Gate, trace};
use crate::placed::Placed;
use crate::storeys::{StairLabels, Storeys};
use crate::world::{Grounds, margin as world_margin};
use crate::{Canvas, Figure, Itinerary, Mark, RouteStyle, Theme, World};

/// How the start and the goals of a printed maze are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marks {
    /// Arrows at the gaps. A start with no gap has a dot, and such a goal a star.
    #[default]
    Arrows,
    /// The mouse and the cheese.
    Mouse,
    /// Only the gaps.
    None,
    /// Pictures that suit the maze's outline, with a caption; otherwise the mouse and the cheese.
    Pictures,
}

impl Marks {
    fn is_drawing(self) -> bool {
        matches!(self, Self::Mouse | Self::Pictures)
    }

    /// The size of a mark outside a maze of this extent.
    fn size(self, extent: Point) -> f64 {
        (extent.x.max(extent.y) * 0.04).min(extent.x.min(extent.y) * 0.3).max(0.8)
            * if self.is_drawing() { 1.45 } else { 1.0 }
    }

    /// How far a mark reaches from its middle, as a share of its size. The mouse has a tail.
    fn radius(self) -> f64 {
        if self.is_drawing() { 0.72 } else { 0.5 }
    }

    /// The most that marks stand out from the wall of a maze of this extent.
    pub(crate) fn reach(self, extent: Point) -> f64 {
        if self == Self::None { 0.0 } else { CLEARANCE + self.size(extent) * (0.5 + self.radius()) }
    }
}

/// Between a wall and a mark outside it.
const CLEARANCE: f64 = 0.12;
/// How much larger the mark of a goal may be in a wide cell, such as the centre of a circle.
const LARGEST_GOAL: f64 = 1.7;
/// The steps of a heat map, few enough for a palette.
const HEAT_STEPS: u32 = 200;
/// A tile maze with more gaps than this, beside its ends, has no outer wall, and gets a frame so thick.
const MOST_GAPS: usize = 2;
const FRAME: f64 = 0.12;
/// The largest arrow that can stand beside another.
const BESIDE_ANOTHER: f64 = 1.35;
/// A picture has more in it than the mouse has.
const PICTURE_GROWTH: f64 = 1.4;
/// How much of the solution's colour an exercise is shaded in, and how much of black or under labels.
const SHADING: [f64; 2] = [0.55, 0.3];

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) theme: &'a Theme,
    pub(crate) marks: Marks,
    pub(crate) solution: &'a [Place],
    /// Drawn in the solution's stead.
    pub(crate) itinerary: Option<&'a Itinerary>,
    pub(crate) heat: Option<&'a Distances>,
    pub(crate) storeys: Storeys,
    /// The most pixels a cell that a world has detail for.
    pub(crate) finest: f64,
    /// Drawn in the stead of the cells' own outer wall.
    pub(crate) border: Option<&'a Border>,
    /// Drawn in the stead of the marks of the start and the goals.
    pub(crate) pictures: &'a [Option<Mark>; 2],
}

impl<'a> Scene<'a> {
    /// `maze` and its marks alone.
    pub(crate) fn new(maze: &'a Maze, theme: &'a Theme, marks: Marks) -> Self {
        Self {
            maze,
            theme,
            marks,
            solution: &[],
            itinerary: None,
            heat: None,
            storeys: Storeys::of(maze.grid()),
            finest: f64::INFINITY,
            border: None,
            pictures: &[None, None],
        }
    }

    /// The way into a hidden picture lies beside the way out, with room for small arrows only.
    fn hides_picture(&self) -> bool {
        self.maze.exercise() == Some(Exercise::Reveal)
    }

    fn has_drawings(&self) -> bool {
        !self.hides_picture()
            && (self.marks.is_drawing() || self.pictures.iter().any(Option::is_some))
    }

    fn gap(&self, place: Place) -> Option<Point> {
        match self.border {
            Some(border) => border.gate(place).map(|gate| gate.at),
            None => self.figure().gap(place).filter(|_| !self.has_frame()).map(|gap| gap.at),
        }
    }

    /// The pose of the mark outside the gap of `place`, facing out.
    fn beyond(&self, place: Place) -> Option<Pose> {
        let Some(border) = self.border else {
            return Some(self.outside(self.figure().gap(place).filter(|_| !self.has_frame())?));
        };
        let Gate { arrow, mark, .. } = border.gate(place)?;
        Some(if self.has_drawings() { mark.facing((mark.at - arrow.at).angle()) } else { arrow })
    }

    fn figure(&self) -> Figure<'_> {
        Figure::new(self.maze, self.theme).no_finer_than(self.finest)
    }

    /// The maze and its marks, with the maze in the middle.
    pub(crate) fn bounds(&self) -> Rect {
        if let Some(border) = self.border {
            let marks =
                self.ends().filter(|_| self.marks != Marks::None).flat_map(|(_, (pose, _))| {
                    let reach = Point::new(1.0, 1.0) * (pose.size * 0.6);
                    [pose.at - reach, pose.at + reach]
                });
            let picture = border.bounds.grown(self.theme.wall_width);
            return bounds_of(&marks.chain([picture.min, picture.max]).collect::<Vec<_>>());
        }
        let maze = self.storeys.bounds().grown((1.0 - self.figure().corridor()).max(0.0) / 2.0);
        let mut reach = maze.size() * 0.5;
        for (floor, (pose, _)) in self.ends().filter(|_| self.marks != Marks::None) {
            let at = pose.at + self.storeys.shift(floor);
            let (offset, radius) = (at - maze.centre(), pose.size * self.marks.radius());
            reach = Point::new(
                reach.x.max(offset.x.abs() + radius),
                reach.y.max(offset.y.abs() + radius),
            );
        }
        if self.theme.world != World::Plain && self.theme.ground.a > 0 {
            let least = maze.size() * 0.5 + Point::new(1.0, 1.0) * world_margin(self.maze.grid());
            reach = Point::new(least.x.max(reach.x + 0.2), least.y.max(reach.y + 0.2));
        }
        Rect::new(maze.centre() - reach, maze.centre() + reach)
    }

    /// The world round the floors, as far as the scene's bounds.
    fn draw_surroundings(&self, canvas: &mut dyn Canvas, view: Rect) {
        let Some(skin) = self.theme.world.skin() else { return };
        let (figure, grid) = (self.figure().within(view), self.maze.grid());
        let marks: Vec<_> = self.ends().filter(|&(_, (_, is_outside))| is_outside).collect();
        let is_clear = |at: Point, radius: f64| {
            let is_off_floor = |floor| {
                let at = at - self.storeys.shift(floor);
                figure.only_floor(floor).is_clear(at, radius)
                    && !self.storeys.is_by_heading(floor, at, radius)
            };
            let is_off_mark = |&(floor, (mark, _)): &(u32, (Pose, bool))| {
                at.distance(mark.at + self.storeys.shift(floor))
                    > radius + mark.size * self.marks.radius()
            };
            (0..grid.floors()).all(is_off_floor) && marks.iter().all(is_off_mark)
        };
        let grounds = Grounds {
            frame: Some(self.bounds()),
            core: self.storeys.bounds(),
            ..figure.grounds(&is_clear)
        };
        grounds.draw(canvas, skin);
        grounds.stir(canvas, skin, 0.0);
    }

    /// The floor of each mark, the start first; where it stands, and whether that is outside a gap.
    fn ends(&self) -> impl Iterator<Item = (u32, (Pose, bool))> {
        let figure = self.figure();
        let start = match self.beyond(self.maze.start()) {
            Some(pose) => (pose.facing((Point::towards(pose.heading) * -1.0).angle()), true),
            None => (self.inside_start(), false),
        };
        let growth = |place: Place| match self.maze.has_mask() {
            true => 1.0,
            false => self.maze.grid().breadth(place).min(LARGEST_GOAL),
        };
        let has_goals = self.maze.rules().cheeses.is_empty();
        let goals =
            self.maze.goals().iter().filter(move |_| has_goals).map(move |&goal| {
                match self.beyond(goal) {
                    Some(pose) => (pose, true),
                    None => (figure.pose(goal).scaled(growth(goal)), false),
                }
            });
        let places = std::iter::once(self.maze.start()).chain(self.maze.goals().iter().copied());
        places.map(|place| self.maze.floor_of(place)).zip(std::iter::once(start).chain(goals))
    }

    /// Among rules, the mouse keeps its tail off the wall, and stands aside for a portal's letter.
    fn inside_start(&self) -> Pose {
        let pose = self.figure().start_pose();
        let moved = |by: Point| Pose { at: pose.at + by * pose.size, ..pose };
        match self.maze.rules().portal_from(self.maze.start()) {
            Some(_) => moved(Point::new(-0.32, 0.32)).scaled(0.6),
            None if self.maze.has_rules() && self.marks.is_drawing() => {
                moved(Point::towards(pose.heading) * 0.08).scaled(0.9)
            }
            None => pose,
        }
    }

    /// The pose of a mark outside `gap`. It grows with the maze, as far as the walls let it.
    fn outside(&self, gap: Gap) -> Pose {
        let (grid, clearance) =
            (self.maze.grid(), CLEARANCE + (1.0 - self.figure().corridor()) / 2.0);
        let pose = |size: f64, aside: f64| {
            let offset = Point::new(size * 0.5 + clearance, aside * (size - 0.7));
            Pose::new(gap.at + turned(offset, gap.outward), size)
        };
        let is_clear = |pose: &Pose| {
            let rim = (0..12).map(|hour| {
                pose.at
                    + Point::towards(f64::from(hour) * std::f64::consts::FRAC_PI_6)
                        * (pose.size * 0.46)
            });
            rim.filter_map(|point| grid.cell_at(point)).all(|cell| self.maze.is_masked_out(cell))
        };
        let wanted = match self.marks.size(grid.floor_bounds(0).size()) {
            _ if self.hides_picture() => BESIDE_ANOTHER,
            size if self.pictures.iter().any(Option::is_some) => size * PICTURE_GROWTH,
            size => size,
        };
        let sizes =
            std::iter::successors(Some(wanted), |size| Some(size * 0.8).filter(|&size| size > 0.7));
        // Beside a slanting outline, there is room a little to one side.
        let mut poses = sizes.flat_map(|size| [0.0, 0.5, -0.5].map(|aside| pose(size, aside)));
        poses.find(is_clear).unwrap_or(pose(0.7, 0.0)).facing(gap.outward.angle())
    }

    /// Every colour that shows at a pixel or two a cell, the floor first.
    #[cfg(feature = "png")]
    pub(crate) fn palette(&self) -> Vec<crate::Colour> {
        let mut palette = vec![self.theme.floor, self.theme.wall];
        palette.extend((!self.solution.is_empty()).then_some(self.theme.hint));
        palette
            .extend([self.theme.mud, self.theme.water].iter().filter(|_| self.maze.has_terrain()));
        palette.extend(
            (0..=HEAT_STEPS).filter(|_| self.heat.is_some()).map(|step| self.heat_colour(step)),
        );
        palette
    }

    fn heat_colour(&self, step: u32) -> crate::Colour {
        self.theme.heat_at(f64::from(step) / f64::from(HEAT_STEPS))
    }

    pub(crate) fn draw(&self, canvas: &mut dyn Canvas, view: Rect) {
        self.draw_surroundings(canvas, view);
        let floors = self.maze.grid().floors();
        if floors == 1 {
            return self.draw_floor(canvas, self.figure().within(view), 0, None);
        }
        let labels = StairLabels::of(self.maze);
        for floor in 0..floors {
            let origin = self.storeys.shift(floor);
            let canvas = &mut Placed { canvas, origin, zoom: 1.0 };
            let view = Rect::new(view.min - origin, view.max - origin);
            self.storeys.heading(canvas, floor, self.theme);
            self.draw_floor(
                canvas,
                self.figure().within(view).only_floor(floor),
                floor,
                Some(&labels),
            );
        }
    }

    fn draw_floor(
        &self,
        canvas: &mut dyn Canvas,
        figure: Figure,
        floor: u32,
        labels: Option<&StairLabels>,
    ) {
        figure.pave(canvas);
        if let Some(distances) = self.heat {
            let farthest = u64::from(distances.farthest().1.max(1));
            for cell in figure.visible_cells() {
                if let Some(moves) = distances.get(cell) {
                    let step = u64::from(moves) * u64::from(HEAT_STEPS) / farthest;
                    figure.fill_cell(canvas, cell, self.heat_colour(step as u32));
                }
            }
        }
        figure.ground_cover(canvas);
        // A line would hide the letters and the sums on the way.
        let is_shaded = self.maze.exercise().is_some() && self.border.is_none();
        if is_shaded {
            let is_dark = self.theme.hint == self.theme.ink || !self.hides_picture();
            let shade =
                self.theme.solid_floor().mix(self.theme.hint, SHADING[usize::from(is_dark)]);
            self.solution.iter().for_each(|&cell| figure.fill_cell(canvas, cell, shade));
        }
        match self.border {
            Some(border) => {
                border.draw_ground(canvas, self.theme);
                border.draw_walls(canvas, self.theme);
            }
            None => figure.walls(canvas),
        }
        self.draw_frame(canvas);
        figure.bridges(canvas);
        if !is_shaded {
            self.draw_solution(canvas, &figure, floor);
        }
        figure.labels(canvas);
        if let Some(labels) = labels {
            self.draw_stairs(canvas, &figure, labels);
        }
        figure.pieces().for_each(|piece| figure.piece(canvas, piece, 0.0));
        for (index, (_, (pose, is_outside))) in self.ends().enumerate().filter(|it| it.1.0 == floor)
        {
            self.draw_mark(canvas, pose, index == 0, is_outside);
        }
        // A picture stands a little way off, so an arrow shows its gap.
        let ends = [(self.maze.start(), PI)]
            .into_iter()
            .chain(self.maze.goals().iter().map(|&it| (it, 0.0)));
        for (place, turn) in ends.filter(|_| self.has_drawings()) {
            if let Some(Gate { arrow, .. }) = self.border.and_then(|border| border.gate(place)) {
                art::arrow(canvas, arrow.facing(arrow.heading + turn), self.theme.ink);
            }
        }
        if let Some(itinerary) = self.itinerary {
            figure.stops(canvas, itinerary, self.theme.hint);
        }
    }

    /// A line round a tile maze whose floor runs to its edge, so that a pencil knows where it ends.
    fn draw_frame(&self, canvas: &mut dyn Canvas) {
        if self.has_frame() {
            let Rect { min, max } = self.maze.grid().bounds().grown(FRAME / 2.0);
            let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y), min];
            trace(canvas, &corners, FRAME, self.theme.wall);
        }
    }

    fn has_frame(&self) -> bool {
        let (maze, (width, height)) = (self.maze, self.maze.grid().size());
        let rows = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let rim = rows.chain((0..height).flat_map(|y| [(0, y), (width - 1, y)]));
        let floor = rim.filter_map(|(x, y)| maze.grid().cell(x, y)).filter(|&it| maze.contains(it));
        let mut open = floor.filter(|tile| *tile != maze.start() && !maze.goals().contains(tile));
        maze.is_tiled() && !maze.has_mask() && self.finest > 0.0 && open.nth(MOST_GAPS).is_some()
    }

    /// The stairs that the solution takes have its colour.
    fn draw_stairs(&self, canvas: &mut dyn Canvas, figure: &Figure, labels: &StairLabels) {
        let is_stair = |step: &&[Place]| self.maze.stair(step[0]).is_some_and(|it| it.1 == step[1]);
        let taken: HashSet<_> = self.solution.windows(2).filter(is_stair).flatten().collect();
        for place in figure.visible_stairs() {
            let colour = if taken.contains(&place) { self.theme.hint } else { self.theme.wall };
            figure.stair(canvas, place, colour, labels.get(self.maze, place).as_deref());
        }
    }

    fn draw_solution(&self, canvas: &mut dyn Canvas, figure: &Figure, floor: u32) {
        let Theme { hint, hint_style, .. } = *self.theme;
        if let Some(itinerary) = self.itinerary {
            return figure.itinerary(canvas, itinerary, hint);
        }
        let is_labelled = !self.maze.labels().is_empty();
        let hint = if is_labelled { self.theme.solid_floor().mix(hint, SHADING[1]) } else { hint };
        figure.route(canvas, self.solution, hint_style, hint);
        if hint_style != RouteStyle::Solid && canvas.scale() >= 12.0 {
            return;
        }
        // The line goes on out through the gaps.
        for &end in self.solution.first().into_iter().chain(self.solution.last()) {
            if let Some(gap) = self.gap(end).filter(|_| self.maze.floor_of(end) == floor) {
                let tail = Edge::Line { from: self.maze.centre(end), to: gap };
                canvas.stroke(&[tail], figure.route_width(canvas.scale()), hint);
            }
        }
    }

    fn draw_mark(&self, canvas: &mut dyn Canvas, pose: Pose, is_start: bool, is_outside: bool) {
        let (theme, ink) = (self.theme, self.theme.ink);
        if let Some(picture) =
            self.pictures[usize::from(!is_start)].as_ref().filter(|_| self.has_drawings())
        {
            return picture.draw(canvas, theme, pose.scaled(if is_outside { 1.0 } else { 0.9 }));
        }
        let marks = if self.hides_picture() && self.marks.is_drawing() {
            Marks::Arrows
        } else {
            self.marks
        };
        match (marks, is_start) {
            (Marks::None, _) => {}
            (Marks::Arrows, _) if is_outside => art::arrow(canvas, pose, ink),
            (Marks::Arrows, true) => canvas.circle(pose.at, pose.size * 0.27, ink),
            (Marks::Arrows, false) => art::star(canvas, pose.scaled(0.75), ink),
            (_, true) if self.maze.is_tiled() => art::egg(canvas, theme, pose, 0.0),
            (_, true) => art::mouse(canvas, theme, pose.scaled(0.92), 0.0),
            (_, false) => {
                canvas.rect(Rect::new(pose.at, pose.at).grown(pose.size / 2.0), theme.goal_square);
                art::cheese(canvas, theme, pose.scaled(0.92));
            }
        }
    }
}
