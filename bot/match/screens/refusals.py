"""The words for the core's refusals."""

from bot.match import errors
from bot.match.parts import Status
from bot.match.screens.words import name, title_of
from bot.ui.refusal import wording
from bot.ui.words import _, channel, listed, mention, ngettext, plain, say


def database_down() -> str:
    return _(
        "I can't reach my database just now, so that may not have been saved. Your match is safe. "
        "Try again in a moment, and tell whoever runs this bot if it goes on."
    )


def our_fault() -> str:
    return _(
        "Something went wrong on my side. Try again, or use `/board` to see where the match stands."
    )


@wording.register
def _any(refusal: errors.MatchRefusal) -> str:
    for words_for in (_in_play, _in_the_lobby, _finding, _limits):
        if words := words_for(refusal):
            return words
    raise NotImplementedError(f"{refusal!r} has no wording")


def _in_play(refusal: errors.MatchRefusal) -> str | None:
    match refusal:
        case errors.GameMissing(game):
            return _(
                "The game {game} is not installed just now. Its matches wait for its return.",
                game=plain(game),
            )
        case errors.MovedOn():
            return _("The game has moved on since that board. `/board` shows it as it is.")
        case errors.OfferGone():
            return _("That offer no longer stands.")
        case errors.NotNow(status=status):
            return {
                Status.LOBBY: _("This match has not started yet."),
                Status.SETUP: _("This match has started, and play begins when everyone is ready."),
                Status.PLAYING: _("This match is already under way."),
                Status.OVER: _("This match is over."),
            }[status]
        case errors.NotSeated(game):
            return _("You are not playing in this match. Start your own with `/{game}`.", game=game)
        case errors.HasLeft():
            return _("You have left this match, and an AI is finishing it for you.")
        case errors.AlreadySeated():
            return _("You have a seat at this table. **Leave** gives it up.")
        case errors.NotYourTurn(mover) if mover.level:
            return _("It is not your turn. Wait for the AI to move.")
        case errors.NotYourTurn(mover):
            return _("It is not your turn. Wait for {player} to move.", player=name(mover))
        case errors.MayNotStop(has_players=False):
            return _("Only whoever started it or a moderator can stop this match.")
        case errors.MayNotStop():
            return _("Only its players or a moderator can stop this match.")
        case errors.AlreadyReady():
            return _("You have pressed **Ready**, so your pieces stay where they are.")
        case errors.LayoutChanged():
            return _("You had changed your layout in another message. This is it as it is now.")
        case errors.OfferImpossible():
            return _("That can't be asked for in this match.")
        case errors.OwnOffer():
            return _("It is for your opponent to accept. **Decline** withdraws it.")
        case errors.NothingToTakeBack():
            return _("You have made no move to take back.")
        case errors.NoPictures():
            return _("For pictures, a manager must let me **Attach Files** in this channel.")
        case errors.BadMove(cause):
            return _("That move can't be played: {cause}.", cause=plain(say(cause)))
        case errors.WastedMove(move, remark):
            return _(
                "That would waste your turn: {move}, {why}. Pick another move.",
                move=plain(move),
                why=plain(say(remark)),
            )
        case errors.OfferPending():
            return _("Another request is waiting. It must be accepted or declined first.")
        case errors.TooManyOffers(most):
            return ngettext(
                "You can ask for a draw or a takeback {count} time in a match, and you have.",
                "You can ask for a draw or a takeback {count} times in a match, and you have.",
                most,
            )
        case errors.BadPlacement(cause):
            return _("That can't go there: {cause}.", cause=plain(say(cause)))
    return None


def _in_the_lobby(refusal: errors.MatchRefusal) -> str | None:
    match refusal:
        case errors.BadStart(cause):
            return _("That game can't start: {cause}.", cause=plain(say(cause)))
        case errors.StartIsOver(reason):
            return _("That game is already over: {reason}.", reason=say(reason))
        case errors.BadOpponent(is_self=True):
            return _("You can't challenge yourself. Name someone else, or play the AI.")
        case errors.BadOpponent():
            return _("Other bots can't play. Challenge a person, or me to play the AI.")
        case errors.HasBlocked(user_id):
            return _("You have blocked {member}. `/block` lifts that.", member=mention(user_id))
        case errors.SeatUnavailable():
            return _("This seat is not available. `/play` starts a game of your own.")
        case errors.CannotPlayHere(user_id):
            return _("{member} can't play in this server just now.", member=mention(user_id))
        case errors.TwoOpponents():
            return _("Choose either an `opponent` or `vs-ai`, not both.")
        case errors.SeatGone(game=game, was_taken=True):
            return _(
                "This seat has been taken. Start a game of your own with `/{game}`.", game=game
            )
        case errors.SeatGone(game=game):
            return _("This table has closed. Start a game of your own with `/{game}`.", game=game)
        case errors.OwnLobby(tried_to_join=True):
            return _("You opened this game. Wait for an opponent, or press **Cancel**.")
        case errors.OwnLobby():
            return _("This is your own challenge. Press **Cancel** to withdraw it.")
        case errors.NotInvited(game, invited_id):
            return _(
                "This challenge is for {player}. Start your own with `/{game}`.",
                player=mention(invited_id),
                game=game,
            )
        case errors.NotTheHost(host_id, tried_to_cancel=True):
            return _("Only {host}, who opened this game, can cancel it.", host=mention(host_id))
        case errors.NotTheHost(host_id):
            return _("Only {host}, who opened this game, can pick an AI.", host=mention(host_id))
        case errors.RematchStarted(next_id=next_id):
            return _("The rematch has already started: match {number}.", number=next_id)
        case errors.RematchAsked():
            return _("You have asked for a rematch. It starts when everyone has.")
        case errors.NoRematch(game):
            return _("This match can have no rematch. Start a game with `/{game}`.", game=game)
    return None


def _finding(refusal: errors.MatchRefusal) -> str | None:
    match refusal:
        case errors.NoSuchMatch(match_id):
            return _("There is no match {number} here. `/games` lists yours.", number=match_id)
        case errors.WhichMatch(games):
            names = listed(f"{number} ({title_of(game)})" for number, game in games.items())
            return _("Which match? Add the `match` option: {matches}.", matches=names)
        case errors.NoMatchHere(only_own, elsewhere):
            none = _("There is no open match in this channel.")
            none = _("You have no match in this channel.") if only_own else none
            advice = _("`/games` lists yours, and `/help` shows how to start one.")
            if elsewhere:
                places = listed(map(channel, elsewhere))
                advice = _("You are playing in {channels}.", channels=places)
            return f"{none} {advice}"
        case errors.PlayedElsewhere(match_id, channel_id):
            return _(
                "Match {number} is played in {channel}. Move there.",
                number=match_id,
                channel=channel(channel_id),
            )
        case errors.BoardElsewhere(match_id, link):
            return _("Match {number} is played elsewhere: {link}", number=match_id, link=link)
    return None


def _limits(refusal: errors.MatchRefusal) -> str | None:
    match refusal:
        case errors.TooManyOpen(most):
            return ngettext(
                "You have {count} open match, which is the most. "
                "Finish or `/stop` it first; `/games` lists it.",
                "You have {count} open matches, which is the most. "
                "Finish or `/stop` one first; `/games` lists them.",
                most,
            )
        case errors.TooManyWatched(most, in_this_channel=True):
            return ngettext(
                "{count} AI game is already running here. Wait for it, or stop it.",
                "{count} AI games are already running here. Wait for one, or stop it.",
                most,
            )
        case errors.TooManyWatched(most):
            return ngettext(
                "You have {count} AI game running, which is the most. Wait for it, or stop it.",
                "You have {count} AI games running, which is the most. Wait for one, or stop it.",
                most,
            )
    return None
