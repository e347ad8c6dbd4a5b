//! Endless quick questions, chosen by what this player gets wrong.

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::exercise::Goal;
use super::verdict::{fastest_win, is_lost};
use super::{CoinPuzzle, Exercise, Prompt, Quiz, Review, Task};
use crate::engine::{LARGEST_DEALT, Pair, Piles};
use crate::game::LiveGame;

const FIRST_PAIRS: usize = 2;
/// The oldest is forgotten past this.
const MOST_MISSED: usize = 30;
/// So many other questions come before a missed one returns.
const DELAY: u32 = 2;
/// How far above its pair a position to be won can lie.
const FARTHEST: u32 = 6;

/// With the left pile and the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Question {
    FindWin(u32, u32),
    IsLost(u32, u32),
}

impl Question {
    fn piles(self) -> Piles {
        let (Self::FindWin(left, right) | Self::IsLost(left, right)) = self;
        Piles::new(left, right)
    }

    fn can_be_asked(self) -> bool {
        let piles = self.piles();
        (1..=LARGEST_DEALT).contains(&piles.larger())
            && (matches!(self, Self::IsLost(..)) || !is_lost(piles))
    }

    /// Of the pair that the answer turns on.
    fn gap(self) -> usize {
        fastest_win(self.piles()).map_or(self.piles(), |win| win.after).gap() as usize
    }

    pub(crate) fn step(self) -> Task {
        let piles = self.piles();
        match self {
            Self::FindWin(..) => Task::new(
                Prompt::DrillFindWin(piles),
                Exercise::Coins(CoinPuzzle::new(piles, Goal::WinningMove)),
            ),
            Self::IsLost(..) => {
                Task::new(Prompt::DrillIsLost(piles), Exercise::Quiz(Quiz::is_it_lost(piles)))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Drills {
    answered: u32,
    /// For each pair in play, from gap 1 upward: its right answers since the last wrong one.
    strengths: Vec<u8>,
    /// The oldest first, each with the count of answers at which it is due.
    missed: Vec<(Question, u32)>,
}

/// What is wrong with drills from a file, with the limit that they pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BadDrills {
    Pairs { fewest: usize, most: usize },
    Strength(u8),
    Missed(usize),
    Position(Piles),
}

impl Default for Drills {
    fn default() -> Self {
        Self { answered: 0, strengths: vec![0; FIRST_PAIRS], missed: Vec::new() }
    }
}

impl Drills {
    /// A pair of this strength is learnt.
    pub(crate) const LEARNT: u8 = 3;

    /// Every pair that a deal can need.
    pub(crate) fn all_pairs() -> impl Iterator<Item = Pair> {
        Pair::all_up_to(LARGEST_DEALT).skip(1)
    }

    /// The pairs in play, each with its strength.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (Pair, u8)> {
        Self::all_pairs().zip(self.strengths.iter().copied())
    }

    pub(crate) fn missed(&self) -> usize {
        self.missed.len()
    }

    pub(crate) fn was_missed(&self, question: Question) -> bool {
        self.missed.iter().any(|&(missed, _)| missed == question)
    }

    /// Adds another device's practice: the greater strength of each pair, and what either missed.
    pub(crate) fn join(&mut self, other: &Self) {
        self.strengths.resize(self.strengths.len().max(other.strengths.len()), 0);
        for (ours, &theirs) in self.strengths.iter_mut().zip(&other.strengths) {
            *ours = theirs.max(*ours);
        }
        for &(question, _) in &other.missed {
            if self.missed.len() < MOST_MISSED && !self.was_missed(question) {
                self.bring_back(question, 0);
            }
        }
    }

    /// For drills that come from a file.
    pub(crate) fn check(&self) -> Result<(), BadDrills> {
        let most = Self::all_pairs().count();
        if !(FIRST_PAIRS..=most).contains(&self.strengths.len()) {
            Err(BadDrills::Pairs { fewest: FIRST_PAIRS, most })
        } else if self.strengths.iter().any(|&strength| strength > Self::LEARNT) {
            Err(BadDrills::Strength(Self::LEARNT))
        } else if self.missed.len() > MOST_MISSED {
            Err(BadDrills::Missed(MOST_MISSED))
        } else if let Some((question, _)) = self.missed.iter().find(|it| !it.0.can_be_asked()) {
            Err(BadDrills::Position(question.piles()))
        } else {
            Ok(())
        }
    }

    /// A missed question that is due, or else a new one on a weak pair. Never `last` again.
    pub(crate) fn ask(&self, last: Option<Question>, rng: &mut impl Rng) -> Question {
        let is_fresh =
            |question: &Question| last.is_none_or(|last| last.piles() != question.piles());
        let mut due = self.missed.iter().filter(|&&(_, due)| due <= self.answered).map(|it| it.0);
        // A long backlog takes turns with new questions, or a beginner would never see an easy one.
        let yields = due.clone().count() > DELAY as usize && self.answered % 2 == 1;
        if let Some(question) = due.find(is_fresh).filter(|_| !yields) {
            return question;
        }
        let pairs: Vec<_> = self.pairs().collect();
        let weakness = |&(_, strength): &(Pair, u8)| u32::from(Self::LEARNT + 1 - strength).pow(2);
        let pair = pairs.choose_weighted(rng, weakness).map_or(Pair::with_gap(1), |it| it.0);
        let mut questions = questions_on(pair, rng);
        questions.retain(is_fresh);
        let [one, other] = pair.both_ways().map(|it| Question::IsLost(it.left, it.right));
        *questions.choose(rng).unwrap_or(if is_fresh(&one) { &one } else { &other })
    }

    /// Returns the pair that joins the drills, if all the others are now learnt.
    pub(crate) fn note(&mut self, question: Question, right: bool) -> Option<Pair> {
        self.answered = self.answered.saturating_add(1);
        self.missed.retain(|&(missed, _)| missed != question);
        if let Some(strength) = self.strength_for(question) {
            *strength = if right { (*strength + 1).min(Self::LEARNT) } else { 0 };
        }
        if !right {
            self.bring_back(question, DELAY);
        }
        let all_learnt = self.strengths.iter().all(|&strength| strength == Self::LEARNT);
        let joining = Self::all_pairs().nth(self.strengths.len()).filter(|_| all_learnt)?;
        self.strengths.push(0);
        Some(joining)
    }

    /// The position in which the player lost this game to the machine comes back as a question.
    pub(crate) fn learn_from(&mut self, finished: &LiveGame) {
        let review = finished.record().rules().is_plain().then(|| Review::of(finished));
        let fatal = review.and_then(|it| it.your_fatal_move()?.what.before().in_plain_game());
        let question = fatal.map(|piles| Question::FindWin(piles.left, piles.right));
        if let Some(question) = question.filter(|it| it.can_be_asked() && !self.was_missed(*it)) {
            self.bring_back(question, 0);
        }
    }

    fn strength_for(&mut self, question: Question) -> Option<&mut u8> {
        self.strengths.get_mut(question.gap().checked_sub(1)?)
    }

    fn bring_back(&mut self, question: Question, delay: u32) {
        if self.missed.len() == MOST_MISSED {
            self.missed.remove(0);
        }
        self.missed.push((question, self.answered.saturating_add(delay)));
    }
}

/// Questions of one kind, chosen at random, whose answer turns on this pair.
fn questions_on(pair: Pair, rng: &mut impl Rng) -> Vec<Question> {
    let above = |farthest| {
        let raise = |Piles { left, right }, by| {
            [(left + by, right), (left, right + by), (left + by, right + by)]
        };
        let ways = pair.both_ways().into_iter();
        ways.flat_map(move |piles| (1..=farthest).flat_map(move |by| raise(piles, by)))
    };
    let mut questions: Vec<_> = match rng.random_range(0..5) {
        0 => pair.both_ways().map(|it| Question::IsLost(it.left, it.right)).into(),
        1 => above(1).map(|(left, right)| Question::IsLost(left, right)).collect(),
        _ => above(FARTHEST).map(|(left, right)| Question::FindWin(left, right)).collect(),
    };
    questions.retain(|it| it.can_be_asked() && it.gap() == pair.gap() as usize);
    questions
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{GameRecord, Seats};
    use rand::{SeedableRng, rngs::SmallRng};

    /// Asks so many questions, and answers each as `knows` says.
    fn practise(
        drills: &mut Drills,
        rounds: usize,
        knows: impl Fn(Question) -> bool,
    ) -> Vec<Question> {
        let mut rng = SmallRng::seed_from_u64(4);
        let mut asked: Vec<Question> = Vec::new();
        for _ in 0..rounds {
            let question = drills.ask(asked.last().copied(), &mut rng);
            assert!(question.can_be_asked() && asked.last() != Some(&question), "{question:?}");
            drills.note(question, knows(question));
            assert_eq!(drills.check(), Ok(()));
            asked.push(question);
        }
        asked
    }

    #[test]
    fn larger_pairs_join_as_the_small_ones_stick() {
        let mut drills = Drills::default();
        let asked = practise(&mut drills, 200, |_| true);
        assert!(asked[..6].iter().all(|question| question.gap() <= 2));
        assert_eq!(drills.pairs().last(), Some((Pair { low: 16, high: 26 }, Drills::LEARNT)));
        let judged = |lost| {
            asked
                .iter()
                .filter(|it| matches!(it, Question::IsLost(..)) && is_lost(it.piles()) == lost)
                .count()
        };
        assert!(judged(true) > 20 && judged(false) > 20, "neither answer is a safe guess");
    }

    #[test]
    fn a_weak_pair_comes_most_often_and_holds_back_the_next() {
        let mut drills = Drills::default();
        let asked = practise(&mut drills, 200, |question| question.gap() != 4);
        assert_eq!(drills.pairs().count(), 4);
        assert!(asked[100..].iter().filter(|question| question.gap() == 4).count() > 70);
    }

    #[test]
    fn a_missed_position_returns_after_two_others_until_it_is_answered() {
        let mut drills = Drills::default();
        let missed = Question::FindWin(20, 17);
        drills.note(missed, false);
        let asked = practise(&mut drills, 12, |_| true);
        assert_eq!(asked.iter().position(|&it| it == missed), Some(2));
        assert!(!asked[3..].contains(&missed));
    }

    #[test]
    fn many_missed_positions_leave_room_for_the_small_pairs() {
        let mut drills = Drills::default();
        (17..=26).for_each(|right| drills.bring_back(Question::FindWin(9, right), 0));
        practise(&mut drills, 40, |question| question.gap() < 6);
        assert!(drills.pairs().count() > FIRST_PAIRS && drills.missed() > 0);
    }

    #[test]
    fn joining_two_devices_loses_neithers_pairs_or_misses() {
        let (mut ours, mut theirs) = (Drills::default(), Drills::default());
        practise(&mut theirs, 30, |_| true);
        theirs.note(Question::IsLost(3, 5), false);
        ours.note(Question::FindWin(9, 14), false);
        for _ in 0..2 {
            ours.join(&theirs);
            assert_eq!((ours.missed(), &ours.strengths), (2, &theirs.strengths));
        }
    }

    #[test]
    fn the_position_that_lost_a_game_is_asked_first() {
        let mut drills = Drills::default();
        for code in ["9,14/L9,R14", "9,14/R14,L9", "40,50/L40,R50", "1,2/L1,R2", "3,3/B3"] {
            drills.learn_from(&LiveGame::new(
                GameRecord::from_code(code).unwrap(),
                Seats::YOU_FIRST,
                true,
            ));
        }
        assert_eq!(drills.missed(), 1);
        assert_eq!(practise(&mut drills, 1, |_| true), [Question::FindWin(9, 14)]);
    }
}
