### Rules that a person types. The words of a rule, such as nim, or, div and lost, are the same in
### every language.

## Why a text is no rule. $why is one of the sentences that follow these two.

rule-fault = The rule goes wrong at character { $place }, at “{ $found }”. { $why }
rule-fault-at-end = The rule ends too soon, at character { $place }. { $why }
rule-needs-condition = Expected a condition, such as nim, both, wythoff, jump(1,2), line(1,2) or i < 3.
rule-needs-value = Expected a number, x, y, i, j, min, max, abs, isqrt or phi.
rule-needs-comparison = Expected a comparison: =, !=, <, <=, > or >=.
rule-needs-number = Expected a whole number.
rule-needs-sign = Expected “{ $sign }”.
rule-needs-more = Expected “or”, “and”, “;” or the end of the rule.
rule-needs-clause = Expected lost, won, misere, pass or blocking.
rule-needs-blocking = Expected a number from 1 to { $most }.
rule-sign-for-word = “{ $sign }” belongs to codes and links. Write “{ $word }” instead.
rule-sign-is-reserved = “{ $sign }” belongs to codes and links. Leave it out, or write “!=” for “is not”.
rule-take-in-ending = After lost or won, a condition is about the piles x and y alone.
rule-blocking-clash = A rule with blocking has it once, and has no misere and no pass.
rule-too-deep = Brackets may go { $most } levels deep.
rule-too-large = This value could grow too large. The limit is 10^{ $digits }.
rule-too-long = The rule is too long. The limit is { $most } characters.
limits-rule = a rule of up to { $characters } characters and { $levels } levels of brackets
too-many-to-forbid = A game with unequal takes can be played with up to blocking { $most }. Its positions can still be solved.

## As a variant

typed-title = Your own rule
typed-rule = A take must meet this rule: { $rule }
typed-rule-in-letters = Take i from the left pile x and j from the right pile y, where TEXT allows it.
typed-known = Perhaps nothing yet. Hoard solves it from the rule alone.
typed-source = Whoever typed it.
# $i and $j are the coins taken from the piles $x and $y.
illegal-by-rule = With i = { $i } and j = { $j } from x = { $x } and y = { $y }, the take does not meet “{ $rule }”.

## The editor

editor-invitation = What if the queen could jump? Light her moves, or type a rule, and play it at once.
editor-intro = Light the takes that are allowed, or write the rule.
command-change-rule = Change this rule
its-rule = As a rule
click-lights = A click changes
click-square = One square
click-line = A whole line
# A square of the editor. $left and $right are the coins that it takes.
rule-square = Square that takes { $left } from the left and { $right } from the right
rule-depends-on-piles = This rule depends on the piles. The squares show the moves from { $piles }.
twist-misere = Last move loses
twist-pass = One pass
twist-blocking = Forbidding
rule-field = The rule
rule-language = A move takes i from the left pile x, and j from the right pile y. A condition is nim, both, wythoff, jump(1,2), line(1,2), or a comparison such as i = 2j. Join conditions with “or”, “and” and “not”. Arithmetic has +, -, *, div, mod, min, max, abs, isqrt and phi. After a semicolon, add misere, pass, blocking 2, or an ending such as “lost x + y <= 2”.
rule-pairs = Losing pairs: { $pairs }
rule-has-no-pairs = No position on this board is a losing pair.
rule-has-no-move = This rule allows no move from any start of up to { $most } coins a pile.
rule-picture = The left pile runs across, and the right pile up.
undo-rule = Undo the last change to the rule
rule-link-is-copied = The link to this rule is copied.

## Keeping rules

rule-name-field = A name for it
keep-rule = Keep
rule-is-kept = Kept
replace-rule = Replace
kept-rules = Your kept rules
forget-rule = Forget { $name }
rule-is-forgotten = It is forgotten. Press Keep to have it back.
rule-name-too-long = A name can have up to { $most } characters.
kept-rules-are-full = Hoard keeps up to { $most } rules. Forget one first.
import-rules = { $added ->
    [one] Variants gains { $added } kept rule.
   *[other] Variants gains { $added } kept rules.
}
import-rules-left-out = { $left_out ->
    [one] There is no room to keep { $left_out } more rule.
   *[other] There is no room to keep { $left_out } more rules.
}

## Starting points

starting-points = Start from a published game
maharaja-title = Maharaja Nim
maharaja-source = Larsson and Wästlund, arXiv 1207.0765; OEIS A307281
fraenkel-title = Fraenkel’s (s,t) game
fraenkel-source = Fraenkel, with s = t = 2
connell-title = Connell’s game
connell-source = Connell, with b = 2
ryuo-title = Ryūō Nim
ryuo-source = The moves of shogi’s dragon king
euclid-title = Euclid
euclid-source = Cole and Davie
