"""How long things take, in seconds."""

from bot.core.timing import DAY, HOUR, MINUTE, span

CLOCKS = {
    span(seconds): seconds
    for seconds in (MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 8 * HOUR, DAY, 3 * DAY)
}
"""The times for a move that can be chosen. Commands and buttons carry their English names."""
GAME_CLOCKS = {
    f"{minutes}+{increment}": (minutes * MINUTE, increment)
    for minutes, increment in ((2, 2), (3, 2), (5, 3), (5, 5), (10, 5), (15, 10))
}
"""The times for a whole game: the seconds that each player has, and those that a turn adds."""
NO_CLOCK = "none"
SLOW_CLOCK = HOUR
"""From here on, players are not expected to be watching the board."""
AT_THE_BOARD = 2 * MINUTE
"""For how long after their own move a player needs no ping."""
TABLE_CLOCK = MINUTE
"""For each move at a table, unless its host says otherwise: one person holds up all the rest."""
SEEMS_AWAY = 2 / 3
"""The share of a quick table's turn after which its player is pinged."""
SHORTEST_BANK = 20
"""What a player at a table has for the rest of the game, each time that their own has run out."""
SHORTEST_SETUP = 3 * MINUTE
CROWD_CLOCK = MINUTE
"""For each of a crowd's votes, unless its host or its server says otherwise."""
SHORTEST_VOTE, LONGEST_VOTE = 15, DAY
SHORTEST_WAIT_FOR_A_VOTE, VOTES_WAITED = HOUR, 3
"""A crowd that has not voted is waited for this long, or for so many times its clock if more."""

LOBBY_LIFE = HOUR
"""Of an invitation to a quick game. One to a slow game lasts for two moves."""
HOST_GONE_AFTER = 5 * MINUTE
"""A quick game that is accepted later than this asks its host whether they are still there."""
IDLE_LIMIT = 7 * DAY
SECOND_CHANCE = MINUTE
"""The least time that a player has left once the bot works again, after it has failed their tap."""
TIME_TO_RETURN = 10 * MINUTE
"""For how long a clock waits for a player who has been called back to the board."""
LONG_OUTAGE = 30
"""From here on, people may have given up and left."""
GRACE = 5
"""How long the process that made a change has to show it before the sweep steps in."""
TOKEN_LIFE = 14 * MINUTE
"""For how long an interaction can edit its answer. Discord allows 15."""
