### What a lesson or a drill says before an answer, and of one. part-taken is in two-piles.ftl.

## Before the first answer

invite-coins = { $piles }. Your move.
invite-quiz = Choose an answer.
invite-sieve = Pick a square.
invite-line = Pick a number on the line.
invite-digits = Pick a number to use it, and again to drop it.

## On the coins

answer-right = Right.
answer-wrong = Not so.
would-leave = That would leave { $piles }. Take { part-taken }.
already-tried = You have tried that one. Try taking { part-taken }.
not-soonest = That wins, but not soonest.
took-last-coin = You took the last coin, and won.
right-at-par = { $par ->
    [one] Right: that wins at par, in { $par } move.
   *[other] Right: that wins at par, in { $par } moves.
}
machine-faces = Right. The machine faces { $piles }, and will lose.
machine-punishes = You left { $piles }, so the machine took { part-taken } and won.
all-moves-lose = All { $moves } moves lose, so { $piles } is a losing pair.
moves-to-go = { $moves ->
    [one] { $moves } move to go.
   *[other] { $moves } moves to go.
}
back-at = Back at { $position }.

## A quiz

choice-yes = Yes
choice-no = No
# The key that answers Yes: one small letter.
choice-key-yes = y
choice-key-no = n
can-be-won = { $piles } can be won.
can-be-won-by = { $piles } can be won: take { part-taken }, leaving { $after }.
pair-of-gap = { $piles } is the losing pair with gap { $gap }.
is-a-pair = { $piles } is a losing pair.
pair-needs = The smaller pile has { $smaller }, and the pair needs { $needed }. No move adds coins.
two-gaps = { $pair } has gap { $pair_gap }, and { $piles } has gap { $gap }.

## Finding the pairs on the queen's board. A square is named like a pair of piles.

square-already-found = You have already found { $square }.
square-reaches = From { $square } one move reaches { $lost }, and so wins.
square-too-soon = Too soon to tell: { $square } leads to squares that are not settled. Look nearer the corner.
corner-found = { $square } is lost: there is no move from it. The dots win by moving there.
square-found = { $square } is lost: every move from it lands on a won square. So is its mirror image.
find-the-next = Find the next.

## The number line. $unit is φ or φ².

line-pick-partner = Pick the partner of { $number }.
line-where-falls = { $times } × { $unit } = { $decimal } Where does it fall?
# Small print under a number.
line-with = with { $partner }
line-not-partner = Not { $picked }. Look for { $number } among the pairs.
line-not-there = Not { $picked }. Round down: drop all that follows the point.
line-right = Right: { $picked }.
line-partners-done = No number came twice. The rest pair further on: { $pairs }.
# An item of $pairs above.
line-number-with = { $number } with { $partner }
line-phi-done = These are the smaller numbers of the pairs. They leave holes.
line-square-done = No clash, no hole, and like multiples make the pairs: { $pairs }.

## Fibonacci digits. $sum is like "8 + 2 = 10".

digits-make = The digits { $digits } make { $sum }.
digits-neighbours = But neighbours may not both be used.
digits-pair = So { $pair } is a losing pair.
