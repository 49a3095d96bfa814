//! The New maze card: every option of free play, beside a live preview.

use eframe::egui::{Align, Frame, Key, Layout, Margin, Sense, Ui, vec2};
use hedgerow_game::{FreeOptions, Order};
use hedgerow_maze::{Choice, Maze, Recipe, Text};
use hedgerow_words::{Failure, Phrase};

use super::maze_form::{Form, Source};
use super::preview::{Preview, sample};
use super::then::Then;
use super::world_field;
use crate::jobs::Job;
use crate::shell::Shell;
use crate::widgets::{Pill, fresh_scroll_area, region, text};

pub struct NewMaze {
    options: FreeOptions,
    /// The file that shapes the maze, if any.
    mask: Option<Vec<u8>>,
    /// The characters that this file was made of, and why it could not be.
    characters: Option<(Text, Option<Failure>)>,
    preview: Preview,
    /// Only Play remembers the options, and has fog.
    is_for_play: bool,
    is_upright: bool,
}

impl NewMaze {
    /// It begins with the options of `own_maze`, the maze of a screen other than Play.
    pub fn new(shell: &mut Shell, own_maze: Option<&Maze>, is_upright: bool) -> Self {
        let mut options = shell.session.settings().free;
        if let Some(maze) = own_maze {
            let mut recipe = maze.id().map_or(options.recipe, |id| id.recipe());
            (recipe.start, recipe.goal) = (None, None);
            recipe = recipe.changed(|_| ()).recipe;
            options = FreeOptions { recipe, ..FreeOptions::default() };
        }
        options.recipe.seed = Recipe::short_seed(shell.platform.entropy());
        let is_for_play = own_maze.is_none();
        Self {
            options,
            mask: None,
            characters: None,
            preview: Preview::default(),
            is_for_play,
            is_upright,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Then {
        if let Some(file) = shell.shaping_file.take() {
            self.take_mask(file);
            self.characters = None;
        }
        self.preview.keep_up(ui, shell, self.options, self.mask.as_deref());
        let was = match &self.characters {
            Some((text, _)) => Source::Font(*text),
            None if self.mask.is_some() => Source::File,
            None => Source::Recipe,
        };
        let mut source = was;
        let before = self.options;

        // Only the form scrolls, so that the preview and Start stay in view.
        let height = (ui.content_rect().height() - 130.0).clamp(200.0, 720.0);
        let is_stacked = ui.available_width() < 620.0;
        let size = vec2(ui.available_width(), if is_stacked { height } else { height.min(630.0) });
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let down = Layout::top_down(Align::Min);
        let (then, form_rect) = if is_stacked {
            let summary = |ui: &mut Ui| (self.summary(ui, shell, height * 0.27), ui.min_rect());
            let (then, used) = region(ui, rect, down, summary);
            (then, rect.with_min_y((used.bottom() + 12.0).min(rect.bottom())))
        } else {
            let (left, right) = rect.split_left_right_at_fraction(0.58);
            let then = region(ui, right, down, |ui| self.summary(ui, shell, size.y - 96.0));
            (then, left.with_max_x(left.right() - 12.0))
        };
        let (words, theme) = (shell.words, &shell.theme);
        let form = Form { words, theme, has_fog: self.is_for_play, is_upright: self.is_upright };
        region(ui, form_rect, down, |ui| {
            let area = fresh_scroll_area(ui, "form").auto_shrink(false).min_scrolled_height(0.0);
            area.show(ui, |ui| {
                let frame = Frame::new().inner_margin(Margin { right: 12, ..Margin::ZERO });
                frame.show(ui, |ui| {
                    if self.is_for_play {
                        world_field::show(ui, words, &mut shell.session);
                    }
                    form.show(ui, &mut self.options, &mut source);
                })
            });
        });
        if source == Source::FileWanted {
            shell.platform.pick_file();
        }
        if let (Source::Font(text), true) = (source, source != was) {
            let failure = plan_of(&text, shell).map(|plan| self.take_mask(plan)).err();
            self.characters = Some((text, failure));
            ui.request_repaint();
        }
        let recipe = self.options.recipe;
        let has_no_room = !recipe.offers(Choice::Outline) || recipe.contest;
        if was != Source::Recipe && (source == Source::Recipe || has_no_room) {
            (self.mask, self.characters, self.preview) = Default::default();
            ui.request_repaint();
        }
        if self.options != before {
            ui.request_repaint();
        }
        then
    }

    fn take_mask(&mut self, file: Vec<u8>) {
        self.options.recipe =
            self.options.recipe.changed(|it| it.contest = false).recipe.for_mask();
        (self.mask, self.preview) = (Some(file), Preview::default());
    }

    /// The preview, what is wrong if anything, and the buttons.
    fn summary(&mut self, ui: &mut Ui, shell: &mut Shell, picture_height: f32) -> Then {
        let words = shell.words;
        self.preview.show(ui, shell, vec2(ui.available_width(), picture_height), self.is_for_play);
        let refusal = self.options.recipe.check().err().map(Failure::from);
        let refusal = self.characters.as_ref().and_then(|it| it.1.clone()).or(refusal);
        let refusal = refusal.or_else(|| self.preview.failure.clone());
        let mut wants_play = !ui.text_edit_focused()
            && ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter));
        ui.horizontal(|ui| {
            let play = Pill::new(words.text("new-play")).primary().key("Enter").min_width(130.0);
            wants_play |= ui.add_enabled(refusal.is_none(), play).clicked();
            if ui.add(Pill::new(words.text("new-another"))).clicked() {
                self.options.recipe.seed = Recipe::short_seed(shell.platform.entropy());
            }
        });
        if let Some(refusal) = refusal {
            text::warning(ui, words.say(&Phrase::new("window-failed").because(refusal)));
            return Then::Stay;
        }
        if sample(self.options).recipe != self.options.recipe {
            text::note(ui, words.text("new-sample"));
        }
        if !wants_play {
            return Then::Stay;
        }
        match self.mask.take() {
            Some(file) => shell.open(Job::Masked(self.options, file)),
            None => {
                if self.is_for_play {
                    shell.session.change_settings(|settings| settings.free = self.options);
                }
                shell.order(Order::Free(self.options));
            }
        }
        Then::Close
    }
}

/// The shape of `text`, as a file of text would show it.
fn plan_of(text: &str, shell: &Shell) -> Result<Vec<u8>, Failure> {
    let mut choices = hedgerow_printout::Choices::default();
    choices.contents.word = text.into();
    let mask = shell.font_files.fonts_for(&choices).silhouette(text)?;
    let (mask, (width, height)) = (&mask, mask.size());
    let row =
        |y| (0..width).map(move |x| if mask.contains(x, y) { b'#' } else { b'.' }).chain([b'\n']);
    Ok((0..height).flat_map(row).collect())
}
