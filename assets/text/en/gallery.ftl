### The Variants tab: its gallery, and the page of one variant. The words of each variant are in
### variants.ftl.

## The gallery

gallery-intro = The usual moves take any number from one pile, or the same from both, as a queen walks to the corner. Each picture shows what changes: a large dot is a new move, and a red ring is a move that is gone.
group-suggested = Start with these
group-fewer-moves = Fewer moves
group-more-moves = More moves
group-another-ending = Another ending
group-twist = A twist
group-other-boards = Beyond two piles
under-way = Under way
deals-won = { $deals ->
    [one] { $deals } deal won
   *[other] { $deals } deals won
}
# For a screen reader. $news is the deals won, if any, and whether a game is under way.
card = { $group }: { $title }. { $rule } { $news }

## One variant

your-role = Your role
our-reading = Our reading, not checked against the paper’s text. { $reading }
no-deal = No start of up to { $most } coins a pile can be won. The Map goes further.
resume-variant = Resume { part-size-of-game } at { $position }
resume-against = Resume { part-size-of-game } against { part-who }, at { $position }
other-parameters = { $is_replaced ->
    [yes] That game has other settings. A new deal replaces it.
   *[no] That game has other settings.
}
your-record = { $deals ->
    [one] Your record: { $deals } deal won, { $at_par } at par.
   *[other] Your record: { $deals } deals won, { $at_par } at par.
}
add-a-pair = Add a pair
drop-a-pair = Drop a pair

## How one moves. The key under the picture has a sentence for each kind of mark in it.

how-one-moves = How one moves
moves-key = The queen stands at { $piles }: the left pile across, and the right pile up. She may move to any dot.
moves-key-added = A large dot is a new move.
moves-key-removed = A red ring is a usual move that is gone.
moves-key-forbidden = A cross is a move that the opponent has forbidden for this turn.
moves-key-pass = Once in a game, she may pass and stay where she is.
moves-key-wins = Moving to a coin wins at once.
moves-key-loses = Moving to a cross loses at once.
# For a screen reader. $squares is a list of positions, which may be only the first few.
moves-picture = { $moves ->
    [one] From { $piles } there is { $moves } move.
   *[other] From { $piles } there are { $moves } moves.
}
moves-picture-added = New moves lead to { $squares }.
moves-picture-removed = No move leads to { $squares }.
# On another board. $order is a move, such as "Swap 2 and 1".
example-move = For example: { $order }.
example-picture = An example: { $position }
cells-note = Pick a square to make it a haven, again for a trap, and once more to clear it.
painted-square = { $cell ->
    [haven] Square { $piles }: a haven
    [trap] Square { $piles }: a trap
   *[plain] Square { $piles }: plain
}

## The pattern, which is hidden until it is asked for

show-the-pattern = Show the pattern
hide-the-pattern = Hide the pattern
pattern-note = It tells what is known of how to win, so you may like to play first.
what-is-known = What is known
source = Source
its-name = Its name in codes
losing-positions = Losing positions: { $positions }
pattern-key = { $has_traps ->
    [yes] Piles of 0 to 19, the left across and the right up. A coin is a losing pair: move onto one to win. Moving to a cross loses at once.
   *[no] Piles of 0 to 19, the left across and the right up. A coin is a losing pair: move onto one to win.
}

## Watching a fixed way to play the game of Fibonacci chips

policies-heading = Watch both players follow one policy
chips-picture = The chips: { $chips }
policy-ends = { $moves ->
    [one] It ends at { $chips } after { $moves } move.
   *[other] It ends at { $chips } after { $moves } moves.
}
policy-so-far = { $moves ->
    [one] { $moves } move so far.
   *[other] { $moves } moves so far.
}
