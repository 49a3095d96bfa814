//! Making the mazes of a book for an age, a mix or an exercise. What makes one harder is chiefly
//! its size, so its level is that of its chapter, and each is the best of a few at that size.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use hedgerow_maze::artwork::proportions;
use hedgerow_maze::geometry::Point;
use hedgerow_maze::{Difficulty, Exercise, Mask, Maze, Outline, Recipe, Shape, Subject};

use super::fit::{Needs, room_per_floor};
use super::selection::{check_all, generator, reseeded, resized, size_for_rules, size_that_fits};
use super::{Ages, Layout, Puzzle, Selection, Stencil, Variety};
use crate::Error;
use crate::placed::zoom_to_fit;

const CANDIDATES: u64 = 12;
/// A maze that repeats an earlier one is made again, up to so many times.
const MOST_ROUNDS: u64 = 40;
/// A fork on the way through counts as so many moves.
const FORK_MOVES: usize = 4;
const WEAVE: u8 = 45;
/// The fewest cells along a plain maze, a whole picture and any other silhouette.
const FEWEST_PLAIN: f64 = 5.0;
const FEWEST_WHOLE: f64 = 9.5;
const FEWEST_SILHOUETTE: f64 = 18.0;
/// What a picture leaves of its room for its marks and caption, across and down.
const PICTURE_SHARE: Point = Point::new(0.93, 0.82);
/// What the marks beside a plain maze leave of its width.
const PLAIN_SHARE: f64 = 0.8;
/// From cell to cell, in millimetres, where a sum or a letter stands in each.
const SUM_PITCH: f64 = 20.0;
const LETTER_PITCH: f64 = 8.0;

/// The pictures that are known by their silhouette alone.
const TO_REVEAL: [Outline; 10] = {
    use Outline::*;
    [Whale, Rocket, Duck, Teapot, Dinosaur, Fir, Umbrella, Crab, Mushroom, Elephant]
};

struct Order<'a> {
    recipe: Recipe,
    mask: Option<&'a Mask>,
    level: Difficulty,
}

/// Whether it is a whole picture, which shows in few cells.
pub(super) fn is_whole(outline: Outline) -> bool {
    outline as usize > Outline::Diamond as usize
}

pub(super) fn is_for(selection: &Selection, layout: &Layout) -> bool {
    let Selection { recipe, stencils, mix, .. } = selection;
    layout.ages.is_some()
        || !(stencils.is_empty() && mix.is_empty() && recipe.mask_text.is_empty())
        || (recipe.exercise().is_some() || !selection.messages.is_empty())
        || recipe.contest
        || recipe.outline.is_some_and(is_whole)
}

pub(super) fn make(
    selection: &Selection,
    layout: &Layout,
    on_progress: &mut dyn FnMut(f32) -> ControlFlow<()>,
) -> Result<Vec<Puzzle>, Error> {
    let stencils = stencils(selection);
    let orders = orders(selection, layout, &stencils)?;
    check_all(layout, orders.iter().map(|order| order.recipe))?;
    let orders: Vec<_> = (0..).zip(orders).collect();
    let (mut puzzles, mut made) = (Vec::new(), HashSet::new());
    for batch in orders.chunks(selection.batch()) {
        if on_progress(puzzles.len() as f32 / orders.len() as f32).is_break() {
            return Err(Error::Cancelled);
        }
        let first_tries =
            selection.on_threads(batch, |(nth, order)| order.best(layout, nth * MOST_ROUNDS));
        for ((nth, order), first) in batch.iter().zip(first_tries) {
            let again = (1..MOST_ROUNDS).map(|round| order.best(layout, nth * MOST_ROUNDS + round));
            let is_new = |outcome: &Result<Puzzle, Error>| match outcome {
                Ok(puzzle) => made.insert(puzzle.maze.fingerprint()),
                Err(_) => true,
            };
            let too_few = Error::TooFewMazes { wanted: orders.len(), found: puzzles.len() };
            puzzles.push([first].into_iter().chain(again).find(is_new).ok_or(too_few)??);
        }
    }
    Ok(puzzles)
}

/// Those asked for, or else every whole picture: the subjects in turn, from where the seed says.
fn stencils(selection: &Selection) -> Vec<Stencil> {
    let own = selection
        .mask
        .clone()
        .map(Stencil::Mask)
        .or(selection.recipe.outline.map(Stencil::Outline));
    if !selection.stencils.is_empty() || own.is_some() {
        return if selection.stencils.is_empty() {
            Vec::from_iter(own)
        } else {
            selection.stencils.clone()
        };
    }
    let mut spread = Vec::new();
    for subject in Subject::ALL {
        let mut outlines: Vec<_> =
            subject.outlines().filter(|&outline| is_whole(outline)).collect();
        let turn = selection.recipe.seed.checked_rem(outlines.len() as u64).unwrap_or(0);
        outlines.rotate_left(turn as usize);
        spread.extend((0..).zip(&outlines).map(|(nth, &it)| (nth * 1000 / outlines.len(), it)));
    }
    spread.sort_by_key(|&(share, _)| share);
    spread.into_iter().map(|(_, outline)| Stencil::Outline(outline)).collect()
}

fn orders<'a>(
    selection: &Selection,
    layout: &Layout,
    stencils: &'a [Stencil],
) -> Result<Vec<Order<'a>>, Error> {
    let base = selection.recipe;
    let has_stencils =
        !selection.stencils.is_empty() || selection.mask.is_some() || base.outline.is_some();
    let is_open =
        !(has_stencils || base.has_picture() || base.contest || base.algorithm.is_tiled())
            && (base.exercise(), base.floors, base.weave, base.terrain) == (None, 1, 0, 0)
            && base.rules.is_empty()
            && selection.messages.is_empty();
    let preset = layout.ages.filter(|_| is_open);
    let (mut turns, mut pictures) = (HashMap::new(), stencils.iter().cycle());
    let mut turn = |of: (Option<Difficulty>, Option<Variety>)| {
        *turns.entry(of).and_modify(|it| *it += 1).or_insert(0_usize)
    };
    let mut orders = Vec::new();
    for level in selection.levels()? {
        let variety = match (&selection.mix[..], preset.map(|ages| ages.mix(level))) {
            ([], Some(mix)) => mix[turn((Some(level), None)) % mix.len()],
            ([], None) if has_stencils || (base.reveals && base.mask_text.is_empty()) => {
                Variety::Pictures
            }
            ([], None) => Variety::Plain,
            (mix, _) => mix[turn((None, None)) % mix.len()],
        };
        let shapes = match (&selection.shapes[..], preset, variety) {
            ([], Some(ages), Variety::Plain) if base.shape.is_square() => ages.shapes(),
            ([], ..) => &[base.shape],
            (shapes, ..) => shapes,
        };
        let shape = shapes[turn((None, Some(variety))) % shapes.len()];
        let mut order =
            Order { recipe: of_variety(selection, shape, variety, level), mask: None, level };
        let is_hidden = order.recipe.reveals && order.recipe.mask_text.is_empty() && !has_stencils;
        match matches!(variety, Variety::Pictures | Variety::Reveal)
            .then(|| pictures.next())
            .flatten()
        {
            _ if is_hidden => {
                let nth = turn((Some(Difficulty::ALL[0]), Some(Variety::Reveal))) as u64;
                order.recipe.outline = Some(
                    TO_REVEAL[(base.seed.wrapping_add(nth) % TO_REVEAL.len() as u64) as usize],
                );
            }
            Some(Stencil::Outline(outline)) => order.recipe.outline = Some(*outline),
            Some(Stencil::Word(word)) => {
                (order.recipe.outline, order.recipe.mask_text) = (None, *word)
            }
            Some(Stencil::Mask(mask)) => (order.recipe.outline, order.mask) = (None, Some(mask)),
            None => order.recipe.outline = None,
        }
        if let Some(turn) = orders.len().checked_rem(selection.messages.len()) {
            order.recipe.spell = selection.messages[turn];
        }
        if !order.recipe.rules.is_empty() {
            order.recipe.rules.aim = Some(Ages::aim(layout.ages, level));
        }
        let is_sized = selection.keeps_size || base.contest;
        order.recipe =
            if is_sized { order.recipe } else { resized(order.recipe, order.size(layout)) };
        orders.push(order);
    }
    Ok(orders)
}

/// The selection's recipe as this kind of maze, on squares if `shape` does not suit it.
fn of_variety(selection: &Selection, shape: Shape, variety: Variety, level: Difficulty) -> Recipe {
    let is_suited = match variety {
        Variety::Bridges => shape.can_be_bridged(),
        Variety::Reveal | Variety::Rule(_) => false,
        // A ring of cells is round whatever is cut from it.
        Variety::Pictures if selection.shapes.len() > 1 => !shape.is_sized_by_rings(),
        _ => true,
    };
    let mut recipe = selection.recipe_on(if is_suited && !selection.recipe.reveals {
        shape
    } else {
        Shape::Square
    });
    match variety {
        Variety::Pictures | Variety::Plain => {}
        Variety::Bridges => recipe.weave = WEAVE,
        Variety::Floors => recipe.floors = recipe.floors.max(2 + u32::from(level.level()) / 5),
        Variety::Reveal => {
            recipe =
                Recipe::default().with_seed(recipe.seed).with_size(recipe.width, recipe.height);
            recipe.reveals = true;
        }
        Variety::Rule(rule) => recipe.rules.set(rule, true),
    }
    recipe
}

impl Order<'_> {
    fn size(&self, layout: &Layout) -> (u32, u32) {
        let Self { recipe, mask, level } = *self;
        if let Some(aim) = recipe.rules.aim {
            return size_for_rules(layout, recipe, mask, aim);
        }
        let room =
            room_per_floor(Needs::of_recipe(&recipe).room(layout, recipe.floors), recipe.floors);
        let pitch = match (Ages::pitch(layout.ages, level), recipe.exercise()) {
            (_, Some(Exercise::Sums(_))) => SUM_PITCH * (1.1 - 0.04 * f64::from(level.level())),
            (pitch, Some(Exercise::Spell(_))) => (pitch * 1.5).clamp(LETTER_PITCH, 15.0),
            (pitch, _) if recipe.weave > 0 => pitch * 1.2,
            (pitch, _) => pitch,
        };
        let of_mask = mask.map(|mask| [Point::new(mask.size().0.into(), mask.size().1.into()); 2]);
        let (width, height) = match of_mask.or_else(|| proportions(&recipe)) {
            _ if recipe.reveals => recipe.sized_for_mask(mask).size(),
            Some([body, whole]) => {
                let room = Point::new(room.x * PICTURE_SHARE.x, room.y * PICTURE_SHARE.y);
                let extent = body * (zoom_to_fit(whole, room) / pitch);
                let fewest = match recipe.outline {
                    Some(outline) if is_whole(outline) || outline == Outline::Heart => FEWEST_WHOLE,
                    None if mask.is_none() => {
                        recipe.with_size(1, 1).sized_for_mask(None).grid().map_or(0.0, |it| {
                            it.floor_bounds(0).size().x.max(it.floor_bounds(0).size().y)
                        })
                    }
                    _ => FEWEST_SILHOUETTE,
                };
                let extent = extent * (fewest / extent.x.max(extent.y)).max(1.0);
                // A circle holds the silhouette's whole rectangle.
                let extent = match recipe.shape.is_sized_by_rings() {
                    true => Point::new(extent.length(), extent.length()),
                    false => extent + Point::new(0.5, 0.5),
                };
                recipe.shape.size_filling(extent)
            }
            None => {
                let share = if recipe.shape.is_sized_by_rings() { 0.92 } else { PLAIN_SHARE };
                let across = (room.x * share / pitch).max(FEWEST_PLAIN);
                let down = (room.y * 0.9 / pitch).clamp(FEWEST_PLAIN, across * 1.4);
                let is_square = recipe.outline.is_some() || recipe.shape.is_sized_by_rings();
                let side = across.min(down);
                recipe.shape.size_filling(if is_square {
                    Point::new(side, side)
                } else {
                    Point::new(across, down)
                })
            }
        };
        let recipe = recipe.with_size(width, height);
        let (width, height) = mask.and_then(|_| recipe.finer_size(mask)).unwrap_or((width, height));
        size_that_fits(layout, recipe.with_size(width, height))
    }

    /// Of a few mazes, one that is longer and has more forks the higher the level is. A puzzle
    /// already aims at its level, so the first will do.
    fn best(&self, layout: &Layout, round: u64) -> Result<Puzzle, Error> {
        let tries = (0..CANDIDATES).map(|nth| reseeded(self.recipe, round * CANDIDATES + nth));
        let wanted =
            if self.recipe.rules.is_empty() && !self.recipe.reveals { CANDIDATES } else { 1 };
        let (mut made, mut refusal) = (Vec::new(), None);
        for recipe in tries {
            match generator(recipe, self.mask).run() {
                Ok(maze) => made.push(Puzzle::rated(maze, Some(self.level))?),
                // The search for a puzzle is slow to give up.
                Err(error) if wanted == 1 && refusal.is_some() => return Err(error.into()),
                Err(error) => refusal = Some(error),
            }
            if made.len() as u64 == wanted {
                break;
            }
        }
        made.sort_by_cached_key(|puzzle| {
            puzzle.solution.len() + FORK_MOVES * forks(&puzzle.maze, &puzzle.solution)
        });
        let from_top = made.len() * usize::from(5 - self.level.level()) / 12;
        let chosen = made.into_iter().rev().nth(from_top);
        let puzzle = chosen.ok_or_else(|| refusal.unwrap_or(hedgerow_maze::Error::Empty))?;
        // Worked out here, where there may be threads.
        puzzle.border(layout);
        Ok(puzzle)
    }
}

fn forks(maze: &Maze, path: &[hedgerow_maze::Place]) -> usize {
    path.iter().filter(|&&place| maze.neighbours(place).count() > 2).count()
}
