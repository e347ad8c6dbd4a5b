use proptest::prelude::*;
use rand::SeedableRng;

use super::*;
use crate::engine::{Move, Outcome, Piles, Source};
use crate::game::{Deal, Mark, machine};

const AT_ONCE: Pause = Pause::Millis(0);

fn at(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn dealt(size: Size, start: Piles) -> Parlour {
    let mut parlour = Parlour::new(SmallRng::seed_from_u64(4));
    redeal(&mut parlour, size, start);
    parlour
}

fn redeal(parlour: &mut Parlour, size: Size, start: Piles) {
    parlour.put_by(Some(size), Sitting::dealt(start));
    parlour.choose_size(size);
}

fn custom(code: &str, seats: Seats) -> Parlour {
    let mut parlour = dealt(Size::Small, Piles::new(5, 9));
    parlour.start_custom(Game::from_code(code).unwrap(), seats);
    parlour
}

fn play_perfectly(parlour: &mut Parlour) {
    let mut rng = SmallRng::seed_from_u64(5);
    parlour.tick(at(0), AT_ONCE);
    while let Some(take) = machine::choose(parlour.sitting().game().moment(), &mut rng) {
        parlour.play(take).unwrap();
        parlour.tick(at(0), AT_ONCE);
    }
}

/// A Medium run of 46, and a ranked game of 11 and 15 in which the player has just moved.
fn with_a_run() -> Parlour {
    let mut parlour = dealt(Size::Medium, Piles::new(9, 14));
    play_perfectly(&mut parlour);
    redeal(&mut parlour, Size::Medium, Piles::new(11, 15));
    assert_eq!(parlour.score_at_stake(), None);
    parlour.play(Take::From(Source::LEFT, 2)).unwrap();
    assert_eq!(parlour.score_at_stake(), Some(46));
    parlour
}

fn every_start() -> impl Iterator<Item = (Size, Piles)> {
    Size::ALL.into_iter().flat_map(|size| {
        Deal::all(size).iter().flat_map(move |deal| {
            let Piles { left, right } = deal.piles();
            [(size, Piles::new(left, right)), (size, Piles::new(right, left))]
        })
    })
}

#[test]
fn from_every_deal_perfect_play_wins_in_exactly_par() {
    for (size, start) in every_start() {
        let mut parlour = dealt(size, start);
        play_perfectly(&mut parlour);
        assert_eq!(parlour.sitting().winner(), Some(Side::You), "{start}");
        assert_eq!(Some(parlour.sitting().human_moves()), parlour.sitting().par(), "{start}");
        assert_eq!(parlour.records().tally(size).score, 2 * start.total());
        assert_eq!(parlour.records().mark(Deal::of(start)), Some(Mark::WonAtPar));
    }
}

#[test]
fn from_every_deal_any_first_mistake_loses() {
    let mut parlour = dealt(Size::Small, Piles::new(5, 9));
    for (size, start) in every_start() {
        for Move { take, after, .. } in Move::all_from(start) {
            if RuleSet::plain().value(after).outcome == Outcome::Win {
                redeal(&mut parlour, size, start);
                parlour.play(take).unwrap();
                play_perfectly(&mut parlour);
                assert_eq!(parlour.sitting().winner(), Some(Side::Machine), "{start}: {take}");
            }
        }
    }
    assert!(parlour.records().tally(Size::Large).losses > 10_000);
}

#[test]
fn a_run_adds_up_and_a_slow_win_is_not_doubled() {
    let mut parlour = with_a_run();
    play_perfectly(&mut parlour);
    let tally = parlour.records().tally(Size::Medium);
    assert_eq!((tally.score, tally.run, tally.best_score, tally.longest_run), (72, 2, 72, 2));
    assert_eq!(parlour.records().mark(Deal::of(Piles::new(11, 15))), Some(Mark::Won));
    assert_eq!(parlour.records().tally(Size::Small).best_score, 0);
}

#[test]
fn a_loss_undo_or_new_deal_ends_the_run_but_keeps_the_best() {
    let lose: fn(&mut Parlour) = |parlour| {
        parlour.tick(at(0), AT_ONCE);
        let left = parlour.sitting().game().piles().left;
        parlour.play(Take::From(Source::LEFT, left)).unwrap();
        parlour.tick(at(0), AT_ONCE);
    };
    for (end, losses) in [(lose, 1), (Parlour::undo, 0), (Parlour::new_game, 0)] {
        let mut parlour = with_a_run();
        end(&mut parlour);
        let tally = parlour.records().tally(Size::Medium);
        assert_eq!((tally.score, tally.run, tally.best_score, tally.losses), (0, 0, 46, losses));
    }
}

#[test]
fn dealing_before_a_move_or_undoing_after_the_end_costs_nothing_and_earns_nothing() {
    let mut parlour = dealt(Size::Medium, Piles::new(9, 14));
    play_perfectly(&mut parlour);
    let records = parlour.records().clone();
    parlour.undo();
    play_perfectly(&mut parlour);
    parlour.new_game();
    parlour.new_game();
    assert_eq!(parlour.records(), &records);
}

#[test]
fn a_ranked_game_waits_while_the_player_does_anything_else() {
    let mut parlour = with_a_run();
    let waiting = parlour.sitting().clone();
    parlour.choose_size(Size::Large);
    play_perfectly(&mut parlour);
    parlour.choose_size(Size::Medium);
    parlour.start_custom(Game::from_code("9,14/L9").unwrap(), Seats::YOU_FIRST);
    play_perfectly(&mut parlour);
    parlour.undo();
    parlour.new_game();
    assert_eq!(parlour.sitting(), &waiting);
    assert_eq!(parlour.score_at_stake(), Some(46));
}

#[test]
fn the_machine_replies_when_its_pause_is_over_and_refuses_moves_meanwhile() {
    let mut parlour = custom("9,14/B1", Seats::YOU_FIRST);
    assert_eq!(parlour.tick(at(1000), Pause::default()), None);
    assert_eq!(parlour.play(Take::From(Source::LEFT, 1)), Err(Refusal::MachinesTurn));
    assert_eq!(parlour.tick(at(1599), Pause::default()), None);
    assert_eq!(parlour.tick(at(1600), Pause::default()).unwrap().by, Side::Machine);
    assert_eq!(parlour.tick(at(9000), Pause::default()), None);
}

#[test]
fn the_machine_can_wait_until_asked() {
    let mut parlour = custom("9,14", Seats::MACHINE_FIRST);
    assert_eq!(parlour.tick(at(1_000_000), Pause::UntilAsked), None);
    parlour.ask_machine(at(1_000_000));
    parlour.tick(at(1_001_000), Pause::UntilAsked);
    assert_eq!(parlour.sitting().game().code(), "9,14/B1");
}

#[test]
fn leaving_the_position_during_the_pause_cancels_the_reply() {
    let other_size: fn(&mut Parlour) = |parlour| parlour.choose_size(Size::Large);
    for leave in [other_size, Parlour::undo, Parlour::new_game] {
        let mut parlour = with_a_run();
        parlour.tick(at(0), Pause::default());
        leave(&mut parlour);
        assert_eq!(parlour.tick(at(5000), Pause::default()), None);
        assert_eq!(parlour.sitting().game().moves(), []);
    }
}

#[test]
fn coming_back_to_a_game_starts_the_pause_again() {
    let mut parlour = with_a_run();
    parlour.tick(at(0), Pause::default());
    parlour.choose_size(Size::Large);
    parlour.choose_size(Size::Medium);
    assert_eq!(parlour.tick(at(5000), Pause::default()), None);
    assert!(parlour.tick(at(5600), Pause::default()).is_some());
}

#[test]
fn undo_and_redo_step_between_the_turns_of_people() {
    for (seats, undone) in [
        (Seats::YOU_FIRST, ["9,14/L1,L2", "9,14", "9,14"]),
        (Seats::MACHINE_FIRST, ["9,14/L1,L2,L3", "9,14/L1", "9,14/L1"]),
        (Seats::PLAYER_ONE_FIRST, ["9,14/L1,L2,L3", "9,14/L1,L2", "9,14/L1"]),
    ] {
        let mut parlour = custom("9,14/L1,L2,L3,R1", seats);
        for code in undone {
            parlour.undo();
            assert_eq!(parlour.sitting().game().code(), code);
        }
        while parlour.sitting().can_redo() {
            assert_ne!(parlour.sitting().turn(), Some(Side::Machine));
            parlour.redo();
        }
        assert_eq!(parlour.sitting().game().code(), "9,14/L1,L2,L3,R1");
    }
}

#[test]
fn par_belongs_only_to_a_player_who_can_win() {
    let par = |code, seats| custom(code, seats).sitting().par();
    assert_eq!(par("9,14", Seats::YOU_FIRST), Some(6));
    assert_eq!(par("14,23", Seats::MACHINE_FIRST), Some(9));
    assert_eq!(par("14,23", Seats::YOU_FIRST), None);
    assert_eq!(par("9,14", Seats::MACHINE_FIRST), None);
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn records_are_exactly_their_events_and_a_best_never_falls(
        steps in prop::collection::vec((0..12u8, 1..9u32), 0..120),
    ) {
        let mut parlour = dealt(Size::Small, Piles::new(5, 9));
        let mut replayed = parlour.records().clone();
        for (action, coins) in steps {
            let bests = Size::ALL.map(|size| parlour.records().tally(size).best_score);
            match action {
                0 => parlour.undo(),
                1 => parlour.redo(),
                2 | 3 => parlour.new_game(),
                4 => parlour.choose_size(parlour.size().next()),
                5 => parlour.start_custom(Game::dealt(Piles::new(coins, 7)), Seats::MACHINE_FIRST),
                6 | 7 => play_perfectly(&mut parlour),
                8 | 9 => drop(parlour.tick(at(0), AT_ONCE)),
                _ => drop(parlour.play(Take::From(Source::Both, coins))),
            }
            parlour.take_record_events().iter().for_each(|event| replayed.apply(event));
            prop_assert_eq!(parlour.records(), &replayed);
            for (size, best) in Size::ALL.into_iter().zip(bests) {
                let tally = replayed.tally(size);
                prop_assert!(tally.best_score >= best.max(tally.score));
            }
        }
    }
}

#[test]
fn every_deal_on_another_board_is_won_at_par_in_the_chosen_role_and_survives_its_code() {
    let mut parlour = Parlour::new(SmallRng::seed_from_u64(4));
    let names =
        "heaps three-piles twyst-off zeckendorf ordered-zeckendorf knot:knotter knot:unknotter";
    for rules in names.split(' ').map(|name| name.parse::<RuleSet>().unwrap()) {
        for size in [Size::Small; 4].into_iter().chain(Size::ALL) {
            parlour.open_variant(&rules, size);
            while parlour.prepare().is_some() {}
            play_perfectly(&mut parlour);
            let (sitting, code) = (parlour.sitting(), parlour.sitting().game().code());
            assert!(sitting.won_at_par() && sitting.par() >= Some(3), "{code}");
            assert_eq!(sitting.role_of(Side::You), rules.first_role(), "{code}");
            assert_eq!(Game::from_code(&code).as_ref(), Ok(sitting.game()));
        }
        assert!(parlour.records().variant_deals(rules.variant().name, Mark::WonAtPar) >= 3);
    }
}
