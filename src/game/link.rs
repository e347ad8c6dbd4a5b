//! Links: the address of a Hoard site, then `#`, a game code, and who moved first.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::code::{CodeError, LONGEST_VARIANT_CODE, split_rules};
use super::{Game, Seats, Sitting};
use crate::engine::{Blocks, Position, RuleSet, Situation};

/// In characters. With the longest plain game it still makes a code that can be pasted, and a QR code.
const LONGEST_SITE: usize = 200;
const FIRST: &str = "&first=";
const SEATINGS: [(&str, Seats); 4] = [
    ("you", Seats::YOU_FIRST),
    ("machine", Seats::MACHINE_FIRST),
    ("player1", Seats::PLAYER_ONE_FIRST),
    ("player2", Seats::PLAYER_TWO_FIRST),
];

/// A game that someone has handed over.
#[derive(Debug, PartialEq)]
pub(crate) struct Invitation {
    pub(crate) game: Game,
    /// None where the text does not say.
    pub(crate) seats: Option<Seats>,
}

impl Invitation {
    /// Reads a code, a link's fragment or a whole link.
    pub(crate) fn read(text: &str) -> Result<Self, CodeError> {
        Self::read_under(text, RuleSet::plain())
    }

    /// `usual` are the rules if the code names none.
    pub(crate) fn read_under(text: &str, usual: &RuleSet) -> Result<Self, CodeError> {
        if text.chars().nth(LONGEST_VARIANT_CODE).is_some() {
            return Err(CodeError::TooLong(LONGEST_VARIANT_CODE));
        }
        let text = percent_decode_str(fragment_of(text)?).decode_utf8_lossy();
        let (code, seats) = match text.to_ascii_lowercase().find(FIRST) {
            Some(at) => (&text[..at], Some(seats_named(&text[at + FIRST.len()..])?)),
            None => (&*text, None),
        };
        Ok(Self { game: Game::from_code_under(code, usual)?, seats })
    }
}

/// A position that someone has asked about.
pub(crate) struct Query {
    pub(crate) rules: RuleSet,
    pub(crate) position: Position,
    /// Where a code stops between the forbidding and the move.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "for the command line"))]
    pub(crate) forbidden: Option<Blocks>,
}

impl Query {
    /// Bare piles may be of any size. A link, or a code with moves, stands for where its game is.
    /// `usual` are the rules if the text names none.
    pub(crate) fn read(text: &str, usual: &RuleSet) -> Result<Self, CodeError> {
        let fragment = percent_decode_str(fragment_of(text)?).decode_utf8_lossy();
        let (named, code) = split_rules(&fragment)?;
        let (rules, code) =
            (named.unwrap_or_else(|| usual.clone()), code.trim_end().trim_end_matches('/'));
        rules.check_two_piles().map_err(CodeError::Engine)?;
        match code.parse() {
            Err(_) if code.contains(['/', '&', '#']) => {
                let game = Invitation::read_under(text, usual)?.game;
                let Situation { rules: now, piles, forbidden } = game.situation();
                let position = Position { passed: *now != rules, ..piles.into() };
                Ok(Self { rules, position, forbidden })
            }
            bare => Ok(Self { rules, position: bare.map_err(CodeError::Engine)?, forbidden: None }),
        }
    }
}

/// The rules that a code or link names, if it does, and the rest of its code.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn named_rules(text: &str) -> Result<(Option<RuleSet>, String), CodeError> {
    let fragment = percent_decode_str(fragment_of(text)?).decode_utf8_lossy();
    split_rules(&fragment).map(|(rules, code)| (rules, code.to_owned()))
}

/// Text that is no link is left whole, since `#` may also part the numbers of a code.
fn fragment_of(text: &str) -> Result<&str, CodeError> {
    let is_link = text.split_once("://").is_some_and(|(before, _)| {
        ["http", "https", "file"].iter().any(|scheme| before.to_ascii_lowercase().ends_with(scheme))
    });
    if !is_link {
        return Ok(text);
    }
    let fragment = text.split_once('#').map(|(_, fragment)| fragment);
    fragment.filter(|fragment| !fragment.trim().is_empty()).ok_or(CodeError::BareLink)
}

/// A link at the end of a sentence often takes the full stop or the bracket with it.
fn seats_named(word: &str) -> Result<Seats, CodeError> {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    let named = SEATINGS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    named.map(|&(_, seats)| seats).ok_or(CodeError::Seats)
}

impl Sitting {
    /// What follows the `#` in a link to this game.
    pub(crate) fn fragment(&self) -> String {
        let mut fragment = self.game().code();
        let seating = SEATINGS.iter().find(|&&(_, seats)| seats == self.seats());
        if let Some((name, _)) = seating.filter(|_| self.seats() != Seats::YOU_FIRST) {
            fragment.extend([FIRST, name]);
        }
        fragment
    }

    /// On another board the machine often opens a deal, so there the code says when it did.
    pub(crate) fn code(&self) -> String {
        match self.game().rules().board() {
            Some(_) if self.seats() == Seats::MACHINE_FIRST => self.fragment(),
            _ => self.game().code(),
        }
    }
}

/// The address at which Hoard's web version is hosted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Site(String);

impl Site {
    pub(crate) fn link(&self, sitting: &Sitting) -> String {
        format!("{self}#{}", sitting.fragment())
    }
}

impl FromStr for Site {
    type Err = BadSite;

    /// Takes any link to the site, with or without its `https://`.
    fn from_str(text: &str) -> Result<Self, BadSite> {
        let address = text.split('#').next().unwrap_or_default().trim();
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
        let scheme = scheme.to_ascii_lowercase();
        let host = rest.split(['/', '?']).next().unwrap_or_default();
        let port = host.rsplit(']').next().and_then(|name| name.split_once(':'));
        let address = format!("{scheme}://{rest}");
        if !address.chars().all(|c| c.is_ascii_graphic() && !"\"<>\\".contains(c)) {
            Err(BadSite::Character)
        } else if address.len() > LONGEST_SITE {
            Err(BadSite::TooLong)
        } else if !["http", "https"].contains(&scheme.as_str())
            || !host.contains(char::is_alphanumeric)
            || port.is_some_and(|(_, port)| port.parse::<u16>().is_err())
        {
            Err(BadSite::NotOnTheWeb)
        } else {
            Ok(Self(address))
        }
    }
}

impl TryFrom<String> for Site {
    type Error = BadSite;

    fn try_from(text: String) -> Result<Self, BadSite> {
        text.parse()
    }
}

impl From<Site> for String {
    fn from(site: Site) -> Self {
        site.0
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadSite {
    Character,
    TooLong,
    NotOnTheWeb,
}

impl fmt::Display for BadSite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character => f.write_str(
                "An address has no spaces, quotes or accents. Copy it from the browser’s address bar.",
            ),
            Self::TooLong => write!(f, "The address is longer than {LONGEST_SITE} characters."),
            Self::NotOnTheWeb => f.write_str("An address looks like https://example.org/hoard/."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn read(text: &str) -> (String, Option<Seats>) {
        let Invitation { game, seats } = Invitation::read(text).unwrap();
        (game.code(), seats)
    }

    #[test]
    fn reads_links_as_browsers_and_chats_pass_them_on() {
        for text in [
            "11,15/L2",
            "#11,15/L2",
            "11#15://L2",
            "https://example.org/year-7/hoard/#11,15/L2",
            "<HTTP://localhost:8000/?from=chat#11%2C15%2FL2>.",
            "Try this: https://example.org/#11%2015%20l2\n",
        ] {
            assert_eq!(read(text), ("11,15/L2".to_owned(), None), "{text}");
        }
        for text in ["9,14&first=machine", "(https://example.org/#9,14%26First%3DMachine)."] {
            assert_eq!(read(text), ("9,14".to_owned(), Some(Seats::MACHINE_FIRST)), "{text}");
        }
    }

    #[test]
    fn a_bad_link_is_told_its_fault() {
        for (text, fault) in [
            ("https://example.org/hoard/", "has no game in it"),
            ("https://example.org/hoard/#", "has no game in it"),
            ("https://example.org/#9,100", "too tall"),
            ("9,14&first=me", "you, machine, player1 or player2"),
            ("9,14%ff", "U+FFFD"),
            (&format!("https://{}/#9,14", "a".repeat(200_000)), "longer than 200000"),
        ] {
            let message = Invitation::read(text).unwrap_err().to_string();
            assert!(message.contains(fault), "{text}: {message}");
        }
    }

    #[test]
    fn the_longest_link_keeps_its_game_and_its_seats() {
        let site: Site = "a".repeat(LONGEST_SITE - "https://".len()).parse().unwrap();
        let game = Game::from_code(&format!("99,99/{}", "L1,R1,".repeat(99))).unwrap();
        for (_, seats) in SEATINGS {
            let read = Invitation::read(&site.link(&Sitting::new(game.clone(), seats, false)));
            let read = read.unwrap();
            assert_eq!((&read.game, read.seats.unwrap_or(Seats::YOU_FIRST)), (&game, seats));
        }
    }

    #[test]
    fn a_site_is_a_web_address_and_nothing_else() {
        let site = |text: &str| text.parse().map(|site: Site| site.to_string());
        assert_eq!(site(" example.org/hoard/#9,14\n").unwrap(), "https://example.org/hoard/");
        assert_eq!(site("HTTP://[::1]:8000/A").unwrap(), "http://[::1]:8000/A");
        for (text, fault) in [
            ("", BadSite::NotOnTheWeb),
            ("javascript:alert(1)", BadSite::NotOnTheWeb),
            ("file:///hoard/index.html", BadSite::NotOnTheWeb),
            ("example.org/year 7", BadSite::Character),
            ("example.org/\"><b>", BadSite::Character),
            (&"a".repeat(LONGEST_SITE), BadSite::TooLong),
        ] {
            assert_eq!(site(text), Err(fault), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn whatever_is_a_code_is_the_same_game_as_a_link(
            text in "[0-9]{1,2}[,#:/&]{1,3}[0-9]([,#:/&]{0,3}[LRB][12]){0,2}|(http://)?(%|&first=|#|İ|\\PC){0,12}",
        ) {
            match (Game::from_code(&text), Invitation::read(&text)) {
                (Ok(game), read) => prop_assert_eq!(read, Ok(Invitation { game, seats: None })),
                (Err(_), Err(fault)) => prop_assert!(fault.to_string().ends_with('.')),
                (Err(_), Ok(_)) => prop_assert!(text.contains(['%', '#', '&'])),
            }
        }
    }
}
