//! Seeded random input on every screen. `HEDGEROW_COMMANDS` sets how much.

use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, Pos2, pos2, vec2};
use hedgerow_game::Status;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::rig::{Machine, Rig, button, key, tap};

const WALKS: [Key; 8] =
    [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::Q, Key::E, Key::Z, Key::C];
const PASTES: [&str; 5] = ["", "2222", "#S#\n# #\n#E#", "[[0,1],[1,0]]", "S E\n\u{1b}[2J"];
const SIZES: [[f32; 2]; 5] =
    [[1200.0, 760.0], [800.0, 600.0], [390.0, 844.0], [844.0, 390.0], [60.0, 40.0]];

struct Monkey(Xoshiro256PlusPlus);

impl Monkey {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn point(&mut self, rig: &Rig) -> Pos2 {
        let size = rig.ui.ctx.content_rect().size();
        pos2(self.below(size.x as usize) as f32, self.below(size.y as usize) as f32)
    }

    fn command(&mut self, rig: &mut Rig) -> Vec<Event> {
        let modifiers = self.pick(&[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT]);
        let at = self.point(rig);
        match self.below(1000) {
            0..600 => tap(self.pick(&WALKS), modifiers).into(),
            600..640 => tap(self.pick(&[Key::Tab, Key::Enter, Key::Space]), modifiers).into(),
            640..660 => tap(Key::Escape, Modifiers::NONE).into(),
            660..800 => tap(self.pick(Key::ALL), modifiers).into(),
            800..810 => vec![key(self.pick(&WALKS), true, modifiers)],
            810..900 => vec![Event::PointerMoved(at), button(at, true), button(at, false)],
            900..960 => vec![Event::PointerMoved(at)],
            960..980 => vec![button(at, self.below(2) == 0)],
            980..990 => vec![Event::Zoom(self.pick(&[0.1, 0.9, 1.1, 10.0]))],
            990..993 => vec![Event::Text(self.below(10).to_string())],
            993..995 => vec![Event::Paste(self.pick(&PASTES).into())],
            995..998 => vec![Event::WindowFocused(self.below(2) == 0)],
            _ => {
                let [width, height] = self.pick(&SIZES);
                rig.ui.set_size(vec2(width, height));
                Vec::new()
            }
        }
    }
}

#[test]
fn random_input_breaks_nothing() {
    const PER_WINDOW: usize = 1000;
    let wanted = std::env::var("HEDGEROW_COMMANDS").map_or(3000, |n| n.parse().unwrap());
    let mut walked = false;
    for seed in 0..(wanted / PER_WINDOW) as u64 {
        let mut monkey = Monkey(Xoshiro256PlusPlus::seed_from_u64(seed));
        let machine = Machine { entropy: seed << 32, patience: Some(40), ..Machine::default() };
        let mut rig = Rig::on(machine, None);
        rig.press(&[[Key::Num1, Key::Num2, Key::Num3][seed as usize % 3]]);
        for _ in 0..PER_WINDOW {
            let events = monkey.command(&mut rig);
            rig.ui.input_mut().events.extend(events);
            if monkey.below(8) == 0 {
                rig.frame_after(Duration::from_millis(monkey.pick(&[1, 16, 16, 200, 3000])));
                let game = rig.game();
                assert!(game.maze().contains(game.place()), "seed {seed}");
                assert_eq!(game.outcome().is_some(), game.status() == Status::Won, "seed {seed}");
                walked |= game.moves() > 0;
            }
        }
    }
    assert!(walked);
}
