//! Everything that knows egui.

mod app;
mod board;
mod command;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod dialogs;
mod input;
mod nav;
mod notices;
mod pending_files;
mod screens;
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
