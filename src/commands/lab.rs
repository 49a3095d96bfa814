//! `hedgerow lab`: in a window, or with `-o` as a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_draw::{Fonts, Theme};
use hedgerow_game::Puzzle;
use hedgerow_lab::mouse::{self, Arena, FLOOD_FILL, Goals, MouseRun, Pilot};
use hedgerow_lab::{
    Activity, Film, Lab, Launcher, Lineup, MOST_LANES, Runner, SavedRun, Still, Zoom,
};
use hedgerow_maze::Maze;
use hedgerow_maze::search::{Heuristic, Search};
use hedgerow_programs::{Limits, Program};
use hedgerow_words::Words;

use super::Status;
use super::play::Choice;
use crate::message::{harmless, say};
use crate::options::{EndFlags, NewMaze, SearchOptions, parse, random_seed};
use crate::progress::Progress;
use crate::{save, window};

const EXAMPLES: &str = "\
Examples:
  hedgerow lab --shape hex --braid 0.5
  hedgerow lab maze.txt --search bfs,astar,dfs -o race.gif
  hedgerow lab --algorithm wilson --size 16x10 --carve -o wilson.gif
  hedgerow lab maze.txt --step 40 -o step.png
  hedgerow lab maze.txt --chart -o chart.pdf
  hedgerow lab maze.txt --run 'python3 solver.py'
  hedgerow lab japan2019.txt --mouse ./mouse --mouse flood-fill
  hedgerow lab japan.mazerun";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("film").multiple(true).requires("output").args(
    ["carve", "seconds", "step", "theme", "heat_map", "no_numbers", "chart", "zoom"]
))]
pub struct Args {
    /// Open no window, and save a film as .gif, a step as .png, .svg or .pdf, the table as .csv, or the run as .mazerun
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The searches to race side by side, up to four, with commas between [default: bfs,astar; beside programs, astar]
    #[arg(long, value_name = "NAMES", ignore_case = true, value_delimiter = ',')]
    #[arg(value_parser = parse::one_of(Search::ALL, Search::name))]
    search: Vec<Search>,

    /// Race a program of yours too, as `race --run` does; give it again for more. This is no sandbox
    #[arg(long, value_name = "CMD", conflicts_with = "carve")]
    run: Vec<String>,

    /// Watch a micromouse program, or flood-fill; give it again for more
    #[arg(long, value_name = "CMD")]
    #[arg(conflicts_with_all = ["run", "search", "carve", "chart", "heat_map", "diagonal", "heuristic", "weight"])]
    mouse: Vec<String>,

    /// Send the mice to the maze's own goals, and not to the centre
    #[arg(long, requires = "mouse")]
    own_goals: bool,

    /// Save the chart of the frontiers, and not a step
    #[arg(long, conflicts_with_all = ["carve", "step", "seconds", "zoom"])]
    chart: bool,

    /// Show only this part of the drawing, in cells from its top left
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = part)]
    zoom: Option<Zoom>,

    /// Film the generator that carves the maze, and not the searches
    #[arg(long, conflicts_with_all = ["search", "heat_map", "diagonal", "heuristic", "weight"])]
    carve: bool,

    /// How long the GIF runs
    #[arg(long, value_name = "1..60", default_value = "10")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=60))]
    seconds: u8,

    /// The step that the picture shows; a search takes two for each place [default: the last]
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    step: Option<usize>,

    /// The colours
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "light")]
    #[arg(value_parser = parse::one_of(Theme::ALL, |theme| theme.name))]
    theme: Theme,

    /// Colour each cell by its distance from the start
    #[arg(long)]
    heat_map: bool,

    /// Write no costs into the cells
    #[arg(long)]
    no_numbers: bool,

    #[command(flatten)]
    options: SearchOptions,

    #[command(flatten)]
    choice: Choice,
}

fn part(text: &str) -> Result<Zoom, &'static str> {
    let numbers = text.split(',').map(|number| number.trim().parse::<u32>().ok().map(f64::from));
    match numbers.collect::<Option<Vec<_>>>().as_deref() {
        Some(&[x, y, width, height]) if width * height > 0.0 => {
            let middles = vec![[x + width / 2.0, y + height / 2.0]];
            // The walls round it are in the picture too.
            Ok(Zoom { size: [width + 0.2, height + 0.2], middles, scale: 0.0 })
        }
        _ => Err("give four whole numbers, such as 0,0,12,8"),
    }
}

/// What `-o` asks for.
#[derive(Clone, Copy, PartialEq)]
enum Output {
    Gif,
    Picture(Still),
    Table,
    Run,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let saved = self.choice.saved_run()?;
        let SearchOptions { diagonal, heuristic, weight } = self.options;
        let is_tuned = diagonal || heuristic != Heuristic::Grid || weight != 1.0;
        let has_lanes = self.search.len() + self.run.len() + self.mouse.len() > 0 || is_tuned;
        if saved.is_some() && (has_lanes || self.carve) {
            bail!("a saved run has its own lanes; in the window, more can be added");
        }
        let read = saved.as_deref().map(SavedRun::read).transpose()?;
        if let Some(path) = &self.output {
            return self.save(path, read).map(|()| Status::Done);
        }
        let opened = match saved {
            Some(file) => window::check(file),
            None if has_lanes => {
                let maze = self.maze()?;
                let lineup = self.lineup(&maze)?;
                window::lab(Some(Puzzle::new(maze)), Vec::new(), Some(lineup))
            }
            None => match self.choice.file_to_check().map(window::check) {
                Some(Ok(())) => Ok(()),
                checked => {
                    let (puzzle, notes) = self.choice.puzzle()?;
                    checked.unwrap_or_else(|| window::lab(puzzle, notes, None))
                }
            },
        };
        opened.map_err(|why| {
            anyhow!(
                "the lab needs a window, and none can open, as {why}; \
                 -o run.gif films it, and `hedgerow race` compares the searches"
            )
        })?;
        Ok(Status::Done)
    }

    fn output_of(&self, path: &Path) -> Result<Output> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let picture = Still::ALL.into_iter().find(|kind| kind.extension() == extension);
        Ok(match (picture, extension.as_str()) {
            (Some(kind), _) => Output::Picture(kind),
            _ if self.step.is_some() || self.chart => {
                bail!("the lab saves one step or the chart as a .png, .svg or .pdf; change -o")
            }
            (_, "gif") => Output::Gif,
            (_, "csv" | SavedRun::EXTENSION) if self.carve => {
                bail!("a generator has no table and no run to save; -o carve.gif films it")
            }
            (_, "csv") => Output::Table,
            (_, SavedRun::EXTENSION) => Output::Run,
            _ => bail!(
                "the lab saves a whole run as a .gif or a .mazerun, one step as a .png, .svg or \
                 .pdf, and its table as a .csv; change -o"
            ),
        })
    }

    fn maze(&self) -> Result<Arc<Maze>> {
        Ok(Arc::new(match self.choice.reading()? {
            Some(reading) => reading.traced()?.unwrap_or(reading.maze),
            None if self.mouse.is_empty() => {
                NewMaze::default().plan(EndFlags::default())?.generate()?
            }
            None => mouse::contest().with_seed(random_seed()?).generate()?,
        }))
    }

    /// The lab, with every program run to its end.
    fn lab(&self, saved: Option<SavedRun>) -> Result<Lab> {
        let maze = saved.as_ref().map_or_else(|| self.maze(), |it| Ok(Arc::clone(it.maze())))?;
        let mut lab = Lab::new(Arc::clone(&maze))?;
        match saved {
            Some(saved) => lab.open_run(saved)?,
            None if self.carve && maze.id().is_none() => bail!(hedgerow_lab::Error::NotGenerated),
            None if self.carve => lab.set_activity(Activity::Carve),
            None => lab.line_up(self.lineup(&maze)?),
        }
        maze.id().inspect(|id| say(format_args!("ID: {id}")));
        while !self.run.is_empty() && lab.recorded_share().is_some() {
            lab.record_more();
        }
        lab.take_calls().iter().for_each(|call| hedgerow_programs::answer(call, Limits::default()));
        lab.listen();
        for show in lab.shows() {
            if let Some(trouble) = show.trouble(Words::default()) {
                say(harmless(&format!("{}: {trouble}", show.title(Words::default()))));
            }
        }
        Ok(lab)
    }

    fn save(&self, path: &Path, saved: Option<SavedRun>) -> Result<()> {
        let output = self.output_of(path)?;
        save::check(Some(path))?;
        let mut lab = self.lab(saved)?;
        if let Some(Zoom { middles, size, .. }) = &self.zoom {
            let corner = |axis: usize| middles[0][axis] - size[axis] / 2.0 + 0.2;
            let far = lab.filmed_maze().grid().bounds().max;
            if corner(0) > far.x || corner(1) > far.y {
                bail!("--zoom begins outside the drawing, which is {:.0}x{:.0}", far.x, far.y);
            }
        }
        while output == Output::Table && lab.recorded_share().is_some() {
            lab.record_more();
        }
        let film = Film {
            theme: self.theme.name.into(),
            numbers: !self.no_numbers,
            heat_map: self.heat_map,
            seconds: self.seconds.into(),
            zoom: self.zoom.clone(),
            ..Film::new(lab.subject())
        };
        let (maze, fonts) = (lab.filmed_maze(), Fonts::default());
        let (step, progress) = (self.step.unwrap_or(usize::MAX), Progress::new("Filming"));
        save::to(Some(path), |file| {
            match output {
                Output::Gif => film.write_gif(maze, &fonts, file, &mut |it| progress.report(it))?,
                Output::Picture(kind) if self.chart => {
                    film.write_chart(maze, &fonts, file, kind)?
                }
                Output::Picture(kind) => film.write_step(maze, &fonts, file, (kind, step))?,
                Output::Table => file.write_all(&lab.table_as_csv(Words::default()))?,
                Output::Run => file.write_all(&lab.save_run()?)?,
            }
            Ok(())
        })
    }

    fn lineup(&self, maze: &Maze) -> Result<Lineup> {
        let launcher = |command: &String| {
            Program::named(command).with_context(|| format!("'{command}'"))?;
            anyhow::Ok(Launcher::new(command))
        };
        if self.search.len() + self.run.len() + self.mouse.len() > MOST_LANES {
            bail!(
                "the lab races at most {MOST_LANES} searches or programs; \
                 `hedgerow race` and `hedgerow mouse` take them all"
            );
        }
        if !self.mouse.is_empty() {
            let goals = if self.own_goals { Goals::Marked } else { Goals::Centre };
            MouseRun::check_size(&Arena::new(maze, goals)?)?;
            let pilot = |command: &String| match command.as_str() {
                FLOOD_FILL => Ok(Pilot::FloodFill),
                _ => launcher(command).map(Pilot::Program),
            };
            let pilots = self.mouse.iter().map(pilot).collect::<Result<_>>()?;
            return Ok(Lineup::Mice { pilots, goals });
        }
        let searches: &[Search] = match (&self.search[..], self.run.len()) {
            ([], 0) => &[Search::Bfs, Search::AStar],
            ([], ..MOST_LANES) => &[Search::AStar],
            (asked, _) => asked,
        };
        let SearchOptions { diagonal, heuristic, weight } = self.options;
        let search = |&search: &Search| {
            search.suits(maze, diagonal).map_err(SearchOptions::explain)?;
            Ok(Runner::Search { search, heuristic, weight })
        };
        let programs = self.run.iter().map(|it| Ok(Runner::Program(launcher(it)?.into())));
        let runners = programs.chain(searches.iter().map(search)).collect::<Result<_>>()?;
        Ok(Lineup::Race { runners, diagonal })
    }
}
