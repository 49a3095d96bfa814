//! What runs with no page: jobs in a Web Worker, and the check of IDs.

use std::ops::ControlFlow;

use hedgerow_maze::{Difficulty, MazeId};
use hedgerow_window::jobs::Job;
use wasm_bindgen::prelude::*;

/// Does an encoded [`Job`], and returns its result, encoded. The page cancels it by ending the
/// worker.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(request: Vec<u8>, report: &js_sys::Function) -> Result<Vec<u8>, JsError> {
    let job: Job = postcard::from_bytes(&request)?;
    drop(request);
    let done = job.run(&mut |share| match report.call1(&JsValue::NULL, &share.into()) {
        Ok(_) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    });
    Ok(postcard::to_allocvec(&done)?)
}

/// The fingerprint and the difficulty of the maze that `id` gives, as the catalogue lists them.
#[wasm_bindgen(js_name = describeMaze)]
pub fn describe_maze(id: &str) -> Result<String, JsError> {
    let maze = id.parse::<MazeId>()?.recipe().generate()?;
    let difficulty = Difficulty::of(&maze).map_or("-".into(), |level| level.to_string());
    Ok(format!("{:016x} {difficulty}", maze.fingerprint()))
}
