"""The core's buttons. Old messages keep theirs, so no name here ever changes."""

from enum import StrEnum

CROWD = "crowd-"
"""Goes before the actions of a board that a crowd plays, since each tap there is one member's."""


class Action(StrEnum):
    JOIN = "join"
    JOIN_AI = "ai"
    DECLINE = "decline"
    CANCEL = "cancel"
    RESIGN = "resign"
    RESIGN_FOR_SURE = "resign!"
    REMATCH = "rematch"
    STOP = "stop"
    MEANWHILE = "meanwhile"
    COME_BACK = "come-back"
    REFRESH = "refresh"
    STYLE = "style"
    OFFER = "offer"
    TAKE_BACK_FOR_SURE = "takeback!"
    ACCEPT = "accept"
    REFUSE = "refuse"
    PINGS = "pings"
    GAMES = "games"
    OPEN_BOARD = "page"
    MORE = "more"
