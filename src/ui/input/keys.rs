//! One press of a key is one [`Press`], on any keyboard layout.

use eframe::egui::{Context, Event, Key, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Press {
    /// In lower case.
    Typed(char),
    Key(Modifiers, Key),
}

#[derive(Default)]
pub(crate) struct Keyboard {
    /// By its place on the keyboard. egui goes by what a key types, so if Shift is let go before
    /// the "?" key, it takes every later "?" for a repeat.
    held: Option<Key>,
}

impl Keyboard {
    /// This frame's presses. A held key repeats only if it is an arrow or Backspace.
    pub(crate) fn presses(&mut self, ctx: &Context) -> Vec<Press> {
        ctx.input_mut(|input| {
            let presses = self.read(&input.events);
            // Or else a held key would click the focused button again and again.
            input.events.retain(|event| {
                !matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. })
            });
            presses
        })
    }

    fn read(&mut self, events: &[Event]) -> Vec<Press> {
        let mut presses = Vec::new();
        let mut events = events.iter().peekable();
        while let Some(event) = events.next() {
            match *event {
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    // A key that types something is followed by its text.
                    let text = match events.next_if(|next| matches!(next, Event::Text(_))) {
                        Some(Event::Text(text)) => text.chars().next(),
                        _ => None,
                    };
                    let place = physical_key.unwrap_or(key);
                    if self.held.replace(place) != Some(place) || is_editing_key(key) {
                        let typed = typed(key, physical_key, text, modifiers);
                        presses.push(typed.map_or(Press::Key(modifiers, key), Press::Typed));
                    }
                }
                Event::Key { key, physical_key, .. } => {
                    self.held.take_if(|held| *held == physical_key.unwrap_or(key));
                }
                Event::WindowFocused(false) => self.held = None,
                Event::Text(ref text) => {
                    let characters = text.chars().filter(char::is_ascii_graphic);
                    presses.extend(characters.map(|c| Press::Typed(c.to_ascii_lowercase())));
                }
                _ => {}
            }
        }
        presses
    }
}

fn is_editing_key(key: Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight | Key::Backspace)
}

fn typed(key: Key, physical: Option<Key>, text: Option<char>, held: Modifiers) -> Option<char> {
    // With Num Lock off, the whole number pad is for moving about.
    let moves_about = is_editing_key(key)
        || matches!(key, Key::Home | Key::End | Key::PageUp | Key::PageDown | Key::Insert);
    if held.command || held.ctrl || held.alt || moves_about {
        return None;
    }
    let character = text
        .filter(|&c| c.is_ascii_alphanumeric() || c == '?')
        // AZERTY types & é " ' on the digit keys.
        .or(physical.and_then(alphanumeric).filter(char::is_ascii_digit))
        .or(text.filter(char::is_ascii_graphic))
        .or((key == Key::Questionmark).then_some('?'))
        // For a layout without Latin letters, egui names the key by its place.
        .or(alphanumeric(key))?;
    Some(character.to_ascii_lowercase())
}

fn alphanumeric(key: Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_alphanumeric)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: Key, physical: Key, text: &str) -> Vec<Press> {
        let (modifiers, physical_key) = (Modifiers::NONE, Some(physical));
        let mut events =
            vec![Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }];
        events.extend((!text.is_empty()).then(|| Event::Text(text.to_owned())));
        Keyboard::default().read(&events)
    }

    #[test]
    fn each_way_of_typing_four_gives_one_four() {
        for (way, presses) in [
            ("QWERTY or the number pad", press(Key::Num4, Key::Num4, "4")),
            ("AZERTY without Shift", press(Key::Quote, Key::Num4, "'")),
            ("Czech", press(Key::Num4, Key::Num4, "č")),
            ("digits in another order", press(Key::Num4, Key::Num9, "4")),
            ("a key without text", press(Key::Num4, Key::Num4, "")),
            ("text without a key", Keyboard::default().read(&[Event::Text("4".to_owned())])),
        ] {
            assert_eq!(presses, [Press::Typed('4')], "{way}");
        }
    }

    #[test]
    fn other_keys_keep_their_meaning_across_layouts() {
        assert_eq!(press(Key::End, Key::Num1, ""), [Press::Key(Modifiers::NONE, Key::End)]);
        assert_eq!(press(Key::L, Key::P, "L"), [Press::Typed('l')]);
        assert_eq!(press(Key::B, Key::B, "и"), [Press::Typed('b')]);
        assert_eq!(press(Key::Questionmark, Key::Num7, "?"), [Press::Typed('?')]);
        assert_eq!(press(Key::Space, Key::Space, " "), [Press::Key(Modifiers::NONE, Key::Space)]);
        assert_eq!(
            press(Key::ArrowLeft, Key::Num4, ""),
            [Press::Key(Modifiers::NONE, Key::ArrowLeft)]
        );
    }
}
