### The web page around the app, which must speak when the app cannot run. scripts/build-web writes
### these into it, so each is one line, with no straight quote, backslash, <, >, & or |. $details is
### what the browser said.

## Loading

page-description = Wythoff’s game: two piles of coins against a perfect machine.
page-loading = Loading
page-try-again = Try again
# For a screen reader.
page-canvas = Hoard. Type L, R or B, a number and Enter to move. Question mark lists the keys.

## Why it cannot run

page-no-script = Hoard needs JavaScript, which is turned off in this browser.
page-from-folder = A browser will not run Hoard straight from a folder. Put the folder on any web host, or install the desktop app.
page-no-webassembly = Hoard needs WebAssembly, which this browser lacks or has turned off.
page-no-webgl = Hoard draws with WebGL, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try another browser.
page-stopped = Hoard has met a fault and stopped. It saves after every move.
page-paused = The browser has paused Hoard’s graphics.
page-too-old = This browser is too old for Hoard, or the download was damaged.
page-not-started = Hoard could not start: { $details }
page-not-loaded = Hoard could not be loaded. Check the connection. ({ $details })
# It stands in the brackets above. $details is a status, such as 404.
page-host-answered = the host answered { $details }

## The clipboard

page-cannot-copy = This browser will not copy for Hoard. Copy it from here:
page-cannot-paste = This browser will not paste for Hoard. Paste it here:
