//! What is to be printed. The command line and the window both make their books from it.

mod choices;
mod making;

pub use choices::*;
pub use making::Making;
