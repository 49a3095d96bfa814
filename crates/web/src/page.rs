//! What the page's scripts can ask of the running window.

use std::sync::mpsc;

use eframe::{CreationContext, WebOptions, WebRunner};
use hedgerow_window::platform::{Event, Pad};
use hedgerow_window::{App, Launch};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::browser::{Browser, Mailbox, complaint};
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

    /// Follows the end of an address, after its `#`.
    pub fn go(&self, address: &str) {
        if let Some(mut app) = self.runner.app_mut::<App>() {
            app.follow(address);
        }
        self.mailbox.context.request_repaint();
    }

    pub fn paste(&self, text: String) {
        self.mailbox.post(Event::Pasted(text));
    }

    #[wasm_bindgen(js_name = lendEmoji)]
    pub fn lend_emoji(&self, font: Vec<u8>) {
        hedgerow_draw::Fonts::lend_emoji(font);
        self.wake();
    }

    pub fn copied(&self) {
        self.mailbox.post(Event::Copied);
    }

    #[wasm_bindgen(js_name = storeChanged)]
    pub fn store_changed(&self) {
        self.mailbox.post(Event::StoreChanged);
    }

    /// `buttons` has a bit for each button of the standard layout.
    pub fn pad(&self, number: usize, x: f32, y: f32, buttons: u16) {
        self.mailbox.post(Event::Pad(number, Pad { stick: [x, y], buttons }));
    }

    pub fn updated(&self) {
        self.mailbox.post(Event::Updated);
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

    /// A job has news. A hidden page draws no frames, so it is taken in at once.
    pub fn wake(&self) {
        if let Some(mut app) = self.runner.app_mut::<App>() {
            app.take_news();
        }
        self.mailbox.context.request_repaint();
    }
}
