"""Why a block, a ban or an annulment is refused. `screens` has the words."""

from bot.ui.refusal import Refusal


class ModerationRefusal(Refusal): ...


class Banned(ModerationRefusal):
    ends_at: float | None


class NotAModerator(ModerationRefusal): ...


class NotYourself(ModerationRefusal): ...


class NotAPerson(ModerationRefusal): ...


class NeedsAManager(ModerationRefusal): ...


class TooManyBlocks(ModerationRefusal):
    most: int


class OwnMatch(ModerationRefusal):
    match_id: int


class PlaysThem(ModerationRefusal):
    match_id: int


class MatchOrMember(ModerationRefusal): ...


class StillOn(ModerationRefusal):
    match_id: int


class NoResult(ModerationRefusal):
    match_id: int
    is_annulled: bool
