"""How long things take, in seconds."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

CLOCKS = {
    "1 minute": MINUTE,
    "2 minutes": 2 * MINUTE,
    "5 minutes": 5 * MINUTE,
    "15 minutes": 15 * MINUTE,
    "1 hour": HOUR,
    "8 hours": 8 * HOUR,
    "1 day": DAY,
    "3 days": 3 * DAY,
}
"""The times for a move that can be chosen."""
NO_CLOCK = "none"
TOURNAMENT_CLOCK = 15 * MINUTE
SLOW_CLOCK = HOUR
"""From here on, players are not expected to be watching the board."""
AT_THE_BOARD = 2 * MINUTE
"""For how long after their own move a player needs no ping."""
SHORTEST_SETUP = 3 * MINUTE

LOBBY_LIFE = HOUR
SIGN_UP_LIFE = IDLE_LIMIT = 7 * DAY
KEPT_AFTER_LEAVING = 30 * DAY
KEPT_UNUSED = 365 * DAY
"""For a server that has the app without the bot, since Discord does not say when it is removed."""
SECOND_CHANCE = MINUTE
"""The least time that a player has left once the bot works again, after it has failed their tap."""
GRACE = 5
"""How long the process that made a change has to show it before the sweep steps in."""
LEASE = 30
"""How long a sweep may work on a match before another may take it over."""
