//! Everything that can be asked of the app besides a move, with its label and keys.

use eframe::egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers, Ui};

use super::input::Press;
use super::widgets::{Button, button_pair};
use crate::coach::Lesson;
use crate::engine::{Piles, Size};
use crate::store::Tab;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    NewGame,
    Undo,
    Redo,
    Hint,
    /// To just after so many moves.
    GoBack(usize),
    Review,
    /// By its place among the recent games.
    ReviewRecent(usize),
    CloseReview,
    TryAgain,
    /// The custom game, from its start.
    Replay,
    /// Under the Map's rules.
    PlayFrom(Piles),
    /// These three are for the variant whose page is open.
    DealVariant {
        two_players: bool,
    },
    ResumeVariant(Option<Size>),
    MapVariant,
    /// Of the variant on the table.
    AboutVariant,
    Gallery,
    Lesson(Lesson),
    Drills,
    /// The plain game, whatever is on the table.
    PlaySmall,
    BoardOptions,
    NextBoard,
    MarkMoves,
    ChooseSize(Size),
    NextSize,
    TwoPlayers,
    CustomGame,
    GameCode,
    CopyCode,
    PasteCode,
    CopyLink,
    ShowQr,
    SetSite,
    More,
    Open(Tab),
    Help,
    Keys,
    LargerText,
    SmallerText,
    FullScreen,
    EraseRecords,
    ExportSave,
    ImportSave,
}

const COMMAND: Modifiers = Modifiers::COMMAND;
const COMMAND_SHIFT: Modifiers = COMMAND.plus(Modifiers::SHIFT);
const COMMAND_CTRL: Modifiers = Modifiers::MAC_CMD.plus(Modifiers::CTRL);

impl Command {
    /// Whether a double click on its button asks for it twice.
    pub(super) fn is_repeatable(self) -> bool {
        !matches!(self, Self::NewGame | Self::GoBack(_) | Self::ExportSave | Self::ImportSave)
    }

    /// Those with a key, in the order that help lists them.
    pub(super) const WITH_KEYS: [Self; 29] = [
        Self::NewGame,
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Review,
        Self::NextBoard,
        Self::MarkMoves,
        Self::NextSize,
        Self::TwoPlayers,
        Self::CustomGame,
        Self::GameCode,
        Self::CopyCode,
        Self::PasteCode,
        Self::CopyLink,
        Self::ShowQr,
        Self::Open(Tab::Play),
        Self::Open(Tab::Learn),
        Self::Drills,
        Self::Open(Tab::Variants),
        Self::Open(Tab::Map),
        Self::Open(Tab::Records),
        Self::Open(Tab::Settings),
        Self::ExportSave,
        Self::ImportSave,
        Self::LargerText,
        Self::SmallerText,
        Self::FullScreen,
        Self::Help,
        Self::Keys,
    ];

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::NewGame => "New game",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Hint => "Hint",
            Self::GoBack(_) => "Go back",
            Self::Review | Self::ReviewRecent(_) => "Review the game",
            Self::CloseReview => "Close the review",
            Self::TryAgain => "Try again from here",
            Self::PlayFrom(_) => "Play from here",
            Self::DealVariant { two_players: false } => "Play the machine",
            Self::DealVariant { two_players: true } => "Two players",
            Self::ResumeVariant(_) => "Resume",
            Self::MapVariant => "Open on the Map",
            Self::AboutVariant => "About this variant",
            Self::Gallery => "All variants",
            Self::Lesson(lesson) => lesson.heading().0,
            Self::Drills => "Start the drills",
            Self::PlaySmall => "Play a Small game",
            Self::Replay => "Play it again",
            Self::BoardOptions => "Board",
            Self::NextBoard => "Coins, queen or both",
            Self::MarkMoves => "Mark every move",
            Self::ChooseSize(size) => size.name(),
            Self::NextSize => "Next size of piles",
            Self::TwoPlayers => "Two players",
            Self::CustomGame => "Custom game",
            Self::GameCode => "Game code",
            Self::CopyCode => "Copy the game code",
            Self::PasteCode => "Paste a game code",
            Self::CopyLink => "Copy link",
            Self::ShowQr => "QR code",
            Self::SetSite => "Where links lead",
            Self::More => "More ways to play",
            Self::Open(Tab::Play) => "Play",
            Self::Open(Tab::Learn) => "Learn",
            Self::Open(Tab::Variants) => "Variants",
            Self::Open(Tab::Map) => "Map",
            Self::Open(Tab::Records) => "Records",
            Self::Open(Tab::Settings) => "Settings",
            Self::Help => "Help",
            Self::Keys => "List the keys",
            Self::LargerText => "Larger text",
            Self::SmallerText => "Smaller text",
            Self::FullScreen => "Full screen",
            Self::EraseRecords => "Erase records",
            Self::ExportSave => "Export the save",
            Self::ImportSave => "Import a save",
        }
    }

    /// The first is the one that help shows.
    fn keys(self, mac: bool) -> &'static [Press] {
        match self {
            Self::NewGame => &[Press::Typed('n')],
            Self::Undo => &[Press::Key(COMMAND, Key::Z)],
            Self::Redo => &[Press::Key(COMMAND_SHIFT, Key::Z), Press::Key(COMMAND, Key::Y)],
            Self::Hint => &[Press::Typed('i')],
            Self::Review => &[Press::Typed('v')],
            Self::NextBoard => &[Press::Typed('w')],
            Self::MarkMoves => &[Press::Typed('o')],
            Self::Open(Tab::Learn) => &[Press::Typed('e')],
            Self::Drills => &[Press::Typed('d')],
            Self::Open(Tab::Variants) => &[Press::Typed('a')],
            Self::Open(Tab::Map) => &[Press::Typed('m')],
            Self::NextSize => &[Press::Typed('s')],
            Self::TwoPlayers => &[Press::Typed('t')],
            Self::CustomGame => &[Press::Typed('c')],
            Self::GameCode => &[Press::Typed('g')],
            Self::CopyCode => &[Press::Key(COMMAND, Key::C)],
            Self::PasteCode => &[Press::Key(COMMAND, Key::V)],
            Self::CopyLink => &[Press::Typed('k')],
            Self::ShowQr => &[Press::Typed('q')],
            Self::Open(Tab::Play) => &[Press::Typed('p')],
            Self::Open(Tab::Records) => &[Press::Typed('h')],
            Self::Open(Tab::Settings) => &[Press::Key(COMMAND, Key::Comma)],
            Self::ExportSave => &[Press::Key(COMMAND, Key::S)],
            Self::ImportSave => &[Press::Key(COMMAND, Key::O)],
            Self::Help => &[Press::Key(Modifiers::NONE, Key::F1)],
            Self::Keys => &[Press::Typed('?')],
            Self::LargerText => &[
                Press::Key(COMMAND, Key::Plus),
                Press::Key(COMMAND, Key::Equals),
                Press::Key(COMMAND_SHIFT, Key::Plus),
            ],
            Self::SmallerText => &[Press::Key(COMMAND, Key::Minus)],
            Self::FullScreen if mac => &[Press::Key(COMMAND_CTRL, Key::F)],
            Self::FullScreen => &[Press::Key(Modifiers::NONE, Key::F11)],
            Self::GoBack(_)
            | Self::ReviewRecent(_)
            | Self::CloseReview
            | Self::TryAgain
            | Self::PlayFrom(_)
            | Self::DealVariant { .. }
            | Self::ResumeVariant(_)
            | Self::MapVariant
            | Self::AboutVariant
            | Self::Gallery
            | Self::PlaySmall
            | Self::Replay
            | Self::Lesson(_)
            | Self::BoardOptions
            | Self::ChooseSize(_)
            | Self::SetSite
            | Self::More
            | Self::EraseRecords => &[],
        }
    }

    pub(super) fn for_press(press: Press, mac: bool) -> Option<Self> {
        let matches = |bound: &Press| match (press, *bound) {
            (Press::Key(held, key), Press::Key(wanted, bound)) => {
                key == bound && held.matches_exact(wanted)
            }
            (press, bound) => press == bound,
        };
        Self::WITH_KEYS.into_iter().find(|command| command.keys(mac).iter().any(matches))
    }

    /// The key, as this platform writes it.
    pub(super) fn key_text(self, ctx: &Context) -> String {
        let mac = ctx.os().is_mac();
        match self.keys(mac).first() {
            Some(&Press::Typed(character)) => character.to_ascii_uppercase().to_string(),
            Some(&Press::Key(held, key)) => {
                KeyboardShortcut::new(held, key).format(&ModifierNames::NAMES, mac)
            }
            None => String::new(),
        }
    }

    /// Adds a button for each to a page, and returns the one that was clicked.
    pub(super) fn pair(ui: &mut Ui, commands: [Self; 2]) -> Option<Self> {
        let clicked = button_pair(ui, commands.map(|command| Button::new(command.label())));
        commands.into_iter().zip(clicked).find_map(|(command, clicked)| clicked.then_some(command))
    }

    /// These change the game on the table, so their keys work only while it is in view.
    pub(super) fn needs_board(self) -> bool {
        matches!(
            self,
            Self::NewGame
                | Self::Undo
                | Self::Redo
                | Self::NextSize
                | Self::Hint
                | Self::Review
                | Self::NextBoard
                | Self::MarkMoves
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::board::is_move_key;

    #[test]
    fn no_key_has_two_meanings() {
        for mac in [false, true] {
            for command in Command::WITH_KEYS {
                assert!(!command.keys(mac).is_empty(), "{command:?}");
                for &press in command.keys(mac) {
                    assert_eq!(Command::for_press(press, mac), Some(command));
                    assert!(!is_move_key(press), "{press:?}");
                }
            }
        }
    }
}
