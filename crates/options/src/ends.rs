//! `--from` and `--to`, which a new maze and one that is read both take.

use hedgerow_maze::Position;

use super::parse;

/// An end as it was typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Place(Position),
    /// Of a picture, whatever the unit of its maze.
    Pixel(u32, u32),
}

impl End {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let Some(numbers) = text
            .to_ascii_lowercase()
            .trim_end()
            .strip_suffix("px")
            .map(|numbers| numbers.replacen("px,", ",", 1))
        else {
            return parse::position(text).map(Self::Place);
        };
        match parse::position(&numbers) {
            Ok(at) if numbers.matches(',').count() == 1 => Ok(Self::Pixel(at.x, at.y)),
            _ => Err("give a pixel as X,Ypx such as 120,45px, counted from 0,0 at the top left"),
        }
    }

    pub fn place(self) -> Option<Position> {
        match self {
            Self::Place(at) => Some(at),
            Self::Pixel(..) => None,
        }
    }

    pub fn pixel(self) -> Option<(u32, u32)> {
        match self {
            Self::Place(_) => None,
            Self::Pixel(x, y) => Some((x, y)),
        }
    }
}

#[derive(clap::Args, Clone, Copy, Debug, Default, PartialEq)]
#[command(next_help_heading = "Start and goal")]
pub struct EndFlags {
    /// Start here: column,row from 0,0 at the top left, and then the floor from 0; or a pixel of a
    /// picture, such as 120,45px
    #[arg(long, value_name = "X,Y[,FLOOR]", allow_hyphen_values = true)]
    #[arg(value_parser = End::parse)]
    pub from: Option<End>,

    /// End here
    #[arg(long, value_name = "X,Y[,FLOOR]", allow_hyphen_values = true)]
    #[arg(value_parser = End::parse)]
    pub to: Option<End>,
}
