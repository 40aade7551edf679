"""Why a member cannot vote, or start a vote. `screens` has the words."""

from bot.ui.refusal import Refusal


class VoteRefusal(Refusal): ...


class NotForTwo(VoteRefusal):
    game: str


class NoTeamYet(VoteRefusal):
    match_id: int


class OnTheOtherTeam(VoteRefusal): ...


class ChannelIsFull(VoteRefusal):
    most: int


class HostsHereAlready(VoteRefusal):
    match_id: int


class HostsTooMany(VoteRefusal):
    most: int
