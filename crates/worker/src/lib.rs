//! The page's long work. It is a module of its own, so that the first frame waits for no reader of
//! files and no writer of PDFs.
#![cfg(target_family = "wasm")]

use std::ops::ControlFlow;

use hedgerow_window::jobs::Job;
use wasm_bindgen::prelude::*;

/// Does an encoded [`Job`], and returns its result, encoded. The page cancels it by ending the
/// worker.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(request: Vec<u8>, report: &js_sys::Function) -> Result<Vec<u8>, JsError> {
    hedgerow_draw::Fonts::lend_emoji(epaint_default_fonts::NOTO_EMOJI_REGULAR);
    let job: Job = postcard::from_bytes(&request)?;
    drop(request);
    let done = job.run(&mut |share| match report.call1(&JsValue::NULL, &share.into()) {
        Ok(_) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    });
    Ok(postcard::to_allocvec(&done)?)
}
