//! Numbers, switches and text.

use std::ops::RangeInclusive;

use eframe::egui::accesskit::Role;
use eframe::egui::emath::Numeric;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{
    Align2, Color32, CursorIcon, EventFilter, Frame, Key, Modifiers, Pos2, Rect, Response, Sense,
    TextEdit, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2,
};

use super::focus::focus_ring;
use super::pill::Pill;
use super::text;
use super::touch::is_for_touch;
use crate::style::Palette;

/// A track of `width` with a knob. It has no caption of its own; `label` is for screen readers.
pub fn slider<T: Numeric>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    range: RangeInclusive<T>,
    width: f32,
) -> Response {
    const KNOB: f32 = 9.0;
    let (low, high) = (range.start().to_f64(), range.end().to_f64());
    // A finger's drag is left to the form, which may have to scroll.
    let sense = if is_for_touch(ui) { Sense::click() } else { Sense::click_and_drag() };
    let (rect, mut response) = ui.allocate_exact_size(vec2(width, Pill::SMALL_HEIGHT), sense);
    let travel = rect.shrink(KNOB).x_range();

    let mut wanted = value.to_f64();
    let pointer = if is_for_touch(ui) {
        sliding_finger(ui, &response)
    } else {
        response.interact_pointer_pos()
    };
    if let Some(pointer) = pointer {
        wanted = lerp(low..=high, f64::from(remap_clamp(pointer.x, travel, 0.0..=1.0)));
    }
    let mut nudges = 0.0;
    if response.has_focus() {
        let keep_arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keep_arrows));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f64;
        nudges += presses(Key::ArrowRight) - presses(Key::ArrowLeft);
    }
    ui.input(|input| {
        use eframe::egui::accesskit::Action;
        nudges += input.num_accesskit_action_requests(response.id, Action::Increment) as f64;
        nudges -= input.num_accesskit_action_requests(response.id, Action::Decrement) as f64;
    });
    wanted += nudges * ((high - low) / 100.0).max(if T::INTEGRAL { 1.0 } else { 0.0 });
    if wanted != value.to_f64() {
        let wanted = wanted.max(low).min(high);
        let wanted = T::from_f64(if T::INTEGRAL { wanted.round() } else { wanted });
        if wanted != *value {
            *value = wanted;
            response.mark_changed();
        }
    }
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), value.to_f64(), label));

    let palette = Palette::of(ui);
    let share = if high > low { (value.to_f64() - low) / (high - low) } else { 0.0 };
    let knob = pos2(lerp(travel, share.clamp(0.0, 1.0) as f32), rect.center().y);
    let track = Rect::from_center_size(rect.center(), vec2(width, 6.0));
    ui.painter().rect_filled(track, 3.0, palette.track);
    ui.painter().rect_filled(track.with_max_x(knob.x), 3.0, palette.accent);
    ui.painter().circle_filled(knob, KNOB, palette.accent);
    focus_ring(ui, &response, Pill::SMALL_HEIGHT / 2.0);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Where a finger has tapped a slider, or has slid to if it set off along the track.
fn sliding_finger(ui: &Ui, response: &Response) -> Option<Pos2> {
    /// In points: far enough to tell along from across.
    const SET_OFF: f32 = 6.0;
    #[derive(Clone, Copy, Default)]
    enum Finger {
        #[default]
        Elsewhere,
        Resting,
        Sliding,
    }

    let (origin, at, is_pressed) = ui.input(|input| {
        (input.pointer.press_origin(), input.pointer.interact_pos(), input.pointer.any_pressed())
    });
    let before = ui.data(|data| data.get_temp(response.id)).unwrap_or_default();
    let finger = match (before, origin.zip(at).map(|(origin, at)| (at - origin).abs())) {
        (_, None) => Finger::Elsewhere,
        _ if is_pressed && response.is_pointer_button_down_on() => Finger::Resting,
        (Finger::Resting, Some(moved)) if moved.length() > SET_OFF => {
            if moved.x > moved.y {
                Finger::Sliding
            } else {
                Finger::Elsewhere
            }
        }
        (finger, _) => finger,
    };
    ui.data_mut(|data| data.insert_temp(response.id, finger));
    at.filter(|_| {
        response.clicked() && response.contains_pointer() || matches!(finger, Finger::Sliding)
    })
}

/// A number to type, or to step with the arrow keys. It counts as soon as it is typed, and when
/// the keyboard leaves it is brought into `range`.
pub fn number<T: Numeric>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    range: RangeInclusive<T>,
) -> Response {
    let (low, high, before) = (range.start().to_f64(), range.end().to_f64(), value.to_f64());
    let id = ui.scope_id().with(("number", label));
    let shown = |number: f64| ((number * 10.0).round() / 10.0).to_string();
    let mut typed = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| shown(before));
    if ui.memory(|memory| memory.has_focus(id)) {
        let presses =
            |key| ui.input_mut(|it| it.count_and_consume_key(Modifiers::NONE, key)) as f64;
        let steps = presses(Key::ArrowUp) - presses(Key::ArrowDown);
        if steps != 0.0 {
            typed = shown((before + steps).min(high).max(low));
        }
    }
    let width = 24.0 + 8.5 * shown(high).len().clamp(4, 12) as f32;
    let edit = text_edit(ui, &mut typed, width).id(id).align(Align2::CENTER_CENTER).char_limit(16);
    let mut output = edit.show(ui);
    let mut response = output.response.response.clone().accessible_name(label);
    if response.gained_focus() {
        select_all(ui, &mut output, &typed);
    }
    let number = typed.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite());
    let number = number.filter(|it| !response.has_focus() || (low..=high).contains(it));
    let wanted = number.unwrap_or(before).min(high).max(low);
    if shown(wanted) != shown(before) {
        *value = T::from_f64(if T::INTEGRAL { wanted.round() } else { wanted });
        response.mark_changed();
    }
    let has_focus = response.has_focus();
    ui.data_mut(|data| match has_focus {
        true => _ = data.insert_temp(id, typed),
        false => data.remove::<String>(id),
    });
    focus_ring(ui, &response, 15.0);
    response
}

/// So that typing replaces the text.
pub fn select_all(ui: &Ui, output: &mut TextEditOutput, text: &str) {
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    output.state.cursor.set_char_range(Some(all));
    output.state.clone().store(ui, output.response.response.id);
}

/// On or off, with its label beside it.
pub fn switch(ui: &mut Ui, label: &str, on: &mut bool) -> Response {
    let palette = Palette::of(ui);
    let wrap_width = ui.available_width() - 50.0;
    let caption = ui.painter().layout(label.into(), text::regular(15.0), palette.ink, wrap_width);
    let size = vec2(50.0 + caption.size().x, caption.size().y.max(Pill::SMALL_HEIGHT));
    let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, label));

    let slid = ui.ctx().animate_bool_responsive(response.id, *on);
    let track = Rect::from_min_size(rect.left_center() - vec2(0.0, 11.0), vec2(40.0, 22.0));
    let knob = pos2(track.left() + 11.0 + 18.0 * slid, track.center().y);
    let painter = ui.painter();
    painter.rect_filled(track, 11.0, palette.track.lerp_to_gamma(palette.accent, slid));
    painter.circle(knob, 8.0, palette.card, palette.outline);
    let caption_at = pos2(rect.left() + 50.0, rect.center().y - caption.size().y / 2.0);
    painter.galley(caption_at, caption, Color32::PLACEHOLDER);
    focus_ring(ui, &response, 12.0);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

fn text_edit<'a>(ui: &Ui, content: &'a mut String, width: f32) -> TextEdit<'a> {
    let frame = Frame::new().fill(ui.visuals().faint_bg_color).corner_radius(15.0);
    let frame = frame.stroke(Palette::of(ui).outline).inner_margin(vec2(12.0, 6.0));
    TextEdit::singleline(content).frame(frame).font(text::regular(14.0)).desired_width(width)
}

/// One line of text, `width` wide; `label` shows while it is empty.
pub fn text_box(ui: &mut Ui, label: &str, content: &mut String, width: f32) -> Response {
    let edit = text_edit(ui, content, width).hint_text(label.to_owned());
    let response = ui.add(edit.align(Align2::LEFT_CENTER)).accessible_name(label);
    focus_ring(ui, &response, 15.0);
    response
}

/// A text box for a value that is not stored as it is typed. It shows `settled` unless it has the
/// keyboard, and returns its text after each change.
pub fn typed_box(ui: &mut Ui, label: &str, settled: &str, width: f32) -> Option<String> {
    let id = ui.scope_id().with(("typed", label));
    let mut typed = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| settled.into());
    let edit = text_edit(ui, &mut typed, width).id(id).hint_text(label.to_owned());
    let response = ui.add(edit.align(Align2::LEFT_CENTER)).accessible_name(label);
    focus_ring(ui, &response, 15.0);
    let has_focus = response.has_focus();
    ui.data_mut(|data| match has_focus {
        true => _ = data.insert_temp(id, typed.clone()),
        false => data.remove::<String>(id),
    });
    response.changed().then_some(typed)
}

/// A bar across the available width, `share` full.
pub fn progress(ui: &mut Ui, label: &str, share: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let value = Some(f64::from(share) * 100.0);
    let info = WidgetInfo { value, ..WidgetInfo::labeled(Role::ProgressIndicator, true, label) };
    response.widget_info(|| info.clone());
    let (track, palette) = (rect.shrink2(vec2(0.0, 4.0)), Palette::of(ui));
    let end = lerp(track.left() + track.height()..=track.right(), share.clamp(0.0, 1.0));
    ui.painter().rect_filled(track, 5.0, palette.track);
    ui.painter().rect_filled(track.with_max_x(end), 5.0, palette.accent);
}
