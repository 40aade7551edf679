"""How long things take, in seconds."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

LOBBY_LIFE = HOUR
IDLE_LIMIT = 7 * DAY
GRACE = 5
"""How long the process that made a change has to show it before the sweep steps in."""
LEASE = 30
"""How long a sweep may work on a match before another may take it over."""
