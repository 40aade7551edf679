"""Why a member cannot do something with a tournament."""

from bot.ui.refusal import Refusal


class TournamentRefusal(Refusal): ...


class NoneHere(TournamentRefusal): ...


class OneHereAlready(TournamentRefusal): ...


class HostingTooMany(TournamentRefusal): ...


class AlreadyIn(TournamentRefusal): ...


class NotIn(TournamentRefusal): ...


class TooFew(TournamentRefusal): ...


class Full(TournamentRefusal): ...


class NotTheHost(TournamentRefusal): ...


class Over(TournamentRefusal): ...


class Started(TournamentRefusal): ...


class TooLateToWithdraw(TournamentRefusal): ...


class StartItThere(TournamentRefusal):
    channel_id: int


class OwnGameUnderWay(TournamentRefusal):
    channel_id: int
