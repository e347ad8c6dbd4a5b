### Names and small pieces that the other files share. A message whose id begins with "part-" is
### used only by other messages, and sees their arguments. CLAUSE($x) turns a whole sentence into a
### clause, by dropping its capital and its full stop; a language may use it or not.

## Who plays. $who is you, player-one, player-two, the perfect machine or one of its five rivals.

side-name = { part-subject }
# Where there is room for one short word.
side-short-name = { $who ->
    [you] You
    [machine] Machine
    [mouse] Mouse
    [magpie] Magpie
    [owl] Owl
    [fox] Fox
    [dragon] Dragon
    [player-one] Player 1
   *[player-two] Player 2
}
# At the start of a sentence.
part-subject = { $who ->
    [you] You
    [machine] The machine
    [mouse] The Mouse
    [magpie] The Magpie
    [owl] The Owl
    [fox] The Fox
    [dragon] The Dragon
    [player-one] Player 1
   *[player-two] Player 2
}
# Within a sentence.
part-who = { $who ->
    [you] you
    [machine] the machine
    [mouse] the Mouse
    [magpie] the Magpie
    [owl] the Owl
    [fox] the Fox
    [dragon] the Dragon
    [player-one] Player 1
   *[player-two] Player 2
}
# The one who plays against $who.
part-opponent = { $opponent ->
    [you] you
    [machine] the machine
    [mouse] the Mouse
    [magpie] the Magpie
    [owl] the Owl
    [fox] the Fox
    [dragon] the Dragon
    [player-one] Player 1
   *[player-two] Player 2
}
# $who moves first.
seats = { $who ->
    [you] Against { part-opponent }.
    [player-one] For two players.
    [player-two] For two players.
   *[machine] Against { part-who }, which opens.
}

## The sizes of deal, and the roles of the knotting game

size-name = { $size ->
    [small] Small
    [medium] Medium
   *[large] Large
}
role-name = { $role ->
    [knotter] Knotter
   *[unknotter] Unknotter
}

## Joining and punctuation

two-sentences = { $first } { $second }
# Makes a sentence of a move's name, such as "Take 3 from the left pile".
full-stop = { $words }.
# For a screen reader: "Score: 20".
named-value = { $name }: { $value }
# Between the items of a list, but for the last two.
list-comma = { $first }, { $second }
# Between the last two.
list-and = { $first } and { $second }
list-or = { $first }, or { $second }
# Between items that have commas or "and" in them.
list-semicolon = { $first }; { $second }
list-empty = nothing
percent = { $percent }%
# Two piles, by their sizes. Other messages get this as $position, $piles, $pair or $after.
pair = { $left } and { $right }
# The same, once the game's one pass is used.
pair-passed = { $left } and { $right }, passed
# The two ends of a number that is too long to show.
long-number = { $start }…{ $end } ({ $digits } digits)
