### The Variants tab: its gallery, and the page of one variant. The words of each variant are in
### variants.ftl.

## The gallery

gallery-intro = The usual moves take any number from one pile, or the same from both. Change one rule, and other pairs of piles are lost for whoever must move: the pictures show them.
group-suggested = Start with these
group-fewer-moves = Fewer moves
group-more-moves = More moves
group-another-ending = Another ending
group-twist = A twist
group-other-boards = Beyond two piles
under-way = Under way
name-in-codes = In codes: { $name }
deals-won = { $deals ->
    [one] { $deals } deal won
   *[other] { $deals } deals won
}
# For a screen reader. $news is the deals won, if any, and whether a game is under way.
card = { $group }: { $title }. { $rule } { $news }

## One variant

your-role = Your role
cells-note = On the queen’s board a haven is a coin, and a trap a cross. Paint your own on the Map.
our-reading = Our reading, not checked against the paper’s text. { $reading }
no-deal = No start of up to { $most } coins a pile can be won. The Map goes further.
example-picture = An example: { $position }
what-is-known = What is known
source = Source
its-name = Its name in codes
resume-variant = Resume { part-size-of-game } at { $position }
# $name is a rule set as codes spell it.
other-parameters = { $is_replaced ->
    [yes] That game is under { $name }. A new deal replaces it.
   *[no] That game is under { $name }.
}
your-record = { $deals ->
    [one] Your record: { $deals } deal won, { $at_par } at par.
   *[other] Your record: { $deals } deals won, { $at_par } at par.
}
losing-positions = Losing positions: { $positions }
thumbnail-key = { $has_traps ->
    [yes] Piles of 0 to 19, the left across and the right up. A coin is a losing pair: move onto one to win. Moving to a cross loses at once.
   *[no] Piles of 0 to 19, the left across and the right up. A coin is a losing pair: move onto one to win.
}
add-a-pair = Add a pair
drop-a-pair = Drop a pair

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
