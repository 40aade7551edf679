"""Who may do what, and when. Whoever plays in an event, or did, has a stake in its results."""

from bot.features.tournaments import errors
from bot.features.tournaments.games import Game, Proposal
from bot.features.tournaments.model import PODIUM, Stage, Tournament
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
    if tournament.has_stake(caller.user_id):
        raise errors.HasAStake


def require_no_rival_left_behind(tournament: Tournament, caller: Caller) -> None:
    is_awaited = any(entrant.away for entrant in tournament.entrants)
    if is_awaited and tournament.contender(caller.user_id) is not None:
        raise errors.StillCheckingIn


def must_confirm(
    tournament: Tournament, caller: Caller, game: Game, result: Result
) -> tuple[int, ...]:
    """The seats that must agree to a ruling: those that gain nothing by it, or else both."""
    own = tournament.number_of(caller.user_id)
    if own in game.players and result.winner == 1 - game.players.index(own):
        return ()
    if game.result is None:
        require_no_stake(tournament, caller)
        return ()
    if caller.moderates and not tournament.has_stake(caller.user_id):
        return ()
    seats = [s for s in (0, 1) if result.value[s] <= game.result.value[s]] or [0, 1]
    awaited = tuple(seat for seat in seats if game.players[seat] != own)
    if not all(tournament.entrants[game.players[seat]].player.user_id for seat in awaited):
        raise errors.NobodyToConfirm
    return awaited


def require_awaited(tournament: Tournament, caller: Caller, proposal: Proposal) -> int:
    players, own = (
        tournament.numbered(proposal.number).players,
        tournament.number_of(caller.user_id),
    )
    if own not in players or players.index(own) not in proposal.awaited:
        raise errors.NotAsked
    return players.index(own)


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
    own, event = _between_games(tournament, caller), tournament.at(now)
    on_podium = {row.entrant for row in event.table() if row.place <= PODIUM}
    if _has_rivals(tournament, own) and own in on_podium:
        raise errors.WouldGainByEnding
    if not event.winners():
        _require_no_title_denied(tournament, caller, now)


def require_may_cancel(tournament: Tournament, caller: Caller, now: float) -> None:
    require_host(tournament, caller)
    require_open(tournament)
    _between_games(tournament, caller)
    _require_no_title_denied(tournament, caller, now)


def _require_no_title_denied(tournament: Tournament, caller: Caller, now: float) -> None:
    event = tournament.at(now)
    if tournament.has_stake(caller.user_id) and any(record.played for record in event.records):
        leaders = {tournament.entrants[number].player.user_id for number in event.leaders()}
        if leaders - {None, caller.user_id}:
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
