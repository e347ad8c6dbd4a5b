### A figure for a paper: a board of positions with axes and a legend, as an SVG, PDF or PNG file.

## The title. $rules is the rule set as codes spell it, and may fill many lines, so it comes last.

figure-of-outcomes = Losing positions of { $rules }
figure-of-remoteness = Remoteness in { $rules }
figure-of-grundy = Grundy values of { $rules }
figure-of-counts = Winning moves in { $rules }

## The axes

figure-across = Left pile
figure-up = Right pile

## The legend. Each has room for about 40 characters.

figure-lost = Lost for the player to move
figure-painted-lost = Painted lost
figure-painted-won = Painted won
figure-remoteness = Remoteness
figure-grundy = Grundy value
figure-count = Winning moves
figure-golden-lines = Slopes φ and 1/φ

## Under the legend of a board with more cells than a page can show. $side is 2 or more.

figure-mark-blocks = A mark is a block of { $side } × { $side } positions, of which at least one is lost.
figure-shade-blocks = Each block of { $side } × { $side } has the shade of its bottom left position.
