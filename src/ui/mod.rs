//! Everything that knows egui.

mod app;
mod board;
mod command;
mod desktop;
mod dialogs;
mod input;
mod nav;
mod notices;
mod screens;
mod theme;
mod widgets;
mod window;

pub use app::App;
pub use desktop::run;
