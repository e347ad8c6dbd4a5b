### Hints, second tries and the review of a game. A losing pair is two piles that are lost for
### whoever must move. Its gap is their difference, and each of its numbers is the partner of the
### other. $better is an order such as "Take 3 from the left pile, leaving 6 and 14".

## Why a move wins the plain game

wins-equal-piles = The piles are equal: take { part-taken }.
wins-one-pile = Only one pile is left: take { part-taken }.
wins-by-gap = The gap is { $gap }, and the losing pair with gap { $gap } is { $after }: take { part-taken }.
wins-by-partner = The partner of { $kept } is { $partner }: take { part-taken }, leaving the losing pair { $after }.
gap-out-of-reach = The gap is { $gap }, but its pair ({ $pair }) is out of reach.
allows-pair = Leaving { $after } lets { part-opponent } reach the losing pair { $pair }.
allows-last-coin = Leaving { $after } lets { part-opponent } take the last coin.

## Hints

hint-numbered = Hint { $step } of 3: { $hint }
now-unranked = The game is now unranked.
hint-last-coin = The last coin is within reach.
hint-gap = Look at the gap between the piles, and take from both.
hint-partner-faster = The gap wins, but a partner is faster: take from one pile.
hint-partner = The gap cannot work here, so take from one pile. Look for a pile’s partner.
hint-no-good-move = Leave the machine with no good move.
aim-for-gap = Aim for { $after }, the pair with gap { $gap }.
aim-for-partner = Aim for { $after }, the pair that holds { $kept }.
hint-forbid = { $better }. Press Done.
held-the-win = { part-subject } held the win at { $position }.
never-held-the-win = { part-subject } never held the win.

## A second try

retry-forbid = Back at { $position }, unranked. Find what to forbid.
retry-win = Back at { $position }, unranked. Find a winning move.
retry-lost = Back at { $position }, unranked. It is lost, so hold out as long as you can.
retry-losing-pair = Back at { $position }, unranked. It is a losing pair, so hold out as long as you can.
praise-fastest = That is the fastest win.
praise-slower-pair = { $moves ->
    [0] That wins, though { $pair } wins without a last reply.
    [one] That wins, though { $pair } wins { $moves } move sooner.
   *[other] That wins, though { $pair } wins { $moves } moves sooner.
}
praise-slower = That wins, though not the soonest: { $better }.
retry-blunder-pair = Leaving { $pair } lets { part-opponent } win. Try another move.
retry-blunder = That lets { part-opponent } win. Try again.

## The mark on a move, with the moves that are then left

# One letter for a win or a loss, on a coin.
mark = { $wins ->
    [yes] W{ $moves }
   *[no] L{ $moves }
}
mark-wins = W
prospect = { $wins ->
    [yes] { $moves ->
        [one] wins, { $moves } move left
       *[other] wins, { $moves } moves left
    }
   *[no] { $moves ->
        [one] loses, { $moves } move left
       *[other] loses, { $moves } moves left
    }
}

## The review's headline. A block is a turn of forbidding.

headline-gave-it-away = { $block ->
    [yes] Block { $number } gave it away.
   *[no] Move { $number } gave it away.
}
headline-could-have-lost = { $block ->
    [yes] Block { $number } could have lost it.
   *[no] Move { $number } could have lost it.
}
headline-faster = { $block ->
    [yes] Block { $number } had a faster win.
   *[no] Move { $number } had a faster win.
}
headline-hopeless = No play could have saved it.
headline-perfect = No move was wasted.

## The start of a reviewed game. $who moved first.

part-first-mover = { $role ->
    [none] { part-who }
    [knotter] { part-who }, as the Knotter,
   *[unknotter] { part-who }, as the Unknotter,
}
review-start-won = { $par ->
    [one] From { $position }, { part-first-mover } could force a win in { $par } move.
   *[other] From { $position }, { part-first-mover } could force a win in { $par } moves.
}
review-start-lost = From { $position }, { part-first-mover } had to move, and every move loses.
review-start-pair = { $position } is a losing pair, and { part-who } had to move.

## A move of the plain game

review-last-coin = { part-subject } took the last coin.
review-found-fastest = { part-subject } found the fastest win.
review-slower-pair = { $moves ->
    [one] { part-subject } kept the win with { $after }, but { $best } wins { $moves } move sooner.
   *[other] { part-subject } kept the win with { $after }, but { $best } wins { $moves } moves sooner.
}
review-longest-pair = { $before } is a losing pair, so no move could save it. Leaving { $after } holds out longest.
review-shorter-pair = { $moves ->
    [one] { $before } is a losing pair, so no move could save it. Leaving { $best } holds out { $moves } move longer.
   *[other] { $before } is a losing pair, so no move could save it. Leaving { $best } holds out { $moves } moves longer.
}

## A move of any other game

review-fastest = Nothing wins sooner.
# With 0 moves, the two games differ only by the opponent’s last reply.
review-slower = { $moves ->
    [0] { part-subject } kept the win, but this wins without a last reply: { $better }.
    [one] { part-subject } kept the win, but this wins { $moves } move sooner: { $better }.
   *[other] { part-subject } kept the win, but this wins { $moves } moves sooner: { $better }.
}
review-this-wins = This wins: { $better }.
review-pass-gone = With the pass gone, { $piles } is a losing pair: every move loses.
review-longest = Nothing holds out longer than this.
review-shorter = { $moves ->
    [0] This holds out until the opponent has replied once more: { $better }.
    [one] This holds out { $moves } move longer: { $better }.
   *[other] This holds out { $moves } moves longer: { $better }.
}

## Verdicts, and the kinds of blunder that a player makes again and again

verdict = { $verdict ->
    [fastest] Fastest win
    [slower] Slower win
    [blunder] Loses the win
    [longest] Longest defence
   *[shorter] Shorter defence
}
part-habit = { $habit ->
    [equal-piles] leaving equal piles
    [empty-pile] leaving an empty pile
    [gap-misused] using the gap where it cannot work
    [one-off] being one off a pair
    [wrong-gap-pair] aiming at the wrong pair for the gap
    [missed-partner] missing the partner
   *[missed-both] missing a take from both
}
habit-named = The habit: { part-habit }.
# $pair is the losing pair that one coin more or fewer would have left.
habit-one-off = The habit: being one off the pair { $pair }.
habit-worst = What costs you most: { part-habit }
habit-cost = { $games ->
    [one] { $games } game lost by { part-habit }
   *[other] { $games } games lost by { part-habit }
}
habit-of-game = { $moves ->
    [one] { $moves } move · { part-habit }
   *[other] { $moves } moves · { part-habit }
}
