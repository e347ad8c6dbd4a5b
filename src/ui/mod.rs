//! Everything that knows egui.

mod app;
mod command;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod dialogs;
mod gesture;
mod input;
mod nav;
mod notices;
mod other_boards;
mod pending_files;
mod piles;
mod screens;
mod tabletop;
mod theme;
#[cfg(target_arch = "wasm32")]
mod web;
mod widgets;
mod window;

#[cfg(not(target_arch = "wasm32"))]
use desktop as host;
#[cfg(target_arch = "wasm32")]
use web as host;

pub use app::App;
pub use host::run;
