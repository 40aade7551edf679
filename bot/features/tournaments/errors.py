"""Why a member cannot do something with a tournament."""

from bot.ui.refusal import Refusal


class TournamentRefusal(Refusal): ...


class NoneHere(TournamentRefusal): ...


class OneHereAlready(TournamentRefusal): ...


class HostingTooMany(TournamentRefusal): ...


class AlreadyIn(TournamentRefusal): ...


class NotIn(TournamentRefusal): ...


class TooFew(TournamentRefusal):
    fewest: int


class Full(TournamentRefusal):
    most: int


class NotTheHost(TournamentRefusal): ...


class Over(TournamentRefusal): ...


class Started(TournamentRefusal): ...


class TooLateToWithdraw(TournamentRefusal): ...


class StartItThere(TournamentRefusal):
    channel_id: int


class OwnGameUnderWay(TournamentRefusal):
    channel_id: int


class TooManyScheduled(TournamentRefusal): ...


class NoSuchTournament(TournamentRefusal):
    number: int


class NotItsMeasure(TournamentRefusal):
    unit: str


class NotForTwo(TournamentRefusal): ...


class RepeatNeedsStart(TournamentRefusal): ...


class NotRunning(TournamentRefusal): ...


class NoWayBack(TournamentRefusal): ...


class NoPausing(TournamentRefusal): ...


class NotEntered(TournamentRefusal):
    user_id: int


class NotAnEventGame(TournamentRefusal):
    match_id: int


class TooLateToCorrect(TournamentRefusal): ...


class WouldReopen(TournamentRefusal): ...


class HasAStake(TournamentRefusal): ...


class WouldGainByEnding(TournamentRefusal): ...


class WouldDenyATitle(TournamentRefusal): ...


class RoleHasPowers(TournamentRefusal): ...


class RoleAboveMember(TournamentRefusal): ...


class RoleOutOfReach(TournamentRefusal): ...


class StillCheckingIn(TournamentRefusal): ...


class NobodyToConfirm(TournamentRefusal): ...


class NotAsked(TournamentRefusal): ...


class RuledSince(TournamentRefusal): ...


class SwitchedOff(TournamentRefusal): ...


class BroughtForwardAlready(TournamentRefusal): ...


class SittingOut(TournamentRefusal):
    until: float
