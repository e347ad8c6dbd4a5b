### The positions and moves of the games that are not played on two piles. An order names a button,
### and a move that was played is also a row of a list, so neither has a full stop. A brief form is
### for a narrow row of the review, and a label for where there is little room. $after is the
### position that the move leaves.

## Any game

aim-for = Aim for { $after }.
every-move-loses = From { $position }, every move loses.
no-such-move = This game has no such move.

## A row of stacks. $takes lists what comes from each pile.

stacks-from-every = { $coins } from every pile
stacks-from-one = { $coins } from pile { $pile }
stacks-order = Take { $takes }, leaving { $after }
stacks-short-order = Take { $takes }
stacks-played = { part-subject } took { $takes }, leaving { $after }
stacks-blunder = { part-subject } held the win, but took { $takes }, leaving { $after }, which lets { part-opponent } win.
stacks-last = { part-subject } took { $takes }, leaving { $after }, and the last coin wins.
stacks-brief = took { $numbers }
stacks-pile = pile { $pile }
stacks-hint-all = Take from every pile.
stacks-hint-some = Take only from { $piles }.
stacks-notation = A move has a number for each pile, so { $example } takes 1 from the first.
stacks-wrong-length = A take has a number for each of the { $piles } piles.
stacks-too-many = Pile { $pile } has only { $holds }.
stacks-not-all-alike = One pile must be left alone, unless all lose the same.
stacks-no-two-alike = One pile must be left alone, or two must lose the same.
stacks-not-end-or-neighbours = A take is from an end pile alone, or the same from two neighbours.

## Fibonacci chips and tiles. A move rewrites the numbers $a and $b into $made. A seam lies between
## two tiles.

row-of-ones = { $ones } ones
row-run = { $number } (×{ $times })
chips-label = { $count ->
    [one] { $count } chip
   *[other] { $count } chips
}
tiles-label = { $count ->
    [one] { $count } tile
   *[other] { $count } tiles
}
chips-tally = Chips
tiles-tally = Tiles
part-rewrite-order = { $rewrite ->
    [split] Split { $a } and { $b } into { $made }
    [swap] Swap { $a } and { $b }
   *[merge] Merge { $a } and { $b } into { $made }
}
part-rewrite-deed = { $rewrite ->
    [split] split { $a } and { $b } into { $made }
    [swap] swapped { $a } and { $b }
   *[merge] merged { $a } and { $b } into { $made }
}
chips-order = { part-rewrite-order }, leaving { $after }
chips-short-order = { part-rewrite-order }
chips-played = { part-subject } { part-rewrite-deed }, leaving { $after }
chips-blunder = { part-subject } held the win, but { part-rewrite-deed }, leaving { $after }, which lets { part-opponent } win.
chips-last = { part-subject } { part-rewrite-deed }, leaving { $after }, which leaves no move.
tiles-order = { part-rewrite-order } at seam { $seam }, leaving { $after }
tiles-short-order = { part-rewrite-order } at seam { $seam }
tiles-played = { part-subject } { part-rewrite-deed } at seam { $seam }, leaving { $after }
tiles-blunder = { part-subject } held the win, but { part-rewrite-deed } at seam { $seam }, leaving { $after }, which lets { part-opponent } win.
tiles-last = { part-subject } { part-rewrite-deed } at seam { $seam }, leaving { $after }, which leaves no move.
rewrite-brief = { $rewrite ->
    [split] split { $a }, { $b }
    [swap] swapped { $a }, { $b }
   *[merge] merged { $a }, { $b }
}
rewrite-hint = { $rewrite ->
    [split] Look for a split.
    [swap] Look for a swap.
   *[merge] Look for a merge.
}
# It must fit on a button 40 points wide.
rewrite-button = { $rewrite ->
    [split] Split
    [swap] Swap
   *[merge] Merge
}
chips-notation = A move is its two chips, such as 1+2.
tiles-notation = A move is its seam’s number, from 1 at the left.
chips-not-neighbours = { $a } and { $b } are not in neighbouring bins.
chips-not-one-of-each = It needs a chip of { $a } and one of { $b }.
chips-not-two = It needs two chips of { $a }.
tiles-no-such-seam = The seams go from 1 to { $seams }.
tiles-too-far-apart = { $a } and { $b } are in order, and too far apart to merge.

## The knotting game. At a crossing, one strand falls to the right and the other rises.

knot-position = { $open ->
    [0] no open crossing
    [one] { $open } open crossing
   *[other] { $open } open crossings
}
knot-label = { $open } open
knot-tally = Open
part-strand = { $strand ->
    [falling] falling
   *[rising] rising
}
knot-order = Put the { part-strand } strand over at crossing { $crossing }, leaving { $after }
knot-short-order = Put the { part-strand } strand over at crossing { $crossing }
knot-played = { part-subject } put the { part-strand } strand over at crossing { $crossing }, leaving { $after }
knot-blunder = { part-subject } held the win, but put the { part-strand } strand over at crossing { $crossing }, leaving { $after }, which lets { part-opponent } win.
knot-brief = { part-strand } at { $crossing }
knot-hint-twist = Look at the twist of crossings { $first } to { $last }.
knot-hint-alone = Look for a crossing that is a twist by itself.
knot-hint-crossing = Look at crossing { $crossing }.
# $role has won.
knot-verdict = { $role ->
    [knotter] It is a knot.
   *[unknotter] It is the unknot.
}
knot-reason = { $parts ->
    [one] The net twists { $twists } make a continued fraction with the numerator { $numerators }. Only 1 or −1 comes undone.
   *[other] The net twists { $twists } make continued fractions with the numerators { $numerators }. To come undone, each must be 1 or −1.
}
knot-diagram = The diagram is { $diagram }.
knot-notation = F2 puts the falling strand over at crossing 2, and R2 the rising one.
knot-past-the-last = The crossings go from 1 to { $crossings }.
knot-decided = Crossing { $crossing } is decided.
one-number = That is one number; { $ones } ones are written 1x{ $ones }.
