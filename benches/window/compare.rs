use std::error::Error;
use std::path::Path;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use eframe::egui;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat};
use x11rb::rust_connection::RustConnection;

type Outcome<T> = Result<T, Box<dyn Error>>;

const STARTS: usize = 31;
/// A window with an empty panel.
const BLANK: &str = "--blank-window";
/// A window that issues no draw call at all, so that the driver never readies a shader.
const UNDRAWN: &str = "--undrawn-window";
const SETTLING: Duration = Duration::from_secs(1);
const IDLE: Duration = Duration::from_secs(5);

pub fn main() -> Outcome<()> {
    match std::env::args().nth(1).as_deref() {
        Some(BLANK) => open_blank(true),
        Some(UNDRAWN) => open_blank(false),
        _ => compare(),
    }
}

fn open_blank(with_panel: bool) -> Outcome<()> {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1040.0, 750.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    Ok(eframe::run_ui_native("Blank", options, move |ui, _| {
        if with_panel {
            egui::CentralPanel::default().show(ui, |_| {});
        }
    })?)
}

fn compare() -> Outcome<()> {
    let screen = Screen::connect()?;
    let config = tempfile::tempdir()?;
    let this = std::env::current_exe()?;
    let [mut blank, mut undrawn] = [Command::new(&this), Command::new(&this)];
    blank.arg(BLANK);
    undrawn.arg(UNDRAWN);
    let mut hoard = Command::new(env!("CARGO_BIN_EXE_hoard"));
    hoard.env("XDG_CONFIG_HOME", config.path());

    // In turn, so that a slow spell on the machine falls on all alike.
    let mut times = [const { Vec::new() }; 4];
    for _ in 0..STARTS {
        times[0].push(screen.start(&mut blank)?.1);
        times[1].push(screen.start(&mut undrawn)?.1);
        std::fs::remove_dir_all(config.path())?;
        times[2].push(screen.start(&mut hoard)?.1);
        seed_with_a_save(config.path())?;
        times[3].push(screen.start(&mut hoard)?.1);
    }
    let medians = times.map(|mut times| {
        times.sort();
        times[STARTS / 2].as_secs_f64() * 1e3
    });
    println!("first frame, median of {STARTS} (target: at most 1.2 times blank)");
    let names = ["blank", "undrawn", "Hoard, first start", "Hoard, with a save"];
    for (name, time) in names.into_iter().zip(medians) {
        let (to_blank, to_undrawn) = (time / medians[0], time / medians[1]);
        println!(
            "  {name:<20}{time:6.1} ms  {to_blank:.2} times blank  {to_undrawn:.2} times undrawn"
        );
    }

    println!("at rest (targets: at most 15 MB above blank, and no frames in {IDLE:?})");
    let rested =
        [screen.rest(&mut blank)?, screen.rest(&mut undrawn)?, screen.rest(hoard.arg("26,26"))?];
    for (name, (memory, frames)) in
        ["blank", "undrawn", "Hoard at 26 and 26"].into_iter().zip(rested)
    {
        println!("  {name:<20}{memory:6.1} MB  {:+5.1} MB  {frames} frames", memory - rested[0].0);
    }
    Ok(())
}

fn seed_with_a_save(config: &Path) -> Outcome<()> {
    std::fs::create_dir_all(config.join("hoard"))?;
    Ok(std::fs::write(config.join("hoard/save.ron"), include_str!("../../tests/saves/v1.ron"))?)
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Screen {
    server: RustConnection,
    root: u32,
}

impl Screen {
    fn connect() -> Outcome<Self> {
        let (server, number) = x11rb::connect(None)?;
        let root = server.setup().roots[number].root;
        server.damage_query_version(1, 1)?.reply()?;
        Ok(Self { server, root })
    }

    /// Waits until a pixel where the windows open is lit, or is black again.
    fn await_pixel(&self, lit: bool) -> Outcome<()> {
        let deadline = Instant::now() + Duration::from_secs(20);
        while Instant::now() < deadline {
            let pixel =
                self.server.get_image(ImageFormat::Z_PIXMAP, self.root, 300, 300, 1, 1, !0)?;
            if pixel.reply()?.data.iter().take(3).any(|&channel| channel > 0) == lit {
                return Ok(());
            }
            sleep(Duration::from_millis(1));
        }
        Err("the screen did not change; this benchmark needs an X server of its own".into())
    }

    /// The time from starting the process to its first pixels on the screen.
    fn start(&self, command: &mut Command) -> Outcome<(Running, Duration)> {
        self.await_pixel(false)?;
        let began = Instant::now();
        let running = Running(command.spawn()?);
        self.await_pixel(true)?;
        Ok((running, began.elapsed()))
    }

    /// The resident megabytes of a window left alone, and how often it draws.
    fn rest(&self, command: &mut Command) -> Outcome<(f64, usize)> {
        let watch = self.server.generate_id()?;
        self.server.damage_create(watch, self.root, ReportLevel::RAW_RECTANGLES)?;
        let (running, _) = self.start(command)?;
        sleep(SETTLING);
        if self.drawings()? == 0 {
            return Err("the server reported no drawing even at the start".into());
        }
        sleep(IDLE);
        let frames = self.drawings()?;
        self.server.damage_destroy(watch)?;

        let status = std::fs::read_to_string(format!("/proc/{}/status", running.0.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("no VmRSS")?;
        let kibibytes: f64 = line.trim_end_matches("kB").trim().parse()?;
        Ok((kibibytes * 1024.0 / 1e6, frames))
    }

    fn drawings(&self) -> Outcome<usize> {
        let mut count = 0;
        while let Some(event) = self.server.poll_for_event()? {
            count += usize::from(matches!(event, Event::DamageNotify(_)));
        }
        Ok(count)
    }
}
