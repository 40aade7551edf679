"""Who may do what, and when. Whoever is still playing in an event has a stake in its results."""

from bot.features.tournaments import errors
from bot.features.tournaments.model import PODIUM, Game, Stage, Tournament
from bot.ui.caller import Caller
from rules.tournament import Result


def require_host(tournament: Tournament, caller: Caller) -> None:
    is_orphan = tournament.host_id is None and tournament.stage is Stage.SIGN_UP
    if tournament.host_id != caller.user_id and not caller.moderates and not is_orphan:
        raise errors.NotTheHost


def require_open(tournament: Tournament) -> None:
    if not tournament.stage.is_open:
        raise errors.Over


def require_sign_up(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.stage is not Stage.SIGN_UP:
        raise errors.Started


def require_room(tournament: Tournament) -> None:
    if len(tournament.entrants) >= tournament.kind.most:
        raise errors.Full(tournament.kind.most)


def require_contender(tournament: Tournament, user_id: int) -> int:
    require_open(tournament)
    number = tournament.contender(user_id)
    if number is None:
        raise errors.NotIn
    return number


def require_no_stake(tournament: Tournament, caller: Caller) -> None:
    if tournament.stage is not Stage.SIGN_UP and tournament.contender(caller.user_id) is not None:
        raise errors.HasAStake


def require_no_rival_left_behind(tournament: Tournament, caller: Caller) -> None:
    is_awaited = any(entrant.away for entrant in tournament.entrants)
    if is_awaited and tournament.contender(caller.user_id) is not None:
        raise errors.StillCheckingIn


def require_fair_ruling(tournament: Tournament, caller: Caller, game: Game, result: Result) -> None:
    """Whoever plays may only give up a game of their own."""
    own = tournament.contender(caller.user_id)
    if own not in game.players or result is not Result.won_by(1 - game.players.index(own)):
        require_no_stake(tournament, caller)


def require_may_remove(tournament: Tournament, caller: Caller, user_id: int) -> int:
    require_host(tournament, caller)
    require_open(tournament)
    require_no_stake(tournament, caller)
    if (number := tournament.contender(user_id)) is None:
        raise errors.NotEntered(user_id)
    return number


def require_may_end(tournament: Tournament, caller: Caller, now: float) -> None:
    require_host(tournament, caller)
    require_open(tournament)
    if tournament.stage is not Stage.RUNNING:
        raise errors.NotRunning
    own, table = _between_games(tournament, caller), tournament.at(now).table()
    if _has_rivals(tournament, own) and any(r.entrant == own and r.place <= PODIUM for r in table):
        raise errors.WouldGainByEnding


def require_may_cancel(tournament: Tournament, caller: Caller, now: float) -> None:
    require_host(tournament, caller)
    require_open(tournament)
    own = _between_games(tournament, caller)
    if tournament.games and _has_rivals(tournament, own):
        leaders = tournament.at(now).winners()
        if any(tournament.entrants[n].player.user_id for n in leaders if n != own):
            raise errors.WouldDenyATitle


def _has_rivals(tournament: Tournament, own: int | None) -> bool:
    others = (entrant for number, entrant in enumerate(tournament.entrants) if number != own)
    return own is not None and any(not entrant.gone for entrant in others)


def _between_games(tournament: Tournament, caller: Caller) -> int | None:
    """The caller's number, if they play. Nobody stops an event to escape a lost game."""
    own = tournament.contender(caller.user_id)
    for game in tournament.open_games:
        if own in game.players and game.board and game.board.both_have_moved:
            raise errors.OwnGameUnderWay(game.board.channel_id)
    return own
