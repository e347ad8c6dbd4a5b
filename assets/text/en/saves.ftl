### The save, and exporting and importing it. $why is a whole sentence from this file, and $details
### is what the operating system said, in its own language.

## Why a file is not a save

damage-too-large = It is larger than 1 MiB.
damage-empty = It is empty.
damage-cut-short = It is cut short.
damage-unreadable = Line { $line } cannot be read.
damage-unknown = Line { $line }: “{ $name }” is unknown.
damage-refused = Line { $line }: { $why }
damage-version = There is no version { $version }.
damage-not-a-deal = { $position } is not a { part-size-of-game } deal.
damage-out-of-place = A game of { $name } is out of place.
damage-undone = More moves are undone than were played.
damage-many-recent = It lists more than { $most } recent games.
damage-unfinished = The game { $code } has no end.
damage-drill-pairs = The drills must hold { $fewest } to { $most } pairs.
damage-drill-strength = A pair’s strength is above { $most }.
damage-drill-missed = The drills hold more than { $most } missed positions.
damage-drill-position = { $piles } is no position for a drill.

## What was done about it

save-damaged = The save was damaged ({ CLAUSE($why) }) and is kept as { $file }.
save-missing = The save was missing.
save-from-backup = Hoard went back to the last good copy.
save-afresh = With no good copy, Hoard started afresh.

## Why nothing is being saved

not-saving = Not saving: { CLAUSE($why) }.
no-folder = This user has no config folder.
save-is-newer = The save is from a newer Hoard, and is left as it is.
save-not-text = The save cannot be put as text.
save-held = Another Hoard window is holding the save.
save-immovable = The save is damaged ({ CLAUSE($why) }) and cannot be moved ({ CLAUSE($obstacle) }).
disk-full = The disk is full.
disk-read-only = The disk is read-only.
folder-read-only = The save or its folder is read-only or locked.

## Importing

import-newer = That save is from a newer Hoard, so update this one first.
import-damaged = That file is not a whole Hoard save ({ CLAUSE($why) }).
import-devices = A save holds games from at most { $most } devices.
import-nothing = That save holds nothing new.
import-results = { $wins ->
    [one] { $losses ->
        [one] Imported { $wins } win and { $losses } loss.
       *[other] Imported { $wins } win and { $losses } losses.
    }
   *[other] { $losses ->
        [one] Imported { $wins } wins and { $losses } loss.
       *[other] Imported { $wins } wins and { $losses } losses.
    }
}
import-deals = { $deals ->
    [one] Your hoard gains { $deals } deal.
   *[other] Your hoard gains { $deals } deals.
}
import-variants = Variants gains the file’s wins.
import-rivals = Its games against the rivals are added.
import-days = Its daily deals are added.
import-coins = { $coins ->
    [one] Your hoard gains { $coins } coin.
   *[other] Your hoard gains { $coins } coins.
}
import-reviews = { $games ->
    [one] { $games } more game can be reviewed.
   *[other] { $games } more games can be reviewed.
}
import-reviews-left-out = Records keeps { $most } games to review, and has no room for { $games } more.
import-lessons = { $lessons ->
    [one] Learn gains { $lessons } finished lesson.
   *[other] Learn gains { $lessons } finished lessons.
}
import-drills = The drills take in the file’s practice.
part-size-of-game = { $size ->
    [small] Small
    [medium] Medium
    [large] Large
   *[custom] custom
}
# $variant is a rule set as codes spell it.
part-imported-game = { $is_plain ->
    [yes] { part-size-of-game } game
   *[no] { part-size-of-game } { $variant } game
}
import-game-stays = Your { part-imported-game } stays; the file’s is { $code }.
import-game = The { part-imported-game } carries on here, unranked.

## File dialogs.

export-map = Export the map
# The extension is CSV, PNG or RON.
file-kind = { $extension } files
hoard-saves = Hoard saves
all-files = All files
exported = Exported as { $file }.
not-exported = Not exported: { CLAUSE($why) }.
not-imported = Not imported: { CLAUSE($why) }.
not-a-file = { $file } is not a file.
file-not-read = { $file } cannot be read ({ $details }).
file-not-written = { $file } cannot be written ({ $details }).
no-dialog-for-export = No file dialog opened. Install zenity, or copy the save that Settings names.
no-dialog-for-map = No file dialog opened. Install zenity, or use hoard-cli table.
no-dialog-for-import = No file dialog opened. Install zenity, and try again.
