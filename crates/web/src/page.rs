//! What the page's scripts can ask of the running window.

use std::sync::mpsc;

use eframe::{CreationContext, WebOptions, WebRunner};
use hedgerow_maze::MazeId;
use hedgerow_window::platform::Event;
use hedgerow_window::{App, Launch};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::browser::{Browser, Mailbox, SCREENS, complaint};
use crate::host::Host;

#[wasm_bindgen]
pub struct Page {
    runner: WebRunner,
    mailbox: Mailbox,
}

#[wasm_bindgen]
impl Page {
    /// Opens the window on `canvas`. Its first frame comes after the caller has had its turn.
    pub async fn start(canvas: HtmlCanvasElement, host: Host) -> Result<Page, JsValue> {
        let (give_mailbox, mailbox) = mpsc::channel();
        let create = move |creation: &CreationContext<'_>| {
            let (sender, events) = mpsc::channel();
            let mailbox = Mailbox { context: creation.egui_ctx.clone(), sender };
            let _ = give_mailbox.send(mailbox.clone());
            let platform = Box::new(Browser::new(host, mailbox, events));
            let app = App::new(&creation.egui_ctx, platform, Launch::default())?;
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        let runner = WebRunner::new();
        let options = WebOptions { dithering: false, ..WebOptions::default() };
        runner.start(canvas, options, Box::new(create)).await?;
        Ok(Self { runner, mailbox: mailbox.try_recv().map_err(JsError::from)? })
    }

    /// Follows an address: the name of a screen, an ID, or both with a slash between.
    pub fn go(&self, address: &str) {
        let Some(mut app) = self.runner.app_mut::<App>() else { return };
        let (first, rest) = address.split_once('/').unwrap_or((address, ""));
        let named = SCREENS.iter().find(|named| named.0.eq_ignore_ascii_case(first));
        app.switch_to(named.map(|named| named.1).unwrap_or_default());
        let id = if named.is_some() { rest } else { address };
        // After a reload the address names the saved game, which must go on and not start again.
        if !id.parse::<MazeId>().is_ok_and(|id| Some(id) == app.maze().id()) {
            app.open_text(id);
        }
        self.wake();
    }

    pub fn open(&self, file: Vec<u8>) {
        self.mailbox.post(Event::Opened(file));
    }

    pub fn complain(&self, reason: String) {
        self.mailbox.post(Event::Failed(complaint(reason)));
    }

    pub fn save(&self) {
        if let Some(mut app) = self.runner.app_mut::<App>() {
            app.save();
        }
    }

    pub fn wake(&self) {
        self.mailbox.context.request_repaint();
    }
}
