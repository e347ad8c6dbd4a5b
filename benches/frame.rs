//! The cost of building and tessellating a busy frame: while coins fly, and while the Map is panned.

use std::hint::black_box;
use std::time::{Duration, Instant};

use eframe::egui::{
    Context, Event, Id, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, vec2,
};
use hoard::App;

const SIXTY_HERTZ: f64 = 1.0 / 60.0;
const ROUNDS: usize = 60;

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

struct Rig {
    ctx: Context,
    app: App,
    size: Vec2,
    time: f64,
    /// In the last frame.
    shapes: usize,
}

impl Rig {
    fn new(size: Vec2) -> Self {
        let ctx = Context::default();
        Self { app: App::new(None, 0).attach(&ctx), ctx, size, time: 0.0, shapes: 0 }
    }

    /// Returns the time taken, and whether the app is still animating.
    fn frame(&mut self, events: Vec<Event>) -> (Duration, bool) {
        self.time += SIXTY_HERTZ;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size / self.ctx.zoom_factor()));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..Default::default() };
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        self.shapes = output.shapes.len();
        black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        let taken = began.elapsed();
        output.textures_delta.clear();
        (taken, self.ctx.has_requested_repaint())
    }

    fn press(&mut self, key: Key) {
        let modifiers = Modifiers::NONE;
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(vec![event(true), event(false)]);
    }

    fn come_to_rest(&mut self) {
        while self.frame(Vec::new()).1 {}
    }

    /// The frames of a drag in circles over a Map of this side, after so many steps of zoom.
    fn pan(&mut self, side: u32, zooms: usize) -> Vec<Duration> {
        self.frame(vec![Event::Text("m".to_owned())]);
        self.come_to_rest();
        // Remoteness, the middle colouring above the board, has a number in each cell.
        let board = self.ctx.read_response(Id::unique("map")).unwrap().rect;
        let remoteness = board.center_top() - vec2(0.0, 50.0);
        self.frame(vec![Event::PointerMoved(remoteness)]);
        for pressed in [true, false] {
            self.frame(vec![button(remoteness, pressed)]);
        }
        // Looking a cell up makes the board large enough to hold it.
        self.frame(vec![Event::Paste(format!("{0} {0}", side * 5 / 8))]);
        self.come_to_rest();
        self.press(Key::Home);
        for _ in 0..zooms {
            self.come_to_rest();
            self.frame(vec![Event::Text("+".to_owned())]);
        }
        self.come_to_rest();
        let place = |step| Pos2::new(320.0, 380.0) + 200.0 * Vec2::angled(step as f32 / 10.0);
        self.frame(vec![Event::PointerMoved(place(0))]);
        self.frame(vec![button(place(0), true)]);
        let frames = (1..=1000).map(|step| self.frame(vec![Event::PointerMoved(place(step))]).0);
        let frames = frames.collect();
        assert_eq!(self.ctx.dragged_id(), Some(Id::unique("map")));
        frames
    }

    /// The frames in which a take from two equal piles flies off.
    /// Taking everything also starts the win's flourish.
    fn flight(&mut self, pile: u32, taken: u32) -> Vec<Duration> {
        self.frame(vec![Event::Paste(format!("{pile},{pile}"))]);
        self.frame(vec![Event::Text(format!("b{taken}"))]);
        self.press(Key::Enter);
        let frames: Vec<_> = (0..14).map(|_| self.frame(Vec::new())).collect();
        assert!(frames.iter().all(|&(_, animating)| animating), "the coins should be in flight");
        frames.into_iter().map(|(taken, _)| taken).collect()
    }
}

fn main() {
    flights();
    pans();
    reviews();
}

fn reviews() {
    println!("a review at the largest piles, median frame");
    let [plain, crowded] = ["99,99/B99", "blocking:1000/99,99/B99"].map(|code| {
        let mut rig = Rig::new(vec2(1040.0, 750.0));
        rig.frame(vec![Event::Paste(code.to_owned())]);
        rig.frame(vec![Event::Text("v".to_owned())]);
        let mut times: Vec<_> = (0..ROUNDS).map(|_| rig.frame(Vec::new()).0).collect();
        assert!(rig.ctx.read_response(Id::unique("path")).is_some(), "the review should be open");
        times.sort();
        times[ROUNDS / 2].as_secs_f64() * 1e3
    });
    println!(
        "  blocking:1000: {crowded:.3} ms  plain: {plain:.3} ms  {:.2} times",
        crowded / plain
    );
}

fn pans() {
    println!("panning the Map, mean frame; target: at most 2 times");
    let mean = |view, side, zooms| {
        let mut rig = Rig::new(vec2(1040.0, 750.0));
        let frames = rig.pan(side, zooms);
        assert!(view != "numbered cells" || rig.shapes > 250, "only {} shapes", rig.shapes);
        frames.iter().sum::<Duration>().as_secs_f64() * 1e3 / frames.len() as f64
    };
    for (view, small, large) in
        [("the whole board", 0, 0), ("half of it", 1, 1), ("numbered cells", 2, 8)]
    {
        let (small, large) = (mean(view, 64, small), mean(view, 4096, large));
        println!("  {view:<16} 4096: {large:.3} ms  64: {small:.3} ms  {:.2} times", large / small);
    }
}

fn flights() {
    println!("coins in flight; target at 26 and 26: under 0.125 of a 60 Hz frame");
    let (usual, largest) = (vec2(1040.0, 750.0), vec2(3840.0, 2160.0));
    for (pile, taken, size) in [(26, 1, usual), (26, 26, usual), (26, 1, largest), (99, 1, usual)] {
        let mut rig = Rig::new(size);
        // The first round draws the glyphs.
        rig.flight(pile, taken);
        let mut times: Vec<_> = (0..ROUNDS).flat_map(|_| rig.flight(pile, taken)).collect();
        times.sort();
        let [median, slow] =
            [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() / SIXTY_HERTZ);
        let code = format!("{pile},{pile}/B{taken}");
        println!(
            "  {code:<10} {:>4} x {:<4}  median {median:.3}  99th percentile {slow:.3}",
            size.x, size.y
        );
    }
}
