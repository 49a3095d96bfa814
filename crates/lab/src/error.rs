//! Why the lab could not take a maze, or film it.

use hedgerow_words::{Phrase, Translatable};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Maze(#[from] hedgerow_maze::Error),
    #[error(transparent)]
    Draw(#[from] hedgerow_draw::Error),
    #[error(transparent)]
    Files(#[from] hedgerow_files::Error),
    #[error(transparent)]
    Search(#[from] hedgerow_maze::search::SearchError),
    #[error("the lab takes mazes of up to 1024x1024 cells; `race` compares searches on any size")]
    TooLargeForLab,
    #[error("only a maze with an ID can be watched as it is carved")]
    NotGenerated,
    #[error(
        "a micromouse needs square cells with walls between them, on one floor, with no bridges and no puzzle"
    )]
    NotForMice,
    #[error("the limit for a micromouse is {0} cells a side")]
    TooLargeForMice(u32),
    #[error("the goal is at the bottom left, where a micromouse starts")]
    MouseOnGoal,
    #[error("a program is given mazes of up to 1024x1024 cells")]
    TooLargeForPrograms,
    #[error("the saved run is damaged or cut off")]
    BadRun,
    #[error("the run was saved by a later version of Hedgerow")]
    NewerRun,
    #[error("the limit for a saved run is 256 MiB")]
    RunTooLarge,
    #[error("an SVG or a PDF holds up to 1024x1024 cells in all lanes; zoom in, or save a PNG")]
    TooManyShapes,
    #[error("only a race of searches has a chart")]
    NoChart,
}

impl Translatable for Error {
    fn phrase(&self) -> Option<Phrase> {
        match self {
            Self::Maze(error) => error.phrase(),
            Self::Draw(error) => error.phrase(),
            Self::Files(error) => error.phrase(),
            Self::Search(error) => error.phrase(),
            Self::NotForMice => Some(Phrase::new("failure-not-for-mice")),
            Self::TooLargeForMice(most) => {
                Some(Phrase::new("failure-large-for-mice").with("most", *most))
            }
            Self::MouseOnGoal => Some(Phrase::new("failure-mouse-on-goal")),
            Self::TooLargeForPrograms => Some(Phrase::new("lab-too-large")),
            Self::TooManyShapes => Some(Phrase::new("failure-too-many-shapes")),
            Self::NoChart => Some(Phrase::new("failure-no-chart")),
            Self::BadRun => Some(Phrase::new("failure-bad-run")),
            Self::NewerRun => Some(Phrase::new("failure-newer-run")),
            Self::RunTooLarge => Some(Phrase::new("failure-run-too-large")),
            Self::TooLargeForLab => Some(Phrase::new("lab-too-large")),
            Self::NotGenerated => Some(Phrase::new("failure-not-generated")),
        }
    }
}
