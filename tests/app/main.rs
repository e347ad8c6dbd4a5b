//! The whole app, used as a player would use it, with widgets found by their accessible names.

mod boards;
mod codes;
mod daily;
mod drills;
mod driver;
mod executable;
mod far_map;
mod gallery;
mod hand;
mod hints;
mod keeping;
mod keyboard;
mod layout;
mod lessons;
mod made_up_language;
mod map;
mod mouse;
mod oracle;
#[path = "../pinned/mod.rs"]
mod pinned;
mod presses;
mod queen;
mod random_input;
mod review;
mod rivals;
mod saving;
mod scoring;
mod screen_reader;
mod settings;
mod sharing;
mod sound;
mod touch;
mod transcripts;
mod unknot;
mod variant_map;
mod variants;
