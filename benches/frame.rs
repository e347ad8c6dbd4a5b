//! The cost of building and tessellating a busy frame, as a share of a 60 Hz frame.

use std::hint::black_box;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Vec2, vec2};
use hoard::App;

const SIXTY_HERTZ: f64 = 1.0 / 60.0;
const ROUNDS: usize = 60;

struct Rig {
    ctx: Context,
    app: App,
    size: Vec2,
    time: f64,
}

impl Rig {
    fn new(size: Vec2) -> Self {
        let ctx = Context::default();
        Self { app: App::new(None, 0).attach(&ctx), ctx, size, time: 0.0 }
    }

    /// Returns the time taken, and whether the app is still animating.
    fn frame(&mut self, events: Vec<Event>) -> (Duration, bool) {
        self.time += SIXTY_HERTZ;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size / self.ctx.zoom_factor()));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..Default::default() };
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        let taken = began.elapsed();
        output.textures_delta.clear();
        (taken, self.ctx.has_requested_repaint())
    }

    /// The frames in which every coin of equal piles flies off and the win's flourish begins.
    fn take_everything(&mut self, coins: u32) -> Vec<Duration> {
        self.frame(vec![Event::Paste(format!("{coins},{coins}"))]);
        self.frame(vec![Event::Text(format!("b{coins}"))]);
        let (key, modifiers) = (Key::Enter, Modifiers::NONE);
        let enter =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(vec![enter(true), enter(false)]);
        let frames: Vec<_> = (0..14).map(|_| self.frame(Vec::new())).collect();
        assert!(frames.iter().all(|&(_, animating)| animating), "the coins should be in flight");
        frames.into_iter().map(|(taken, _)| taken).collect()
    }
}

fn main() {
    println!("piles   window     median    99th pct  share of 60 Hz (target for 26: under 0.125)");
    for (coins, size) in
        [(26, vec2(1040.0, 750.0)), (26, vec2(3840.0, 2160.0)), (99, vec2(1040.0, 750.0))]
    {
        let mut rig = Rig::new(size);
        // The first round draws the glyphs.
        rig.take_everything(coins);
        let mut times: Vec<_> = (0..ROUNDS).flat_map(|_| rig.take_everything(coins)).collect();
        times.sort();
        let [median, worst] =
            [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64());
        println!(
            "{coins},{coins}   {:>4}x{:<4}  {:.3} ms  {:.3} ms  {:.3}",
            size.x,
            size.y,
            median * 1e3,
            worst * 1e3,
            worst / SIXTY_HERTZ
        );
    }
}
