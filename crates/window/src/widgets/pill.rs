//! The one button.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget,
    WidgetInfo, pos2, vec2,
};

use super::focus::focus_ring;
use super::icon::Icon;
use super::text;
use super::touch::{is_for_touch, key_name};
use crate::style::Palette;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Emphasis {
    /// No fill until hovered.
    Quiet,
    Plain,
    Primary,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Row,
    IconOnly,
    /// The icon over a small label, for thumbs.
    Stacked,
}

/// A rounded button with a label, and perhaps an icon and the key that does the same.
#[must_use]
pub struct Pill {
    label: String,
    icon: Option<Icon>,
    key: Option<String>,
    emphasis: Emphasis,
    form: Form,
    selected: Option<bool>,
    height: f32,
    min_width: f32,
    is_snug: bool,
}

impl Pill {
    pub const HEIGHT: f32 = 38.0;
    pub const SMALL_HEIGHT: f32 = 30.0;

    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            icon: None,
            key: None,
            emphasis: Emphasis::Plain,
            form: Form::Row,
            selected: None,
            height: Self::HEIGHT,
            min_width: 0.0,
            is_snug: false,
        }
    }

    /// A round button; `label` is its tooltip and what a screen reader says.
    pub fn round(icon: Icon, label: impl Into<String>) -> Self {
        Self { form: Form::IconOnly, ..Self::new(label).icon(icon) }
    }

    pub fn stacked(icon: Icon, label: impl Into<String>) -> Self {
        Self { form: Form::Stacked, height: 56.0, ..Self::new(label).icon(icon) }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    pub fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { emphasis: Emphasis::Quiet, ..self }
    }

    pub fn small(self) -> Self {
        Self { height: Self::SMALL_HEIGHT, ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Makes it one of a set, of which the selected one is filled.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub(super) fn snug(self) -> Self {
        Self { is_snug: true, ..self }
    }

    pub fn min_width(self, min_width: f32) -> Self {
        Self { min_width, ..self }
    }

    /// Fill and ink.
    fn colours(&self, ui: &Ui, response: &Response) -> (Color32, Color32) {
        let palette = Palette::of(ui);
        let (fill, ink) = match self.emphasis {
            _ if self.selected == Some(true) => (palette.ink, palette.card),
            Emphasis::Primary => (palette.accent, palette.on_accent),
            Emphasis::Plain => (ui.visuals().faint_bg_color, palette.ink),
            Emphasis::Quiet => (Color32::TRANSPARENT, palette.muted),
        };
        let pressure = match (response.is_pointer_button_down_on(), response.hovered()) {
            (true, _) => 0.2,
            (_, true) => 0.1,
            _ => 0.0,
        };
        (fill.lerp_to_gamma(ink, pressure), ink)
    }
}

impl Widget for Pill {
    fn ui(mut self, ui: &mut Ui) -> Response {
        self.key = self.key.filter(|_| !is_for_touch(ui)).map(|key| key_name(ui, &key));
        let (font_size, padding) = match self.form {
            Form::Stacked => (10.5, 0.0),
            _ if self.is_snug => (12.5, 6.5),
            _ if self.height < Self::HEIGHT => (13.0, 12.0),
            _ => (14.5, 17.0),
        };
        let lay_out = |text, font| ui.painter().layout_no_wrap(text, font, Color32::PLACEHOLDER);
        let label = lay_out(self.label.clone(), text::semibold(font_size));
        let key = self.key.clone().map(|key| lay_out(key, text::regular(12.0)));
        let icon_width = self.icon.map_or(0.0, |_| Icon::SIZE + 7.0);
        let content_width = match self.form {
            Form::IconOnly => 0.0,
            Form::Stacked => label.size().x,
            Form::Row => {
                icon_width + label.size().x + key.as_ref().map_or(0.0, |key| key.size().x + 10.0)
            }
        };
        let width = (content_width + 2.0 * padding).max(self.min_width).max(Self::SMALL_HEIGHT);
        let size = vec2(width.ceil(), self.height);
        let size = if self.form == Form::IconOnly { Vec2::splat(self.height) } else { size };
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| match self.selected {
            Some(on) => WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), on, &self.label),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.label),
        });

        let (fill, ink) = self.colours(ui, &response);
        let radius = if self.form == Form::Stacked { 16.0 } else { self.height / 2.0 };
        let outline =
            if self.emphasis == Emphasis::Plain { Palette::of(ui).outline } else { Stroke::NONE };
        let painter = ui.painter();
        painter.rect(rect, radius, fill, outline, StrokeKind::Inside);
        let centre = rect.center();
        let left = centre.x - content_width / 2.0;
        let (icon_at, label_at) = match self.form {
            Form::IconOnly => (centre, None),
            Form::Stacked => (centre - vec2(0.0, 8.0), Some(pos2(left, centre.y + 13.0))),
            Form::Row => {
                (pos2(left + Icon::SIZE / 2.0, centre.y), Some(pos2(left + icon_width, centre.y)))
            }
        };
        if let Some(icon) = self.icon {
            icon.paint(painter, icon_at, ink);
        }
        if let Some(at) = label_at {
            let placed: Rect = Align2::LEFT_CENTER.anchor_size(at, label.size());
            painter.galley(placed.min, label, ink);
            if let Some(key) = key.filter(|_| self.form == Form::Row) {
                let at = pos2(placed.right() + 10.0, at.y - key.size().y / 2.0);
                painter.galley(at, key, ink.lerp_to_gamma(fill, 0.25));
            }
        }
        focus_ring(ui, &response, radius);

        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        match (self.form, self.key) {
            (Form::IconOnly, Some(key)) => {
                response.on_hover_text(format!("{}  ({key})", self.label))
            }
            (Form::IconOnly, None) => response.on_hover_text(self.label),
            _ => response,
        }
    }
}
