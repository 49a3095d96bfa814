//! The flags that describe a book.

use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use chrono::Datelike;
use hedgerow_draw::book::{Ages, Extra, Stock, Variety};
use hedgerow_draw::{Colour, Paper};
use hedgerow_maze::{Difficulty, Shape};
use hedgerow_printout::{Choices, Given, Kind, marks_name};

use super::look::LookOptions;
use super::{EndFlags, MazeOptions, parse};

/// A list of its own, since a shape added to it would change the mazes that a seed gives.
const MIXED: [Shape; 4] = [Shape::Square, Shape::Hex, Shape::Triangle, Shape::Circle];

#[derive(clap::Args, Debug, Default, PartialEq)]
pub struct BookFlags {
    /// Who it is for: sets the corridors, the kinds of maze in each chapter, and the other pages
    #[arg(long, ignore_case = true, value_parser = parse::one_of(Ages::ALL, Ages::name))]
    ages: Option<Ages>,

    /// Take these kinds of maze in turn, such as pictures,plain,locks
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = parse::one_of(Variety::ALL, Variety::name))]
    mix: Vec<Variety>,

    /// How many mazes, up to 2000 [default: 20]
    #[arg(long, value_name = "N")]
    count: Option<usize>,

    /// Mazes on a page: 1, 2, 4 or 6 [default: 1]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,

    /// One level from 1 to 5, or a range to rise through [default: 1-5]
    #[arg(long, value_name = "A-B", value_parser = levels)]
    difficulty: Option<RangeInclusive<Difficulty>>,

    /// Take these shapes in turn, such as square,circle
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    #[arg(conflicts_with = "shape", value_parser = parse::one_of(Shape::ALL, Shape::name))]
    shapes: Vec<Shape>,

    /// Take squares, hexagons, triangles and circles in turn
    #[arg(long, conflicts_with_all = ["shape", "shapes"])]
    mixed: bool,

    /// a4, letter, a5, a3, 6x9in, 8.5x11in or any WxH in mm or in [default: a4]
    #[arg(long)]
    paper: Option<Paper>,

    /// Millimetres added to the inner margin, for binding [default: 8; 0 on a worksheet]
    #[arg(long, value_name = "MM", value_parser = millimetres)]
    gutter: Option<f64>,

    /// A line under the title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    subtitle: Option<String>,

    /// A line for a name on each page, in place of the title page
    #[arg(long)]
    worksheet: bool,

    /// Leave out the IDs, which open a maze and its answer in the game
    #[arg(long)]
    no_ids: bool,

    /// Leave out the answers
    #[arg(long)]
    no_keys: bool,

    /// On the title page and the cover; it adds a copyright page
    #[arg(long, value_name = "NAME", conflicts_with = "worksheet")]
    author: Option<String>,

    /// The first line of the copyright page [default: ©, this year and the author]
    #[arg(long, value_name = "TEXT", conflicts_with = "worksheet")]
    copyright: Option<String>,

    /// Add these pages
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = parse::one_of(Extra::ALL, Extra::name))]
    with: Vec<Extra>,

    /// Leave out these pages
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        ignore_case = true,
        hide_possible_values = true
    )]
    #[arg(value_parser = parse::one_of(Extra::ALL, Extra::name))]
    without: Vec<Extra>,

    /// Where the Hedgerow page is hosted: a QR code under each maze then opens it there
    #[arg(long, value_name = "URL")]
    address: Option<String>,

    /// Meet the rules of Amazon's KDP for a paperback
    #[arg(long, conflicts_with = "worksheet")]
    print_on_demand: bool,

    /// The paper that it will be printed on, which sizes the spine [default: white]
    #[arg(long, ignore_case = true, value_parser = parse::one_of(Stock::ALL, Stock::name))]
    stock: Option<Stock>,

    /// The ground of the cover [default: one that suits the ages]
    #[arg(long, value_name = "COLOUR", alias = "cover-color")]
    cover_colour: Option<Colour>,

    /// Your own words for the back cover
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    blurb: Option<String>,
}

fn levels(text: &str) -> Result<RangeInclusive<Difficulty>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range =
        first.trim().parse().ok().zip(last.trim().parse().ok()).map(|(first, last)| first..=last);
    range
        .filter(|range| !range.is_empty())
        .ok_or("give a level from 1 to 5, or a rising range such as 2-4")
}

fn millimetres(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(hedgerow_draw::Length::Millimetres(length)) => Ok(length),
        _ => text.trim_end_matches("mm").parse().map_err(|_| "give millimetres, such as 10"),
    }
}

impl BookFlags {
    pub fn choices(
        &self,
        maze: &MazeOptions,
        ends: EndFlags,
        look: &LookOptions,
    ) -> Result<Choices> {
        let mut choices = Choices::default();
        self.mazes(&mut choices, maze, ends)?;
        self.pages(&mut choices)?;
        let text = |flag: &Option<String>| flag.clone().unwrap_or_default();
        (choices.title, choices.subtitle) = (text(&look.title), text(&self.subtitle));
        (choices.author, choices.copyright) = (text(&self.author), text(&self.copyright));
        (choices.blurb, choices.year) = (text(&self.blurb), Some(chrono::Local::now().year()));
        choices.language = look.language.unwrap_or_default();
        choices.stock = self.stock.unwrap_or_default().name().into();
        choices.colours.cover = self.cover_colour.map(|it| it.to_string()).unwrap_or_default();
        (choices.own_marks, choices.is_stepped) = (look.own_marks()?, look.stepped);
        let contents = &mut choices.contents;
        contents.marks = marks_name(look.marks.unwrap_or(contents.marks())).into();
        contents.given.style = look.style();
        contents.given.is_untitled = look.title.as_ref().is_some_and(|it| it.trim().is_empty());
        Ok(choices)
    }

    fn mazes(&self, choices: &mut Choices, maze: &MazeOptions, ends: EndFlags) -> Result<()> {
        if let Some((day, flag)) = maze.day() {
            let kind = day.kind.name();
            bail!("a day has one {kind}; print it with `hedgerow new {flag} -o daily.pdf`");
        }
        let (recipe, contents) = (maze.recipe(ends)?, &mut choices.contents);
        contents.count = self.count.or(maze.picture.turns()).unwrap_or(contents.count);
        contents.given = Given::of(recipe);
        contents.given.ends = maze.ends.map(|ends| ends.name().into());
        if let Some(levels) = &self.difficulty {
            let usual = std::mem::replace(
                &mut contents.levels,
                (levels.start().level(), levels.end().level()),
            );
            contents.given.needs_every_level = contents.levels == usual;
        }
        // No pupil should get a harder sheet for standing later in the list.
        if self.difficulty.is_none() && maze.picture.turns().is_some() && self.worksheet {
            contents.levels = (2, 2);
        }
        let shapes = if self.mixed { &MIXED } else { &self.shapes[..] };
        contents.shapes = shapes.iter().map(Shape::to_string).collect();
        contents.mix = self.mix.iter().map(|variety| variety.name().into()).collect();
        let [words, messages] = maze.picture.lists();
        contents.stencils = maze.picture.likenesses()?;
        contents.word = if contents.stencils.is_empty() { words } else { String::new() };
        (contents.algorithm, contents.size) = (recipe.algorithm.to_string(), maze.size);
        (contents.floors, contents.seed) = (recipe.floors, recipe.seed);
        contents.set_rules(recipe.rules);
        contents.set_exercise(&recipe);
        contents.spell = messages;
        Ok(())
    }

    fn pages(&self, choices: &mut Choices) -> Result<()> {
        if let Some(extra) = self.with.iter().find(|&&it| self.worksheet && it != Extra::BlankBacks)
        {
            bail!("worksheets have no {} page; leave out --worksheet to make a book", extra.name());
        }
        choices.set_ages(self.ages);
        let copyright = self.author.as_ref().or(self.copyright.as_ref()).map(|_| &Extra::Copyright);
        self.with.iter().chain(copyright).for_each(|&extra| choices.set(extra, true));
        self.without.iter().for_each(|&extra| choices.set(extra, false));
        (choices.has_ids, choices.has_keys) = (!self.no_ids, !self.no_keys);
        let contents = &mut choices.contents;
        contents.kind = if self.worksheet { Kind::Worksheets } else { Kind::Book };
        contents.per_page = self.per_page.unwrap_or(contents.per_page);
        contents.paper = self.paper.unwrap_or_default().millimetres();
        contents.gutter =
            self.gutter.map(|it| it as u8).filter(|&it| Some(it.into()) == self.gutter);
        contents.given.gutter = self.gutter.filter(|_| contents.gutter.is_none());
        contents.is_print_on_demand = self.print_on_demand;
        contents.address = self.address.clone().unwrap_or_default();
        Ok(())
    }
}
