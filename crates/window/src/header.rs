//! The bar over every screen: the name, the tabs, the maze's ID and the menus.

use eframe::egui::{Color32, Event, Key, Rect, RichText, Sense, Ui, Vec2, vec2};
use hedgerow_draw::art;
use hedgerow_maze::MazeId;

use crate::address::Screen;
use crate::id_box::{IdBox, copy_id};
use crate::shell::{Dialog, Shell};
use crate::widgets::{Icon, Pill, art_in, cut_top, from_left, is_for_touch, is_narrow, text};

const MENU_COUNT: f32 = 7.0;
/// What the picture and the name take.
const LOGO_WIDTH: f32 = 150.0;
/// Between a phone's width and this, the name gives way to the tabs.
const WIDTH_FOR_NAME: f32 = 840.0;
/// Below this, the tab for corrections is only an icon.
const WIDTH_FOR_FILE_TAB: f32 = 1000.0;
const TABS: [(Screen, &str, Key); 3] = [
    (Screen::Play, "tab-play", Key::Num1),
    (Screen::Lab, "tab-lab", Key::Num2),
    (Screen::Print, "tab-print", Key::Num3),
];

#[derive(Default)]
pub struct Header {
    id_box: IdBox,
    /// The space between the tabs and the ID.
    pub gap: Option<Rect>,
    /// Whether there is a file to correct, which has a tab of its own.
    pub has_file: bool,
}

impl Header {
    /// Takes its rows off the top of `room`. Returns the tab that was chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: &mut Rect,
        shell: &mut Shell,
        screen: Screen,
        id: Option<MazeId>,
    ) -> Option<Screen> {
        let takes_keys = !ui.text_edit_focused() && !shell.is_covered();
        let top = cut_top(room, Pill::HEIGHT);
        let side = ((top.width() - LOGO_WIDTH) / MENU_COUNT).floor().clamp(31.0, Pill::HEIGHT);
        let (menu, mut rest) = (top.with_min_x(top.right() - side * MENU_COUNT), top);
        rest.max.x = menu.left() - 6.0;
        rest.min.x = from_left(ui, top, |ui| logo(ui, shell, menu.left())) + 18.0;
        if is_narrow(ui) {
            rest = cut_top(room, Pill::HEIGHT);
        }
        let (tab, tabs_end) = from_left(ui, rest, |ui| {
            (tabs(ui, shell, screen, self.has_file, takes_keys), ui.min_rect().right())
        });
        let id_width = 250f32.max(90.0 + 9.0 * id.map_or(0, |id| id.to_string().len()) as f32);
        let id_rect = rest.with_min_x((rest.right() - id_width).max(tabs_end + 6.0));
        self.gap = Some(rest.with_min_x(tabs_end + 6.0).with_max_x(id_rect.left() - 6.0));
        self.id_box.show(ui, id_rect, shell, id);
        from_left(ui, menu, |ui| menus(ui, shell, side, takes_keys));
        if takes_keys && ui.input(|input| input.events.contains(&Event::Copy)) {
            copy_id(shell, id);
        }
        tab
    }
}

/// Returns its right edge.
fn logo(ui: &mut Ui, shell: &mut Shell, limit: f32) -> f32 {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(32.0), Sense::hover());
    art_in(ui.painter(), rect, art::icon);
    let has_room = is_narrow(ui) || ui.content_rect().width() >= WIDTH_FOR_NAME;
    let has_room = has_room && rect.left() + LOGO_WIDTH <= limit;
    if has_room && shell.session.shows_player() {
        player(ui, shell, rect.left() + LOGO_WIDTH - ui.cursor().left());
    } else if has_room {
        let name = RichText::new("Hedgerow").font(text::bold(22.0));
        ui.label(name.color(crate::style::colour(shell.theme.ink)));
    }
    ui.min_rect().right()
}

/// The name of the one who is playing, in place of the game's.
fn player(ui: &mut Ui, shell: &mut Shell, room: f32) {
    /// What a small pill adds to its label.
    const PADDING: f32 = 24.0;
    let name = shell.session.player().title(shell.words);
    let fits = |label: &String| {
        let line = ui.painter().layout_no_wrap(label.clone(), text::semibold(13.0), Color32::BLACK);
        line.size().x + PADDING <= room
    };
    let shortened = name.char_indices().rev().map(|(end, _)| format!("{}…", &name[..end]));
    let label = [name.clone()].into_iter().chain(shortened).find(fits).unwrap_or_default();
    let about = shell.words.format("players-open", &[("name", name.into())]);
    if ui.add(Pill::new(label).small()).accessible_name(&about).on_hover_text(about).clicked() {
        shell.dialog = Some(Dialog::Players);
    }
}

fn tabs(
    ui: &mut Ui,
    shell: &Shell,
    current: Screen,
    has_file: bool,
    takes_keys: bool,
) -> Option<Screen> {
    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
    let mut chosen = None;
    for (screen, name, key) in TABS {
        let tab = Pill::new(shell.words.text(name)).quiet().selected(screen == current);
        let tab = if is_narrow(ui) { tab.small() } else { tab };
        let is_pressed = takes_keys && ui.input(|input| input.key_pressed(key));
        if ui.add(tab).clicked() || is_pressed {
            chosen = Some(screen);
        }
    }
    if has_file {
        let name = shell.words.text("tab-correct");
        let is_tight = is_narrow(ui) || ui.content_rect().width() < WIDTH_FOR_FILE_TAB;
        let tab = if is_tight { Pill::round(Icon::Brush, name).small() } else { Pill::new(name) };
        let is_pressed = takes_keys && ui.input(|input| input.key_pressed(Key::Num4));
        if ui.add(tab.quiet().selected(current == Screen::Correct)).clicked() || is_pressed {
            chosen = Some(Screen::Correct);
        }
    }
    chosen
}

fn menus(ui: &mut Ui, shell: &mut Shell, side: f32, takes_keys: bool) {
    ui.spacing_mut().item_spacing.x = 0.0;
    let words = shell.words;
    let help = if is_for_touch(ui) { "help-title-touch" } else { "help-title" };
    let mut chosen = |icon, name, key_name: &str, is_its_key: fn(&Event) -> bool| {
        let is_pressed = takes_keys && ui.input(|input| input.events.iter().any(is_its_key));
        let button = Pill::round(icon, words.text(name)).height(side).quiet().key(key_name);
        ui.add(button).clicked() || is_pressed
    };
    let muted = shell.session.settings().sound.muted;
    let (icon, name) =
        if muted { (Icon::Muted, "sound-unmute") } else { (Icon::Sound, "sound-mute") };
    let mutes = |event: &Event| {
        presses(event, &[Key::K]) && !matches!(event, Event::Key { repeat: true, .. })
    };
    if chosen(icon, name, "K", mutes) {
        shell.session.change_settings(|settings| settings.sound.muted = !muted);
    }
    if chosen(Icon::History, "work-title", "L", |event| presses(event, &[Key::L])) {
        shell.dialog = Some(Dialog::Unfinished);
    }
    if chosen(Icon::Paste, "window-paste", "Ctrl+V", |_| false) {
        shell.platform.paste(words);
    }
    if chosen(Icon::Open, "window-open", "Ctrl+O", |_| false) {
        match shell.platform.has_camera() {
            true => shell.dialog = Some(Dialog::Open),
            false => shell.pick_file(),
        }
    }
    if chosen(Icon::Records, "records-title", "B", |event| presses(event, &[Key::B])) {
        shell.dialog = Some(Dialog::Records);
    }
    if chosen(Icon::Settings, "settings-title", ",", |event| presses(event, &[Key::Comma])) {
        shell.dialog = Some(Dialog::Settings);
    }
    let asks = |event: &Event| presses(event, &[Key::Questionmark, Key::Slash, Key::F1]);
    if chosen(Icon::Help, help, "?", asks) {
        shell.dialog = Some(Dialog::Help);
    }
    if takes_keys && ui.input(|input| input.events.iter().any(|it| presses(it, &[Key::I]))) {
        shell.dialog = Some(Dialog::Players);
    }
}

fn presses(event: &Event, keys: &[Key]) -> bool {
    matches!(event, Event::Key { key, pressed: true, modifiers, .. }
        if keys.contains(key) && !modifiers.command)
}
