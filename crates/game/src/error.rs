//! Why a puzzle could not be made.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A bad recipe, too little memory, or cancelled work.
    #[error(transparent)]
    Maze(#[from] hedgerow_maze::Error),
    #[error(transparent)]
    File(#[from] hedgerow_files::Error),
    #[error("the puzzle is garbled: {0}")]
    Garbled(#[from] serde_json::Error),
    #[error("the levels go from 1 to {}", crate::journey::LEVELS)]
    NoSuchLevel,
    #[error("the cheeses, keys and doors do not fit the maze")]
    Things,
    #[error(transparent)]
    Draw(#[from] hedgerow_draw::Error),
    #[error("the lab takes mazes of up to 1024x1024 cells; `race` compares searches on any size")]
    TooLargeForLab,
    #[error("only a maze with an ID can be watched as it is carved")]
    NotGenerated,
}
