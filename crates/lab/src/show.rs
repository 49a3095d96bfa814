//! What a search and a generator have in common once they are recorded, and how both are drawn.

use hedgerow_draw::{Canvas, Colour, Figure, Piece, RouteStyle, Theme, art};
use hedgerow_maze::geometry::{Edge, Rect};
use hedgerow_maze::rules::{Rule, State};
use hedgerow_maze::search::Distances;
use hedgerow_maze::{Maze, Place, Position};
use hedgerow_words::{Phrase, Words};

/// Points a cell that one number needs.
pub(super) const ROOM_FOR_ONE: f64 = 15.0;

/// In points. A number too long to be written so large is left out.
pub(super) const SMALLEST_TEXT: f64 = 6.0;

pub(super) fn has_own_ground(maze: &Maze, place: Place) -> bool {
    maze.terrain(place).cost() > 1 || maze.rules().is_ice(place)
}

/// A recording, stopped at one step.
pub trait Show {
    fn title(&self, words: Words) -> String;
    /// The maze as it is at this step.
    fn maze(&self) -> &Maze;
    /// The number of the last step.
    fn steps(&self) -> usize;
    /// Goes to `step`, or to the last if that is beyond it.
    fn seek(&mut self, step: usize);
    /// Where this step takes place.
    fn current(&self) -> Option<Place>;
    /// The live counts, each with the key of its caption.
    fn figures(&self) -> Vec<(String, &'static str)>;
    /// The algorithm's queue, stack, heap or list, if it has one.
    fn structure(&self) -> Option<Structure>;
    fn explain(&self) -> Explanation;
    /// The colour that covers `place`.
    fn tint(&self, place: Place, theme: &Theme) -> Option<Colour>;
    /// Draws all that stands over the walls.
    fn draw_marks(&self, canvas: &mut dyn Canvas, look: &Look);

    /// What went wrong, or else deserves a word, when the run has ended.
    fn trouble(&self, _words: Words) -> Option<String> {
        None
    }

    /// The ways that are drawn as lines.
    fn routes(&self) -> [&[Place]; 2] {
        [&[], &[]]
    }

    /// Tells `changed` each place, off the [`routes`](Self::routes), whose tint or walls may
    /// differ from those at `step`. Returns false if any may.
    fn changes_since(&self, _step: usize, _changed: &mut dyn FnMut(Place)) -> bool {
        false
    }

    fn draw_walls(&self, canvas: &mut dyn Canvas, look: &Look) {
        look.figure(self.maze()).walls(canvas);
    }

    /// Draws everything but the background.
    fn draw(&self, canvas: &mut dyn Canvas, look: &Look) {
        self.draw_under_walls(canvas, look);
        self.draw_walls(canvas, look);
        self.draw_over_walls(canvas, look);
    }

    fn draw_under_walls(&self, canvas: &mut dyn Canvas, look: &Look) {
        let (maze, figure) = (self.maze(), look.figure(self.maze()));
        figure.floor(canvas);
        let disc = figure.corridor() * look.disc(canvas);
        let tunnels = (maze.grid().cell_count()..maze.place_count() as u32).map(Place);
        let on_the_ground =
            maze.grid().cells_in(look.view).filter(|&cell| maze.crossing_at(cell).is_none());
        for place in on_the_ground.chain(tunnels) {
            match look.tint(self, place) {
                Some(tint) if has_own_ground(maze, place) => {
                    canvas.circle(maze.centre(place), disc, tint);
                }
                Some(tint) => figure.fill_cell(canvas, place, tint),
                None => {}
            }
        }
    }

    fn draw_over_walls(&self, canvas: &mut dyn Canvas, look: &Look) {
        let (maze, figure) = (self.maze(), look.figure(self.maze()));
        figure.bridges(canvas);
        for crossing in maze.crossings() {
            if let Some(tint) = look.tint(self, crossing.cell) {
                canvas.circle(maze.centre(crossing.cell), figure.corridor() * 0.3, tint);
            }
        }
        self.draw_marks(canvas, look);
    }
}

/// How a show is drawn.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub theme: &'a Theme,
    /// The part of the maze that can be seen.
    pub view: Rect,
    /// Whether costs are written into the cells, where those are large enough.
    pub numbers: bool,
    /// How many of the canvas's pixels make a point, by which text is large enough or not.
    pub pixels_per_point: f64,
    /// Colours each place by this distance, and not by what the algorithm did there.
    pub heat: Option<&'a Distances>,
    /// Whether the cells and the routes are pixels of a texture, which is drawn already.
    pub is_mosaic: bool,
}

impl Look<'_> {
    /// `theme` with thin, flat walls, which leave room for numbers, and with water too pale to be
    /// taken for a place that has been expanded.
    pub fn suited(theme: &Theme) -> Theme {
        let mut theme = *theme;
        (theme.wall_width, theme.wall_shadow) = (0.12, Colour::TRANSPARENT);
        theme.water = theme.water.mix(theme.floor, 0.4);
        theme
    }

    pub(super) fn figure<'a>(&'a self, maze: &'a Maze) -> Figure<'a> {
        Figure::new(maze, self.theme).within(self.view)
    }

    /// On mud, water or ice a colour is only a disc, so that the ground shows. This is its radius,
    /// as a share of the corridor. It grows to hold a number.
    pub(super) fn disc(&self, canvas: &dyn Canvas) -> f64 {
        let has_numbers = self.numbers && canvas.scale() / self.pixels_per_point >= ROOM_FOR_ONE;
        if has_numbers { 0.47 } else { 0.34 }
    }

    /// The colour that covers `place`.
    pub fn tint(&self, show: &(impl Show + ?Sized), place: Place) -> Option<Colour> {
        let own = show.tint(place, self.theme);
        match self.heat {
            Some(heat) if own != Some(self.theme.frontier) => {
                let share = f64::from(heat.get(place)?) / f64::from(heat.farthest().1.max(1));
                Some(self.theme.heat_at((share * 48.0).round() / 48.0))
            }
            _ => own,
        }
    }

    /// The stretches of `route` that come near the view, found by the cells' numbers alone.
    pub(super) fn parts_in_view<'a>(
        &self,
        maze: &'a Maze,
        route: &'a [Place],
    ) -> impl Iterator<Item = &'a [Place]> + use<'a> {
        let mut cells = maze.grid().cells_in(self.view.grown(4.0));
        let first = cells.next().unwrap_or_default();
        let (near, tunnels) = (first..=cells.last().unwrap_or(first), maze.grid().cell_count());
        // A slide or a stair may cross the view from afar.
        let has_long_moves = maze.has_rules() || maze.grid().floors() > 1;
        let is_far = move |it: &Place| !near.contains(it) && it.0 < tunnels && !has_long_moves;
        route.split(is_far).filter(|part| !part.is_empty())
    }

    pub(super) fn draw_route(
        &self,
        canvas: &mut dyn Canvas,
        maze: &Maze,
        route: &[Place],
        ink: Colour,
    ) {
        if !self.is_mosaic {
            let draw = |part| self.figure(maze).route(canvas, part, RouteStyle::Solid, ink);
            self.parts_in_view(maze, route).for_each(draw);
        }
    }

    pub(super) fn draw_stairs(&self, canvas: &mut dyn Canvas, maze: &Maze) {
        if !self.is_mosaic {
            self.figure(maze).stairs(canvas);
        }
    }

    /// The stairs, and the mouse and all else as in `state`. The mouse faces away from `from`. It
    /// and the cheeses stay visible however small the cells are.
    pub(super) fn draw_ends(
        &self,
        canvas: &mut dyn Canvas,
        maze: &Maze,
        state: State,
        from: Option<Place>,
    ) {
        let (figure, at) = (self.figure(maze).state(state), state.place);
        self.draw_stairs(canvas, maze);
        let least = if maze.goals().len() <= 8 { 16.0 / canvas.scale() } else { 0.0 };
        let grown = |pose: art::Pose| art::Pose { size: (pose.size * 0.9).max(least), ..pose };
        let cheese =
            |canvas: &mut dyn Canvas, at| art::cheese(canvas, self.theme, grown(figure.pose(at)));
        let goals = maze.goals().iter().filter(|_| maze.rules().cheeses.is_empty());
        goals.for_each(|&goal| cheese(canvas, goal));
        for piece in figure.pieces() {
            match piece {
                Piece::Cheese(place) => cheese(canvas, place),
                _ => figure.piece(canvas, piece, 0.0),
            }
        }
        let pose = match from
            .filter(|&from| maze.neighbours(at).any(|next| next == from) || !maze.has_rules())
        {
            Some(from) => figure.between(from, at, 1.0),
            None => figure.pose(at).facing(figure.start_pose().heading),
        };
        let pose = grown(pose);
        let hero = if maze.is_tiled() { art::egg } else { art::mouse };
        hero(canvas, self.theme, pose, 0.0);
    }

    /// A ring round the place where this step happens.
    pub(super) fn draw_ring(&self, canvas: &mut dyn Canvas, maze: &Maze, place: Place) {
        let pixel = 1.0 / canvas.scale();
        let (centre, radius) = (maze.centre(place), (5.0 * pixel).max(0.58));
        let ring = Edge::Arc { centre, radius, start: 0.0, sweep: std::f64::consts::TAU };
        canvas.stroke(&[ring], (2.0 * pixel).max(0.08), self.theme.hint);
    }
}

/// The colour of a place that was reached `share` of the way through the run. It keeps off the
/// yellow end of the scale, which is the frontier's, and has few steps, which keeps a GIF small.
pub(super) fn shade(theme: &Theme, share: f64) -> Colour {
    theme.heat_at(0.42 + 0.58 * (share * 16.0).round() / 16.0)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Structure {
    /// The key of its name.
    pub caption: &'static str,
    pub len: usize,
    /// Its first few entries.
    pub chips: Vec<Chip>,
    /// Whether the first of them is the next to leave.
    pub is_ordered: bool,
}

impl Structure {
    pub(super) const MOST_CHIPS: usize = 12;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub place: Place,
    /// The numbers that it is ranked by, if any.
    pub detail: String,
    /// What else makes up its state: where the cat is, the cheeses left and the keys held.
    pub extras: Vec<(Rule, String)>,
}

impl Chip {
    pub(super) fn new(place: Place, detail: String) -> Self {
        Self { place, detail, extras: Vec::new() }
    }

    pub(super) fn of_state(maze: &Maze, state: State, detail: String) -> Self {
        let (cheeses, locks) = (maze.rules().cheeses.len(), maze.rules().locks.len());
        let extras = [
            state.cat.map(|cat| (Rule::Cat, coordinates(maze, cat))),
            (cheeses > 1).then(|| (Rule::Cheeses, maze.cheeses_left(state).count().to_string())),
            (locks > 0)
                .then(|| (Rule::Locks, (locks - maze.locks_shut(state).count()).to_string())),
        ];
        Self { place: state.place, detail, extras: extras.into_iter().flatten().collect() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// What this step did, and why.
    pub sentence: Phrase,
    /// The key of the pseudocode, which has a line of text for each of its lines.
    pub code: String,
    /// The line that this step ran.
    pub line: Option<usize>,
}

/// A cost to one decimal place, or none if it is whole.
pub fn number(value: f64) -> String {
    ((value * 10.0).round() / 10.0).to_string()
}

/// `x,y`, or with several floors `x,y,floor`, as the command line takes it.
pub fn coordinates(maze: &Maze, place: Place) -> String {
    let Position { x, y, floor } = maze.locate(place);
    if maze.grid().floors() > 1 { format!("{x},{y},{floor}") } else { format!("{x},{y}") }
}

pub(super) fn position(maze: &Maze, place: Place) -> String {
    format!("({})", coordinates(maze, place).replace(',', ",\u{a0}"))
}
