### The Learn tab around its exercises. The lessons are in lessons.ftl.

## The list of lessons

drills = Drills
lessons-summary = { $done } of { $all } lessons done.
lesson-is-done = { $name }, done
drills-summary = { $missed ->
    [0] Quick positions, without end. { $learnt } of { $all } pairs are learnt. What you miss, here or in a game, comes back.
    [one] Quick positions, without end. { $learnt } of { $all } pairs are learnt. { $missed } position that you missed will come back.
   *[other] Quick positions, without end. { $learnt } of { $all } pairs are learnt. { $missed } positions that you missed will come back.
}

## A step of a lesson or a drill

lesson-heading = { $number }. { part-lesson-title }
missed-before = You missed this one before.
try-again = Try again
try-another-move = Try another move
step-of = Step { $step } of { $steps }
drills-score = { $right } of { $asked } right
next-step = Next
next-lesson = Next lesson
on-to-drills = On to the drills
lesson-done = Lesson done.
new-pair = A new pair joins: { $pair }.
all-lessons = Back to the road
previous-step = Previous step
pair-chip = The pair with gap { $gap } is { $pair }
pair-chip-gap = gap { $gap }

## The number line, Fibonacci digits, and the squares of the queen's board

line-number = Number { $number }
line-number-filled = Number { $number }: { $note }
digit-button = { $used ->
    [yes] Drop { $worth }
   *[no] Use { $worth }
}
# Above the digits of that number.
digits-of = { $given } is
digits-sum = The sum is { $sum }
square = Square { $square }
square-lost = Square { $square }, lost
square-won = Square { $square }, won
mark-square = Mark { $square } as lost
