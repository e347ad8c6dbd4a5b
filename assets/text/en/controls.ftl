### The words of controls that several screens share, and of every command that has a button or a
### key.

## Shared controls

paste = Paste
# The buttons at the ends of a slider.
slider-step = { $more ->
    [yes] { $name }: one more
   *[no] { $name }: one fewer
}
close = Close
dismiss = Dismiss

## Commands, as buttons and as the list of keys names them

command-new-game = New game
command-undo = Undo
command-redo = Redo
command-hint = Hint
command-go-back = Go back
command-bring-back = Bring back
command-review-game = Review the game
command-close-review = Close the review
command-try-again-from-here = Try again from here
command-play-from-here = Play from here
command-play-machine = Play the machine
command-two-players = Two players
command-resume = Resume
command-open-on-map = Open on the Map
command-about-this-variant = About this variant
command-all-variants = All variants
command-start-drills = Start the drills
command-play-it-again = Play it again
command-board = Board
command-coins-queen-or-both = Coins, queen or both
command-mark-every-move = Mark every move
command-next-size-of-piles = Next size of piles
command-custom-game = Custom game
command-game-code = Game code
command-copy-game-code = Copy the game code
command-paste-game-code = Paste a game code
command-copy-link = Copy link
command-qr-code = QR code
command-where-links-lead = Where links lead
command-more-ways-to-play = More ways to play
# The seven tabs share the width of a phone, so keep them short.
tab-play = Play
tab-learn = Learn
tab-variants = Variants
tab-map = Map
tab-records = Records
tab-settings = Settings
tab-help = Help
command-list-keys = List the keys
command-larger-text = Larger text
command-smaller-text = Smaller text
command-normal-text = Normal text
command-full-screen = Full screen
command-erase-records = Erase records
command-export-save = Export the save
command-import-save = Import a save
command-lesson = Lesson
# The choice of size.
command-piles = Piles

## Keys, as the list of keys names them

key-control = Ctrl
key-command = Cmd
key-shift = Shift
key-comma = Comma
key-plus = Plus
key-minus = Minus
