//! The whole app, used as a player would use it, with widgets found by their accessible names.

mod codes;
mod driver;
mod executable;
mod keyboard;
mod layout;
mod mouse;
mod oracle;
mod saving;
mod scoring;
mod screen_reader;
mod settings;
mod sharing;
mod touch;
