### Today's deal: one game for each date, the same for everyone. A streak is the days in a row whose
### deal was won on the day.

## Dates. $weekday counts from 0, which is Monday. Other messages get a date as $date.

date = { part-weekday } { $day } { part-month }
month-and-year = { part-month } { $year }
part-weekday = { $weekday ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
}
# It has room for one letter.
weekday-letter = { $weekday ->
    [0] M
    [1] T
    [2] W
    [3] T
    [4] F
    [5] S
   *[6] S
}
part-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}

## The card on Learn, and the calendar

command-todays-deal = Today’s deal
command-calendar = Calendar
command-share = Share
day-is-shared = The same for everyone.
play-day = Play
play-day-spoken = Play today’s deal
day-unplayed = Not played yet.
day-result = { $mark ->
    [par] Won at par, on try { $tries }.
    [won] { $tries ->
        [one] Won on the first try.
       *[other] Won, in { $tries } tries.
    }
   *[tried] { $tries ->
        [one] Not won yet, after one try.
       *[other] Not won yet, after { $tries } tries.
    }
}
day-was-late = That was after its day.
streak = { $days ->
    [one] One day running.
   *[other] { $days } days running.
}
earlier-month = Earlier month
later-month = Later month
calendar-note = Pick a day to play its deal. Gold is a win at par, silver a win, and a ring a try. A small coin was won after its day, and mends no streak.

## On the table

# $game is the name of the rules.
title-of-day = { $game } · the deal of { $date }
# Under a number.
stat-try = Try

## Share. A result, the streak and a link follow this line.

shared-day = Hoard, the deal of { $date } { $year }
day-is-copied = Your result is copied, ready to paste.
