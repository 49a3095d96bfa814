//! Short messages that come and go over the screen.

use std::time::Duration;

use eframe::egui::accesskit::Live;
use eframe::egui::{Align2, Area, Context, Frame, Id, Label, Order, RichText, Sense, vec2};

use crate::style::Palette;
use crate::widgets::{is_narrow, text, window_rect};

const MOST_AT_ONCE: usize = 3;
/// The height of the two rows of buttons at the foot of a phone's screen.
const OVER_CONTROLS: f32 = 132.0;

struct Toast {
    message: String,
    until: Duration,
}

#[derive(Default)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    /// Shows `message` for as long as it takes to read.
    pub fn push(&mut self, message: String, now: Duration) {
        self.0.retain(|toast| toast.message != message);
        if self.0.len() == MOST_AT_ONCE {
            self.0.remove(0);
        }
        let reading = Duration::from_millis(1500 + 55 * message.len().min(240) as u64);
        self.0.push(Toast { message, until: now + reading });
    }

    pub fn show(&mut self, context: &Context, now: Duration) {
        self.0.retain(|toast| toast.until > now);
        let Some(first_gone) = self.0.iter().map(|toast| toast.until).min() else { return };
        context.request_repaint_after(first_gone - now);

        let palette = Palette::of(context);
        let widest = (window_rect(context).width() - 72.0).min(620.0);
        // Over the header they hide no corridor, but a phone's header is full of buttons.
        let (anchor, mut offset, downward) = match is_narrow(context) {
            true => (Align2::CENTER_BOTTOM, -OVER_CONTROLS, -1.0),
            false => (Align2::CENTER_TOP, 8.0, 1.0),
        };
        self.0.retain(|toast| {
            let area = Area::new(Id::unique(&toast.message)).order(Order::Tooltip);
            let shown = area.anchor(anchor, vec2(0.0, offset)).show(context, |ui| {
                ui.set_max_width(widest);
                let frame = Frame::new().fill(palette.ink).corner_radius(19.0);
                let words = RichText::new(&toast.message).font(text::semibold(14.0));
                let label = Label::new(words.color(palette.card)).wrap().sense(Sense::CLICK);
                let label = frame.inner_margin(vec2(18.0, 10.0)).show(ui, |ui| ui.add(label)).inner;
                context.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
                label.clicked()
            });
            offset += downward * (shown.response.rect.height() + 6.0);
            !shown.inner
        });
    }
}
