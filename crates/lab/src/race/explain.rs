//! What one step of a search did, in words.

use hedgerow_maze::Place;
use hedgerow_maze::rules::State;
use hedgerow_maze::search::{Event, NoPath, Search, SearchError, Unsuited, Wave};
use hedgerow_words::Phrase;

use super::replay::{Entry, Phase};
use super::states::States;
use super::{Run, Verdict};
use crate::show::position;
use crate::{Chip, Explanation, Show, Structure, number};

pub(super) fn structure(run: &Run) -> Structure {
    let (len, next) = &run.next;
    if run.is_walker() {
        let route = &run.trails[0].places;
        let chip = |(moves, &place): (usize, &Place)| match run.played.get(moves) {
            Some(&state) => Chip::of_state(&run.maze, state, moves.to_string()),
            None => Chip::new(place, moves.to_string()),
        };
        let chips = route.iter().enumerate().rev().take(Structure::MOST_CHIPS).map(chip).collect();
        return Structure { caption: "lab-trail", len: route.len(), chips, is_ordered: false };
    }
    let is_backward = next.first().is_some_and(|entry| entry.wave == Wave::Backward);
    let caption = match run.runner.search() {
        Some(Search::Bfs | Search::DeadEndFill) => "lab-queue",
        Some(Search::Dfs) => "lab-stack",
        Some(Search::Dijkstra) => "lab-heap-g",
        Some(Search::Greedy) => "lab-heap-h",
        Some(Search::Bidirectional) if is_backward => "lab-heap-goal",
        Some(Search::Bidirectional) => "lab-heap-start",
        _ => "lab-heap-f",
    };
    let chip = |entry: &Entry| {
        let detail = match caption {
            "lab-heap-f" => format!("{}+{}", number(entry.cost), number(entry.estimate)),
            "lab-heap-h" => number(entry.estimate),
            _ => number(entry.cost),
        };
        match &run.states {
            Some(states) => Chip::of_state(&run.maze, states.get(entry.place), detail),
            None => Chip::new(entry.place, detail),
        }
    };
    let chips = next.iter().map(chip).collect();
    Structure { caption, len: *len, chips, is_ordered: true }
}

pub(super) fn step(run: &Run) -> Explanation {
    if run.is_program() {
        return Explanation { sentence: program(run), code: "lab-code-program".into(), line: None };
    }
    let name = run.runner.search().map_or("player", Search::name);
    let (sentence, line) = match (run.step, &run.verdict) {
        (_, Verdict::Refused(error)) => (refusal(error), None),
        (0, _) if run.steps() > 0 => (begin(run), Some(0)),
        _ if run.is_finished() => end(run),
        _ if run.is_walker() => walk(run),
        _ => explore(run, name),
    };
    let is_over_states =
        run.states.is_some() && run.runner.search().is_some_and(Search::follows_rules);
    let code = format!("lab-code-{name}{}", if is_over_states { "-states" } else { "" });
    Explanation { sentence, code, line }
}

fn program(run: &Run) -> Phrase {
    match (&run.verdict, run.current()) {
        _ if run.is_running() => Phrase::new("lab-program-running"),
        (_, Some(place)) if !run.is_finished() => {
            Phrase::new("lab-program-expands").with("at", position(&run.maze, place))
        }
        _ if !run.is_finished() => Phrase::new("lab-program-about"),
        (&Verdict::Path { moves, cost }, _) => {
            Phrase::new("lab-program-found").with("moves", moves).with("cost", number(cost))
        }
        (Verdict::NoPath(_), _) => Phrase::new("lab-program-no-path"),
        _ => Phrase::new("lab-program-wrong"),
    }
}

/// Why a search cannot run.
pub fn refusal(error: &SearchError) -> Phrase {
    Phrase::new(match error {
        SearchError::Unsuited(Unsuited::DiagonalsLeaveTheWall) => "lab-refused-diagonal",
        SearchError::Unsuited(Unsuited::IgnoresRules) => "lab-refused-rules",
        SearchError::Unsuited(_) => "lab-refused-jumps",
        _ => return Phrase::new("lab-refused").because(error.clone()),
    })
}

fn begin(run: &Run) -> Phrase {
    Phrase::new(match run.runner.search() {
        Some(_) if run.layers().is_some() => "lab-states-about".into(),
        Some(search) => format!("search-{search}-about"),
        None => "lab-player-about".into(),
    })
}

fn end(run: &Run) -> (Phrase, Option<usize>) {
    let is_bidirectional = run.runner.search() == Some(Search::Bidirectional);
    match run.verdict {
        Verdict::Path { moves, cost } => {
            let key = match () {
                () if run.is_cut_short() => "lab-found-cut",
                () if is_bidirectional => "lab-found-meeting",
                () if run.is_walker() => "lab-found-walking",
                () if run.states.is_some() => "lab-found-states",
                () => "lab-found",
            };
            (Phrase::new(key).with("moves", moves).with("cost", number(cost)), Some(2))
        }
        Verdict::NoPath(NoPath::Circled) => (Phrase::new("lab-circled"), Some(2)),
        Verdict::Outdated => (Phrase::new("lab-outdated"), None),
        _ => (Phrase::new("lab-unreachable"), None),
    }
}

/// The event of this step's expansion, and those that follow from it.
fn expansion(run: &Run) -> (Event, &[Event]) {
    let first = run.expansions[(run.step - 1) / 2] as usize;
    (run.replay.events[first], &run.replay.events[first + 1..run.events_before(run.step)])
}

fn explore(run: &Run, name: &str) -> (Phrase, Option<usize>) {
    let ((event, following), is_taking) = (expansion(run), run.step % 2 == 1);
    let at =
        |key: String, place| Phrase::new(key).with("at", position(&run.maze, run.cell_of(place)));
    let (place, wave) = match event {
        Event::Expanded { place, wave, .. } => (place, wave),
        Event::Filled(place) if is_taking => return (at("lab-fill".into(), place), Some(0)),
        _ if following.is_empty() => return (Phrase::new("lab-fill-next"), Some(0)),
        _ => return (Phrase::new("lab-fill-done"), Some(1)),
    };
    let is_fill = run.runner.search() == Some(Search::DeadEndFill);
    let name = if is_fill { Search::Bfs.name() } else { name };
    let (g, h) = run.replay.entry(place, wave).map_or((0.0, 0.0), |it| (it.cost, it.estimate));
    if let Some(again) =
        run.layers().filter(|_| is_taking).and_then(|it| again(run, it, it.get(place)))
    {
        return (again, Some(1));
    }
    let (key, line) = match following.len() {
        _ if is_taking && wave == Wave::Backward => ("lab-take-backward".into(), 1),
        _ if is_taking => (format!("lab-take-{name}"), 1),
        0 if run.states.is_some() => ("lab-add-no-state".into(), 3),
        _ if run.states.is_some() => ("lab-add-states".into(), 3),
        0 => ("lab-add-none".into(), 3),
        _ => (format!("lab-add-{name}"), 3),
    };
    let sentence = at(key, place).with("count", following.len()).with("next", number(g + 1.0));
    (sentence.with("g", number(g)).with("h", number(h)).with("f", number(g + h)), Some(line))
}

/// Why `state` is new, if its cell has been expanded before.
fn again(run: &Run, states: &States, state: State) -> Option<Phrase> {
    let (maze, twins) = (&*run.maze, states.twins(&run.replay, state).collect::<Vec<_>>());
    let has_same_cheeses = |twin: &&State| maze.cheeses_left(**twin).eq(maze.cheeses_left(state));
    let has_same_keys = |twin: &&State| maze.locks_shut(**twin).eq(maze.locks_shut(state));
    let mut alike = twins.iter().filter(has_same_cheeses);
    let key = match () {
        () if twins.is_empty() => return None,
        () if alike.clone().any(|twin| has_same_keys(&twin)) => "lab-again-cat",
        () if alike.next().is_some() => "lab-again-keys",
        () => "lab-again-cheeses",
    };
    let cat = state.cat.map(|cat| position(maze, cat)).unwrap_or_default();
    let phrase = Phrase::new(key).with("at", position(maze, state.place)).with("cat", cat);
    Some(phrase.with("count", twins.len() + 1))
}

fn walk(run: &Run) -> (Phrase, Option<usize>) {
    let here = run.current().unwrap_or_default();
    let is_again = run.replay.phase(here, Wave::Forward) == Phase::Revisited;
    let next = match run.replay.events.get(run.events_before(run.step)) {
        Some(&Event::Walked(next)) => next,
        _ => here,
    };
    let home = run.trails[0].places.iter().rev();
    let (key, line) = match run.runner.search() {
        _ if run.step % 2 == 1 && is_again => ("lab-walk-again", 1),
        _ if run.step % 2 == 1 => ("lab-walk", 1),
        Some(Search::WallFollower) => ("lab-choose-wall", 3),
        Some(_) if home.clone().next() != Some(&here) => ("lab-choose-turn", 3),
        Some(_) if home.clone().nth(1) == Some(&next) => ("lab-choose-back", 3),
        Some(_) => ("lab-choose-unmarked", 0),
        None if next == here => ("lab-choose-wait", 3),
        None => ("lab-choose-player", 3),
    };
    let sentence = Phrase::new(key).with("at", position(&run.maze, here));
    (sentence.with("to", position(&run.maze, next)), Some(line))
}
