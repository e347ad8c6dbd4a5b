//! Putting a browser's events into the order that a desktop sends, which `ui::input` reads.

use eframe::egui::{Context, Event, Key, PointerButton};

#[derive(Default)]
pub(super) struct Repairs {
    pressed: bool,
}

impl Repairs {
    pub(super) fn apply(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        // Outside a text field, a key's text comes before the key instead of after it.
        if !ctx.text_edit_focused() {
            let mut at = 0;
            while let Some(pair) = events.get_mut(at..at + 2) {
                let reversed = matches!(pair, [Event::Text(_), Event::Key { pressed: true, .. }]);
                if reversed {
                    pair.reverse();
                }
                at += if reversed { 2 } else { 1 };
            }
        }
        *events = events
            .drain(..)
            .flat_map(|event| match event {
                // The browser pastes by itself, and the command would ask it for the clipboard again.
                Event::Key { key: Key::V, modifiers, .. } if modifiers.command => Vec::new(),
                // A Mac's browser lets no key go while Cmd is held, so the next would be a repeat.
                Event::Key { key, physical_key, pressed: true, modifiers, .. }
                    if modifiers.mac_cmd =>
                {
                    vec![
                        event,
                        Event::Key { key, physical_key, pressed: false, repeat: false, modifiers },
                    ]
                }
                _ => vec![event],
            })
            .collect();
        // A finger is let go twice: once as a pointer, and once as a touch.
        events.retain(|event| match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                std::mem::replace(&mut self.pressed, pressed) || pressed
            }
            _ => true,
        });
    }
}
