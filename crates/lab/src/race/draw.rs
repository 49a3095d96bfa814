//! A search on its maze: what it has expanded, its frontier, its numbers and its route.

use std::collections::HashSet;
use std::f64::consts::FRAC_PI_2;

use hedgerow_draw::{Canvas, Colour, TextStyle, Theme, art};
use hedgerow_maze::geometry::{Edge, Point};
use hedgerow_maze::rules::State;
use hedgerow_maze::search::{Event, Search, Wave};
use hedgerow_maze::{Maze, Place};

use super::replay::{Entry, Phase};
use super::states::{States, Tally};
use super::trail::leap;
use super::{LONGEST_ITINERARY, Run, Verdict};
use crate::show::{ROOM_FOR_ONE, SMALLEST_TEXT, has_own_ground, shade};
use crate::{Look, Show, number};

/// Points a cell that g, h and f need, and that a number needs beside a thing or a line.
const ROOM_FOR_THREE: f64 = 23.0;
const ROOM_TO_SHARE: f64 = 30.0;
/// More numbered stops than these would hide the maze.
const MOST_STOPS: usize = 24;
/// The frontier is light in every theme.
const FRONTIER_INK: Colour = Colour::hex(0x241a00);

pub(super) fn tint(run: &Run, place: Place, theme: &Theme) -> Option<Colour> {
    if let Some(states) = &run.states {
        return tint_of_states(run, states, place, theme);
    }
    Some(match [Wave::Forward, Wave::Backward].map(|wave| run.replay.phase(place, wave)) {
        [Phase::Waiting, _] | [_, Phase::Waiting] => theme.frontier,
        [Phase::Filled(index), _] if run.is_program() => {
            shade(theme, index as f64 / run.expansions.len() as f64)
        }
        [Phase::Filled(_), _] => theme.floor.mix(theme.wall, 0.4),
        [Phase::Visited, _] => shade(theme, 0.1),
        [Phase::Revisited, _] => shade(theme, 1.0),
        _ => shade(theme, entry_at(run, place)?.cost / run.farthest),
    })
}

/// Where a cell can be many states, it is the deeper the more of them have been expanded.
fn tint_of_states(run: &Run, states: &States, cell: Place, theme: &Theme) -> Option<Colour> {
    let Tally { expanded, waiting, .. } = states.tally(cell);
    let share = match run.layers() {
        _ if expanded == 0 => return (waiting > 0).then_some(theme.frontier),
        Some(_) => f64::from(expanded - 1) / f64::from(states.most_in_a_cell().max(4) - 1),
        None => entry_at(run, cell)?.cost / run.farthest,
    };
    Some(shade(theme, share))
}

fn entry_at(run: &Run, cell: Place) -> Option<Entry> {
    let entry = |wave| run.replay.entry(cell, wave);
    match &run.states {
        Some(states) => states.entry(&run.replay, cell),
        None => entry(Wave::Forward).or_else(|| entry(Wave::Backward)),
    }
}

pub(super) fn marks(run: &Run, canvas: &mut dyn Canvas, look: &Look) {
    let (maze, route) = (&*run.maze, run.route());
    let has_numbers = look.numbers
        && canvas.scale() / look.pixels_per_point >= ROOM_FOR_ONE
        && !run.is_walker()
        && !run.is_program()
        && run.layers().is_none();
    let entries = || maze.grid().cells_in(look.view).filter_map(|cell| entry_at(run, cell));
    if run.runner.search() == Some(Search::Jps) && !look.is_mosaic {
        entries().for_each(|entry| draw_leap(canvas, look, maze, entry));
    }
    let ink = look.theme.hint.faded(if run.is_finished() { 1.0 } else { 0.6 });
    let itinerary = run.itinerary.as_ref().filter(|_| !look.is_mosaic);
    match itinerary {
        Some(itinerary) => look.figure(maze).itinerary(canvas, itinerary, look.theme.hint),
        None => run.routes().iter().for_each(|route| look.draw_route(canvas, maze, route, ink)),
    }
    if has_numbers {
        // A slide passes under the discs that it does not stop on.
        for cell in entries().map(|entry| entry.place).filter(|&cell| maze.rules().is_ice(cell)) {
            let radius = look.figure(maze).corridor() * look.disc(canvas);
            if let Some(tint) = look.tint(run, cell) {
                canvas.circle(maze.centre(cell), radius, tint);
            }
        }
        // Beads on the line, so that it does not strike out the numbers.
        let bead =
            look.theme.floor.mix(look.theme.hint, if run.is_finished() { 0.3 } else { 0.12 });
        let is_numbered =
            |&&place: &&Place| !maze.is_tunnel(place) && tint(run, place, look.theme).is_some();
        let parts = run.routes().into_iter().flat_map(|route| look.parts_in_view(maze, route));
        for &place in parts.flatten().filter(is_numbered) {
            let is_dry = !has_own_ground(maze, place);
            let radius =
                if is_dry { 0.42 } else { look.figure(maze).corridor() * look.disc(canvas) };
            if look.view.grown(1.0).contains(maze.centre(place)) {
                canvas.circle(maze.centre(place), radius, bead);
            }
        }
    }

    let walker = run.current().filter(|_| run.is_walker());
    let mut state = run.state().filter(|_| !run.is_finished()).unwrap_or(maze.start_state());
    state.place = walker.filter(|_| !maze.has_rules()).unwrap_or(state.place);
    if has_numbers {
        let bare = entries().filter(|entry| is_bare(maze, state, entry.place));
        bare.for_each(|entry| write_numbers(run, canvas, look, entry));
    }
    let came_from = run.step.div_ceil(2).checked_sub(2).filter(|_| walker.is_some());
    let came_from =
        came_from.and_then(|before| match run.replay.events[run.expansions[before] as usize] {
            Event::Walked(place) => Some(place),
            _ => None,
        });
    let came_from = match maze.has_rules() {
        true => route.iter().nth_back(1).copied().filter(|_| !run.is_finished()),
        false => came_from,
    };
    if let Some(states) = run.layers().filter(|_| !run.is_finished()) {
        // Where the cat stood the other times that the mouse was here.
        for cat in states.twins(&run.replay, state).filter_map(|twin| twin.cat) {
            let pose = look.figure(maze).pose(cat).scaled(0.5).facing(-FRAC_PI_2);
            art::cat_paw(canvas, look.theme, pose, 0.9);
        }
    }
    look.draw_ends(canvas, maze, state, came_from);
    if let Some(place) = run.current().filter(|_| !run.is_finished() && walker.is_none()) {
        look.draw_ring(canvas, maze, place);
    }
    if let (Verdict::Wrong(_), Some(&last), true) = (&run.verdict, route.last(), run.is_finished())
    {
        let radius = (7.0 / canvas.scale()).max(0.45);
        canvas.circle(maze.centre(last), radius, look.theme.warning.faded(0.6));
    }
    let has_room = canvas.scale() / look.pixels_per_point >= ROOM_FOR_ONE;
    if let Some(states) = run.layers().filter(|_| has_room) {
        let on_route: HashSet<_> = route.iter().take(LONGEST_ITINERARY).collect();
        let is_clear = |&cell: &Place| cell != state.place && Some(cell) != state.cat;
        for cell in maze.grid().cells_in(look.view).filter(is_clear) {
            let is_crowded = on_route.contains(&cell) || !is_bare(maze, state, cell);
            write_tally(run, canvas, look, cell, states.tally(cell), is_crowded);
        }
    }
    let has_stops = has_room && run.is_finished() && !(look.numbers && run.states.is_some());
    if let Some(itinerary) = itinerary.filter(|it| has_stops && it.stop_count() <= MOST_STOPS) {
        look.figure(maze).stops(canvas, itinerary, look.theme.hint);
    }
}

/// Whether nothing is drawn on `place` that a number would be lost in.
fn is_bare(maze: &Maze, state: State, place: Place) -> bool {
    let mouse = if maze.has_rules() { state.place } else { maze.start() };
    place != mouse
        && !maze.goals().contains(&place)
        && maze.stair(place).is_none()
        && maze.rules().thing_at(place).is_none()
}

/// How many states of `cell` have been expanded, and a dot if more are waiting.
fn write_tally(
    run: &Run,
    canvas: &mut dyn Canvas,
    look: &Look,
    cell: Place,
    tally: Tally,
    is_crowded: bool,
) {
    let (centre, theme) = (run.maze.centre(cell), look.theme);
    let breadth = run.maze.grid().breadth(cell).clamp(0.8, 1.2);
    if tally.expanded > 0 && tally.waiting > 0 {
        let at = centre + Point::new(-0.27, -0.27) * breadth;
        canvas.circle(at, 0.125, FRONTIER_INK.faded(0.5));
        canvas.circle(at, 0.105, theme.frontier);
    }
    if tally.expanded < 2 || !look.numbers {
        return;
    }
    let (text, points) = (format!("×{}", tally.expanded), canvas.scale() / look.pixels_per_point);
    let letters = text.chars().count() as f64;
    let size = (11.0 / points).clamp(0.24, 0.42).min(1.3 / letters);
    if size * points >= SMALLEST_TEXT && (!is_crowded || points >= ROOM_TO_SHARE) {
        let (half, at) =
            (size * 0.3 * (letters - 1.0), centre + Point::new(0.0, 0.42 * breadth - size * 0.55));
        let [from, to] = [-half, half].map(|aside| at + Point::new(aside, 0.0));
        if is_crowded {
            canvas.stroke(&[Edge::Line { from, to }], size * 1.05, theme.floor);
        }
        canvas.text(&text, at, TextStyle::new(size, theme.ink).bold());
    }
}

fn draw_leap(canvas: &mut dyn Canvas, look: &Look, maze: &Maze, entry: Entry) {
    let Some(from) = entry.from else { return };
    let (start, end) = (maze.centre(from), maze.centre(entry.place));
    let diagonals = (end.x - start.x).abs().min((end.y - start.y).abs()) as usize;
    let bend =
        leap(maze, from, entry.place).take(diagonals).last().map_or(start, |it| maze.centre(it));
    let legs = [Edge::Line { from: start, to: bend }, Edge::Line { from: bend, to: end }];
    canvas.stroke(&legs, (1.0 / canvas.scale()).max(0.05), look.theme.muted.faded(0.55));
}

fn write_numbers(run: &Run, canvas: &mut dyn Canvas, look: &Look, entry: Entry) {
    let is_waiting = tint(run, entry.place, look.theme) == Some(look.theme.frontier);
    let ink = if is_waiting { FRONTIER_INK } else { look.theme.ink };
    let points = canvas.scale() / look.pixels_per_point;
    let has_room = points >= ROOM_FOR_THREE;
    let mut write = |text: String, down: f64, largest: f64, is_bold: bool| {
        let size = largest.min(1.36 / text.len() as f64);
        let style =
            if is_bold { TextStyle::new(size, ink).bold() } else { TextStyle::new(size, ink) };
        if size * points >= SMALLEST_TEXT {
            canvas.text(&text, run.maze.centre(entry.place) + Point::new(0.0, down), style);
        }
    };
    let (g, h) = (entry.cost, entry.estimate);
    match run.runner.search() {
        Some(Search::AStar | Search::Jps) if has_room => {
            write(format!("{}+{}", number(g), number(h)), -0.21, 0.28, false);
            write(number(g + h), 0.16, 0.4, true);
        }
        Some(Search::Greedy) => write(number(h), 0.0, 0.46, false),
        _ => write(number(g + h), 0.0, 0.46, false),
    }
}
