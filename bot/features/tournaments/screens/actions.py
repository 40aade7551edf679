"""What a tournament's buttons do. Old messages keep theirs, so no name ever changes."""

from enum import StrEnum


class Action(StrEnum):
    ENTER = "enter"
    ENTER_AI = "enter-ai"
    WITHDRAW = "withdraw"
    WITHDRAW_AI = "withdraw-ai"
    START = "start"
    ATTEND = "attend"
    PAUSE = "pause"
    MY_GAME = "my-game"
    STANDINGS = "standings"
    PAIRINGS = "pairings"
    SEASON = "season"
    LEAVE = "leave-event"
    CANCEL = "cancel-event"
    END = "end-event"
    REMOVE = "remove-entrant"
    RULE = "rule"
    CONFIRM_RULING = "confirm-ruling"
    DECLINE_RULING = "decline-ruling"
    SETTINGS = "tournament-settings"


FOR_GOOD, FORFEITS, SURE = "for-good", "forfeits", "sure"
