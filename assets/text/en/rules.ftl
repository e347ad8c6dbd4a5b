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
