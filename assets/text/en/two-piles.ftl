### The positions and moves of every game of two piles. $take is the kind of move: left, right,
### both, uneven, split or pass. $coins is how many it takes. An uneven take has $coins from
### the left pile and $right from the right. $after is what the move leaves.

## A move

part-taken = { $take ->
    [left] { $coins } from the left pile
    [right] { $coins } from the right pile
    [both] { $coins } from both piles
   *[uneven] { $coins } from the left and { $right } from the right
}
part-piles-order = { $take ->
    [split] Split the difference
    [pass] Use the pass
   *[other] Take { part-taken }
}
part-piles-deed = { $take ->
    [split] split the difference, leaving { $after }
    [pass] used the pass at { $after }
   *[other] took { part-taken }, leaving { $after }
}
# An item in a list of forbidden moves.
piles-taken = { part-taken }
# It names a button, so it has no full stop.
piles-order = { $take ->
    [pass] { part-piles-order }
   *[other] { part-piles-order }, leaving { $after }
}
piles-short-order = { part-piles-order }
# For a narrow row of the review, under the player's name.
piles-brief = { $take ->
    [left] { $coins } from the left
    [right] { $coins } from the right
    [both] { $coins } from both
    [uneven] took { $coins } and { $right }
    [split] split
   *[pass] passed
}
forbid-brief = { $blocks ->
    [one] forbade { $blocks } move
   *[other] forbade { $blocks } moves
}
# It is also a row of a list, so it has no full stop.
piles-played = { part-subject } { part-piles-deed }
piles-blunder = { part-subject } held the win, but { part-piles-deed }, which lets { part-opponent } win.
piles-last = { $ending ->
    [trap] { part-subject } { part-piles-deed }, which is a trap.
    [haven] { part-subject } { part-piles-deed }, which is a haven.
    [last-coin-loses] { part-subject } { part-piles-deed }, and the last coin loses.
    [few-enough] { part-subject } { part-piles-deed }, which is few enough to win.
    [no-move] { part-subject } { part-piles-deed }, which leaves no move.
    [no-move-wins] { part-subject } { part-piles-deed }, and whoever cannot move wins.
   *[last-coin-wins] { part-subject } { part-piles-deed }, and the last coin wins.
}
piles-from-here = { $take ->
    [split] From here, { part-who } split the difference.
    [pass] From here, { part-who } used the pass.
   *[other] From here, { part-who } took { part-taken }.
}
piles-coins-left = Coins left

## Forbidding moves. There are $blocks of them, and $takes lists them if there are three at most.

part-forbidden = { $blocks ->
    [0] nothing
    [1] taking { $takes }
    [2] taking { $takes }
    [3] taking { $takes }
   *[other] { $blocks } moves
}
forbid-order = Forbid { part-forbidden }
forbid-played = { part-subject } forbade { part-forbidden } at { $after }
forbid-blunder = { part-subject } held the win, but forbade { part-forbidden } at { $after }, which lets { part-opponent } win.
forbid-last = { part-subject } forbade { part-forbidden } at { $after }, which leaves no move.
forbid-from-here = From here, { part-who } forbade { part-forbidden }.
moved-and-forbade = { part-subject } { part-piles-deed }, and forbade { part-forbidden }.
forbid-now = { $who ->
    [you] { $most ->
        [one] Now forbid { part-opponent } a move.
       *[other] Now forbid { part-opponent } up to { $most } moves.
    }
   *[other] { $most ->
        [one] { part-subject }: forbid { part-opponent } a move.
       *[other] { part-subject }: forbid { part-opponent } up to { $most } moves.
    }
}
# $moves are written as in a code.
forbidden-moves = Forbidden: { $moves }.

## Hints

piles-first-hint = { $take ->
    [left] Leave the right pile alone.
    [right] Leave the left pile alone.
    [both] Look for the same take from both piles.
    [uneven] Look for an unequal take from both piles.
    [split] Look for a split.
   *[pass] The fastest win takes no coin.
}
piles-pass-hint = With the pass gone, { $after } is a losing pair.
forbid-longest = No move of theirs wins, so forbid those that hold out longest.
forbid-these = They must not reach { $pairs }.
forbid-so-many = { $moves ->
    [one] Forbid what would win for them: { $moves } move.
   *[other] Forbid what would win for them: { $moves } moves.
}
piles-lost = { $piles } is a losing pair: every move loses.
piles-lost-forbidding = { $moves ->
    [one] From { $piles }, { $moves } move wins, and only { $most } can be forbidden.
   *[other] From { $piles }, { $moves } moves win, and only { $most } can be forbidden.
}
piles-lost-forbidden = From { $piles }, every move that is not forbidden loses.

## How a move is typed. L, R, B, S, P and X are the same in every language.

piles-notation = Type L, R or B and a number: L2 takes 2 from the left pile, and B1 takes 1 from both.
uneven-notation = B1-2 takes 1 from the left and 2 from the right.
split-notation = S1-2 is the split that leaves 1 and 2.
pass-notation = P is the pass.
forbid-notation = XL2 forbids L2, XL2 XB1 forbids two moves, and X forbids none.

## Why a move is not legal

illegal-no-coins = A move takes at least one coin.
illegal-too-many = { $pile ->
    [left] { $holds ->
        [0] The left pile is empty.
       *[other] The left pile has only { $holds }.
    }
   *[right] { $holds ->
        [0] The right pile is empty.
       *[other] The right pile has only { $holds }.
    }
}
illegal-game-over = The game is over.
illegal-no-such-take = The rules have no such take.
illegal-unequal = A take from both piles must be the same from each.
illegal-no-pass = There is no pass to use.
illegal-no-split = This game has no split.
illegal-split-of-one-pile = A split needs coins in both piles.
illegal-split-total = A split from here leaves { $total } in all.
illegal-not-forbidding = No move can be forbidden now.
illegal-forbid-first = Moves are forbidden first.
illegal-too-many-forbidden = No more than { $most } can be forbidden.
illegal-forbidden = That move is forbidden for this turn.
illegal-smaller-pile = The smaller pile cannot be taken from alone.
illegal-not-a-multiple = A take from both must be a multiple of { $unit }.
illegal-below-floor = A take from both must leave at least { $floor } in each pile.
illegal-empties-a-pile = A take from both must leave both piles standing.
illegal-quotient-changes = The quotient must stay { $old }, and would be { $new }.
illegal-quotient-rises = The quotient would go from { $old } to { $new }, and { $most } is the most.
illegal-ratio = The two takes must be a whole multiple of the ratio { $ratios }.
ratio = { $first } to { $second }
illegal-not-congruent = The two takes must differ by a multiple of { $modulus }.
illegal-too-far-apart = { $few ->
    [1] The two takes must differ by less than { $apart }.
   *[other] The two takes must differ by less than { $apart }, or one be less than { $few }.
}
illegal-less-from-smaller = An unequal take must be larger from the smaller pile.
illegal-no-second-half = { $pile ->
    [left] No unequal take has { $coins } from the left pile.
   *[right] No unequal take has { $coins } from the right pile.
}
