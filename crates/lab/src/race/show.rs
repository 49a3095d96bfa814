//! A run as a lane of the lab.

use hedgerow_draw::{Canvas, Colour, Theme};
use hedgerow_maze::search::{Heuristic, Search};
use hedgerow_maze::{Maze, Place};
use hedgerow_words::Words;

use super::{Run, Runner, Verdict, draw, explain, refusal, replay};
use crate::conversation::excerpt;
use crate::{Explanation, Look, Show, Structure, number};

impl Show for Run {
    fn title(&self, words: Words) -> String {
        let (search, heuristic, weight) = match self.runner {
            Runner::Search { search, heuristic, weight } => (search, heuristic, weight),
            Runner::Player(_) => return words.text("lab-player").into(),
            Runner::Program(ref solver) => return excerpt(&solver.name, 60),
        };
        let mut title = words.name("search", search).to_owned();
        if search == Search::AStar && weight != 1.0 {
            title += &format!(" ×{}", number(weight));
        }
        if matches!(search, Search::AStar | Search::Greedy) && heuristic != Heuristic::Grid {
            title += &format!(" · {}", words.name("lab-heuristic", heuristic));
        }
        title
    }

    fn maze(&self) -> &Maze {
        &self.maze
    }

    fn steps(&self) -> usize {
        self.expansions.len() * 2
    }

    fn seek(&mut self, step: usize) {
        if step.min(self.steps()) != self.step {
            self.go_to(step.min(self.steps()));
        }
    }

    fn current(&self) -> Option<Place> {
        self.replay.current().map(|(place, _)| self.cell_of(place))
    }

    fn figures(&self) -> Vec<(String, &'static str)> {
        let so_far = |all| if self.is_finished() { all } else { self.step.div_ceil(2) as u64 };
        let expanded = self.expanded.map_or("–".into(), |all| so_far(all).to_string());
        let (route, cost) = self.priced_route();
        let measured = |measure| if route.is_empty() { "–".into() } else { number(measure) };
        let moves = (measured(route.len() as f64 - 1.0), "lab-moves");
        let cost = (measured(cost), "lab-cost");
        let frontier = (self.replay.frontier_len().to_string(), "lab-frontier");
        match self.cells_expanded() {
            Some(cells) => {
                vec![(expanded, "lab-states"), (cells.to_string(), "lab-cells"), frontier, moves]
            }
            None if self.is_program() => vec![(expanded, "lab-expanded"), moves, cost],
            None if self.is_walker() => vec![(expanded, "lab-visits"), frontier, moves, cost],
            None => vec![(expanded, "lab-expanded"), frontier, moves, cost],
        }
    }

    fn structure(&self) -> Option<Structure> {
        (!self.is_program()).then(|| explain::structure(self))
    }

    fn trouble(&self, words: Words) -> Option<String> {
        let fault = match &self.verdict {
            Verdict::Refused(error) => return Some(words.say(&refusal(error))),
            Verdict::Outdated => return Some(words.text("lab-outdated").into()),
            Verdict::Awaited if !self.is_running() => Some(words.text("lab-ended-stopped").into()),
            Verdict::Failed(failure) => Some(failure.text(words.language()).to_string()),
            Verdict::Wrong(fault) => Some(fault.say(words)),
            _ => None,
        };
        let remarks = self.remarks.iter().map(|remark| words.say(remark));
        crate::conversation::sentences(words, fault.into_iter().chain(remarks))
    }

    fn routes(&self) -> [&[Place]; 2] {
        let trails = self.trails.each_ref().map(|trail| &trail.places[..]);
        if self.is_finished() { [&self.path, &[]] } else { trails }
    }

    fn changes_since(&self, step: usize, changed: &mut dyn FnMut(Place)) -> bool {
        let events = &self.replay.events[self.replay.span_to(self.events_before(step))];
        events.iter().filter_map(replay::subject).for_each(|it| changed(self.cell_of(it.0)));
        true
    }

    fn explain(&self) -> Explanation {
        explain::step(self)
    }

    fn tint(&self, place: Place, theme: &Theme) -> Option<Colour> {
        draw::tint(self, place, theme)
    }

    fn draw_marks(&self, canvas: &mut dyn Canvas, look: &Look) {
        draw::marks(self, canvas, look);
    }
}
