use proptest::prelude::*;
use rand::SeedableRng;

use super::*;
use crate::engine::{AnyMove, Outcome, PileMove, PileRuleSet, Piles, Source, Take};
use crate::game::{Deal, Mark, Side};

const AT_ONCE: Pause = Pause::Millis(0);

fn at(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn dealt(size: Size, start: Piles) -> GameSlots {
    let mut slots = GameSlots::new(SmallRng::seed_from_u64(4));
    redeal(&mut slots, size, start);
    slots
}

fn redeal(slots: &mut GameSlots, size: Size, start: Piles) {
    slots.insert(Some(size), LiveGame::new(GameRecord::dealt(start), Seats::YOU_FIRST, true));
    slots.choose_size(size);
}

fn custom(code: &str, seats: Seats) -> GameSlots {
    let mut slots = dealt(Size::Small, Piles::new(5, 9));
    slots.start_custom(GameRecord::from_code(code).unwrap(), seats);
    slots
}

fn play_perfectly(slots: &mut GameSlots) {
    let mut rng = SmallRng::seed_from_u64(5);
    slots.advance(at(0), AT_ONCE);
    while let Some(take) = Opponent::Machine.choose(slots.on_table().record().position(), &mut rng)
    {
        slots.play(take).unwrap();
        slots.advance(at(0), AT_ONCE);
    }
}

/// A Medium run of 46, and a ranked game of 11 and 15 in which the player has just moved.
fn with_a_run() -> GameSlots {
    let mut slots = dealt(Size::Medium, Piles::new(9, 14));
    play_perfectly(&mut slots);
    redeal(&mut slots, Size::Medium, Piles::new(11, 15));
    assert_eq!(slots.score_at_stake(), None);
    slots.play(AnyMove::Piles(Take::From(Source::LEFT, 2))).unwrap();
    assert_eq!(slots.score_at_stake(), Some(46));
    slots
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
        let mut slots = dealt(size, start);
        play_perfectly(&mut slots);
        assert_eq!(slots.on_table().winner(), Some(Side::You), "{start}");
        assert_eq!(Some(slots.on_table().human_moves()), slots.on_table().par(), "{start}");
        assert_eq!(slots.records().tally(size).score, 2 * start.total());
        assert_eq!(slots.records().mark(Deal::of(start)), Some(Mark::WonAtPar));
    }
}

#[test]
fn from_every_deal_any_first_mistake_loses() {
    let mut slots = dealt(Size::Small, Piles::new(5, 9));
    for (size, start) in every_start() {
        for PileMove { take, after, .. } in PileMove::all_from(start) {
            if PileRuleSet::plain().values.of(after).outcome == Outcome::Win {
                redeal(&mut slots, size, start);
                slots.play(AnyMove::Piles(take)).unwrap();
                play_perfectly(&mut slots);
                assert_eq!(slots.on_table().winner(), Some(Side::Machine), "{start}: {take:?}");
            }
        }
    }
    assert!(slots.records().tally(Size::Large).losses > 10_000);
}

#[test]
fn a_run_adds_up_and_a_slow_win_is_not_doubled() {
    let mut slots = with_a_run();
    play_perfectly(&mut slots);
    let tally = slots.records().tally(Size::Medium);
    assert_eq!((tally.score, tally.run, tally.best_score, tally.longest_run), (72, 2, 72, 2));
    assert_eq!(slots.records().mark(Deal::of(Piles::new(11, 15))), Some(Mark::Won));
    assert_eq!(slots.records().tally(Size::Small).best_score, 0);
}

#[test]
fn a_loss_undo_or_new_deal_ends_the_run_but_keeps_the_best() {
    let lose: fn(&mut GameSlots) = |slots| {
        slots.advance(at(0), AT_ONCE);
        let left = slots.on_table().record().position().in_plain_game().unwrap().left;
        slots.play(AnyMove::Piles(Take::From(Source::LEFT, left))).unwrap();
        slots.advance(at(0), AT_ONCE);
    };
    for (end, losses) in [(lose, 1), (GameSlots::undo, 0), (GameSlots::new_game, 0)] {
        let mut slots = with_a_run();
        end(&mut slots);
        let tally = slots.records().tally(Size::Medium);
        assert_eq!((tally.score, tally.run, tally.best_score, tally.losses), (0, 0, 46, losses));
    }
}

#[test]
fn dealing_before_a_move_or_undoing_after_the_end_costs_nothing_and_earns_nothing() {
    let mut slots = dealt(Size::Medium, Piles::new(9, 14));
    play_perfectly(&mut slots);
    let records = slots.records().clone();
    slots.undo();
    play_perfectly(&mut slots);
    slots.new_game();
    slots.new_game();
    assert_eq!(slots.records(), &records);
}

#[test]
fn a_ranked_game_waits_while_the_player_does_anything_else() {
    let mut slots = with_a_run();
    let waiting = slots.on_table().clone();
    slots.choose_size(Size::Large);
    play_perfectly(&mut slots);
    slots.choose_size(Size::Medium);
    slots.start_custom(GameRecord::from_code("9,14/L9").unwrap(), Seats::YOU_FIRST);
    play_perfectly(&mut slots);
    slots.undo();
    slots.new_game();
    assert_eq!(slots.on_table(), &waiting);
    assert_eq!(slots.score_at_stake(), Some(46));
}

#[test]
fn the_machine_replies_when_its_pause_is_over_and_refuses_moves_meanwhile() {
    let mut slots = custom("9,14/B1", Seats::YOU_FIRST);
    assert_eq!(slots.advance(at(1000), Pause::default()), None);
    assert_eq!(
        slots.play(AnyMove::Piles(Take::From(Source::LEFT, 1))),
        Err(Refusal::MachinesTurn(Opponent::Machine))
    );
    assert_eq!(slots.advance(at(1599), Pause::default()), None);
    assert_eq!(slots.advance(at(1600), Pause::default()).unwrap().by, Side::Machine);
    assert_eq!(slots.advance(at(9000), Pause::default()), None);
}

#[test]
fn the_machine_can_wait_until_asked() {
    let mut slots = custom("9,14", Seats::MACHINE_FIRST);
    assert_eq!(slots.advance(at(1_000_000), Pause::UntilAsked), None);
    slots.ask_machine(at(1_000_000));
    slots.advance(at(1_001_000), Pause::UntilAsked);
    assert_eq!(slots.on_table().record().code(), "9,14/B1");
}

#[test]
fn leaving_the_position_during_the_pause_cancels_the_reply() {
    let other_size: fn(&mut GameSlots) = |slots| slots.choose_size(Size::Large);
    for leave in [other_size, GameSlots::undo, GameSlots::new_game] {
        let mut slots = with_a_run();
        slots.advance(at(0), Pause::default());
        leave(&mut slots);
        assert_eq!(slots.advance(at(5000), Pause::default()), None);
        assert_eq!(slots.on_table().record().moves(), []);
    }
}

#[test]
fn coming_back_to_a_game_starts_the_pause_again() {
    let mut slots = with_a_run();
    slots.advance(at(0), Pause::default());
    slots.choose_size(Size::Large);
    slots.choose_size(Size::Medium);
    assert_eq!(slots.advance(at(5000), Pause::default()), None);
    assert!(slots.advance(at(5600), Pause::default()).is_some());
}

#[test]
fn undo_and_redo_step_between_the_turns_of_people() {
    for (seats, undone) in [
        (Seats::YOU_FIRST, ["9,14/L1,L2", "9,14", "9,14"]),
        (Seats::MACHINE_FIRST, ["9,14/L1,L2,L3", "9,14/L1", "9,14/L1"]),
        (Seats::PLAYER_ONE_FIRST, ["9,14/L1,L2,L3", "9,14/L1,L2", "9,14/L1"]),
    ] {
        let mut slots = custom("9,14/L1,L2,L3,R1", seats);
        for code in undone {
            slots.undo();
            assert_eq!(slots.on_table().record().code(), code);
        }
        while slots.on_table().can_redo() {
            assert_ne!(slots.on_table().turn(), Some(Side::Machine));
            slots.redo();
        }
        assert_eq!(slots.on_table().record().code(), "9,14/L1,L2,L3,R1");
    }
}

#[test]
fn par_belongs_only_to_a_player_who_can_win() {
    let par = |code, seats| custom(code, seats).on_table().par();
    assert_eq!(par("9,14", Seats::YOU_FIRST), Some(6));
    assert_eq!(par("14,23", Seats::MACHINE_FIRST), Some(9));
    assert_eq!(par("14,23", Seats::YOU_FIRST), None);
    assert_eq!(par("9,14", Seats::MACHINE_FIRST), None);
}

fn saved_games(slots: &GameSlots) -> (Slot, Vec<(Slot, GameRecord, bool)>) {
    let games = slots.games().map(|(slot, it)| (slot, it.record().clone(), it.is_ranked()));
    (slots.slot_on_table(), games.collect())
}

#[test]
fn a_frame_in_which_nothing_happens_is_no_change_to_save() {
    let mut slots = with_a_run();
    let revision = slots.revision();
    assert_eq!((slots.solve(), slots.advance(at(0), Pause::default())), (None, None));
    slots.hold_machine();
    assert_eq!(slots.revision(), revision);
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn records_are_exactly_their_events_and_a_best_never_falls(
        steps in prop::collection::vec((0..12u8, 1..9u32), 0..120),
    ) {
        let mut slots = dealt(Size::Small, Piles::new(5, 9));
        let mut replayed = slots.records().clone();
        for (action, coins) in steps {
            let bests = Size::ALL.map(|size| slots.records().tally(size).best_score);
            let (revision, games) = (slots.revision(), saved_games(&slots));
            match action {
                0 => slots.undo(),
                1 => slots.redo(),
                2 | 3 => slots.new_game(),
                4 => slots.choose_size(slots.size().next()),
                5 => slots.start_custom(GameRecord::dealt(Piles::new(coins, 7)), Seats::MACHINE_FIRST),
                6 | 7 => play_perfectly(&mut slots),
                8 | 9 => drop(slots.advance(at(0), AT_ONCE)),
                _ => drop(slots.play(AnyMove::Piles(Take::From(Source::Both, coins)))),
            }
            prop_assert!(slots.revision() > revision || saved_games(&slots) == games);
            slots.take_record_events().iter().for_each(|event| replayed.apply(event));
            prop_assert_eq!(slots.records(), &replayed);
            for (size, best) in Size::ALL.into_iter().zip(bests) {
                let tally = replayed.tally(size);
                prop_assert!(tally.best_score >= best.max(tally.score));
            }
        }
    }
}

#[test]
fn every_deal_on_another_board_is_won_at_par_in_the_chosen_role_and_survives_its_code() {
    let mut slots = GameSlots::new(SmallRng::seed_from_u64(4));
    let names =
        "heaps three-piles twyst-off zeckendorf ordered-zeckendorf knot:knotter knot:unknotter";
    for rules in names.split(' ').map(|name| name.parse::<RuleSet>().unwrap()) {
        for size in [Size::Small; 4].into_iter().chain(Size::ALL) {
            slots.open(&rules, size, Opponent::Machine);
            while slots.solve().is_some() {}
            play_perfectly(&mut slots);
            let (live, code) = (slots.on_table(), slots.on_table().record().code());
            assert!(live.won_at_par() && live.par() >= Some(3), "{code}");
            assert_eq!(live.role_of(Side::You), rules.first_role(), "{code}");
            assert_eq!(GameRecord::from_code(&code).as_ref(), Ok(live.record()));
        }
        assert!(slots.records().variant_deals(rules.variant().name, Mark::WonAtPar) >= 3);
    }
}
