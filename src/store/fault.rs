//! What can go wrong with a save, and what was done about it.

use std::io;

use crate::coach::BadDrills;
use crate::engine::{AnyPosition, RuleSet, Size};
use crate::game::CodeError;

/// Why a file cannot be read as a save.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    Newer,
    Damaged(Damage),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Damage {
    TooLarge,
    Empty,
    CutShort,
    Unreadable {
        line: usize,
    },
    Unknown {
        line: usize,
        name: String,
    },
    /// The parser passes on a refused value only as its sentence.
    Refused {
        line: usize,
        why: String,
    },
    NoSuchVersion(u64),
    NotADeal(AnyPosition, Size),
    OutOfPlace(RuleSet),
    Drills(BadDrills),
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

/// Why a game in progress cannot be read.
pub(crate) enum BadGame {
    Code(CodeError),
    TooManyUndone,
}

pub(crate) struct Damaged {
    pub(crate) why: Damage,
    /// The name that the file has been given.
    pub(crate) kept_as: String,
}

pub(crate) enum Repair {
    /// Without any damage, the save was missing.
    FromBackup(Option<Damaged>),
    Afresh(Damaged),
    /// While Hoard was running, so nothing was lost.
    SetAside(Damaged),
}

/// Why nothing is being saved.
pub(crate) enum Blocked {
    NoFolder,
    Newer,
    NotText,
    Storage(StorageFault),
    Immovable(Damage, StorageFault),
}

#[derive(Debug)]
pub(crate) enum StorageFault {
    System(io::Error),
    #[cfg(not(target_arch = "wasm32"))]
    Held,
    #[cfg(target_arch = "wasm32")]
    BrowserFull,
    #[cfg(target_arch = "wasm32")]
    BrowserBlocks,
}

impl From<io::Error> for StorageFault {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl From<StorageFault> for Blocked {
    fn from(fault: StorageFault) -> Self {
        Self::Storage(fault)
    }
}
