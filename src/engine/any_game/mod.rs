//! The closed enums that hold a game, a position or a move of any kind.

mod forwarding;

use std::sync::Arc;

use super::model::{BadCode, Game, GamePosition, Step};

pub(crate) type AnyBadCode = BadCode<AnyPosition, IllegalMove>;

/// Why a move is not legal. It has no reason if it is a move of another kind of game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct IllegalMove(pub(crate) Option<AnyIllegal>);

/// A kind of game that the enums hold: how its things go into them, and come out again.
pub(crate) trait Listed: Game {
    fn any_game(self) -> AnyGame;
    fn any_position(position: GamePosition<Self>) -> AnyPosition;
    fn any_step(step: Step<Self>) -> AnyStep;
    fn any_move(action: Self::Move) -> AnyMove;
    fn any_illegal(why: Self::Illegal) -> IllegalMove;

    /// These give None for a thing of another kind of game.
    fn own_position(position: &AnyPosition) -> Option<&GamePosition<Self>>;
    fn own_step(step: &AnyStep) -> Option<&Step<Self>>;
    fn own_move(action: AnyMove) -> Option<Self::Move>;
}

/// The first token is a dollar sign, which the macro within needs.
macro_rules! kinds_of_game {
    ($d:tt $($kind:ident($game:ty),)+) => {
        #[derive(Clone)]
        pub(crate) enum AnyGame {
            $($kind(Arc<$game>),)+
        }

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyPosition {
            $($kind(GamePosition<$game>),)+
        }

        /// A move that the rules accepted.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyStep {
            $($kind(Step<$game>),)+
        }

        /// What a player means to do. It need not be legal.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum AnyMove {
            $($kind(<$game as Game>::Move),)+
        }

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyIllegal {
            $($kind(<$game as Game>::Illegal),)+
        }

        $(impl Listed for $game {
            fn any_game(self) -> AnyGame {
                AnyGame::$kind(Arc::new(self))
            }

            fn any_position(position: GamePosition<Self>) -> AnyPosition {
                AnyPosition::$kind(position)
            }

            fn any_step(step: Step<Self>) -> AnyStep {
                AnyStep::$kind(step)
            }

            fn any_move(action: Self::Move) -> AnyMove {
                AnyMove::$kind(action)
            }

            fn any_illegal(why: Self::Illegal) -> IllegalMove {
                IllegalMove(Some(AnyIllegal::$kind(why)))
            }

            fn own_position(position: &AnyPosition) -> Option<&GamePosition<Self>> {
                if let AnyPosition::$kind(own) = position { Some(own) } else { None }
            }

            fn own_step(step: &AnyStep) -> Option<&Step<Self>> {
                if let AnyStep::$kind(own) = step { Some(own) } else { None }
            }

            fn own_move(action: AnyMove) -> Option<Self::Move> {
                if let AnyMove::$kind(own) = action { Some(own) } else { None }
            }
        })+

        /// `whichever!(AnyStep, step, |it: G| G::write_move(it.action))` is a match with that arm for
        /// every kind of game. `G` names the kind, and may be left out.
        macro_rules! whichever {
            ($d any:ident, $d value:expr, |$d it:ident $d(: $d name:ident)?| $d arm:expr) => {
                match $d value {
                    $($d any::$kind($d it) => {
                        $d(type $d name = $game;)?
                        $d arm
                    })+
                }
            };
        }
        pub(crate) use whichever;
    };
}

kinds_of_game! { $
    Piles(crate::engine::PileGame),
    Stacks(crate::engine::boards::stacks::StackGame),
    Chips(crate::engine::boards::zeckendorf::ChipGame),
    Tiles(crate::engine::boards::zeckendorf::TileGame),
    Knot(crate::engine::boards::knot::KnotGame),
}
