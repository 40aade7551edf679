"""The words for a tournament's refusals."""

from bot.features.tournaments import errors
from bot.features.tournaments.model import MOST_HOSTED, MOST_SCHEDULED
from bot.ui.words import _, channel, mention, ngettext, relative


def refused(refusal: errors.TournamentRefusal) -> str:
    match refusal:
        case errors.NoneHere():
            return _("There is no tournament in this channel. `/tournament create` starts one.")
        case errors.OneHereAlready():
            return _("This channel has a tournament already: `/tournament standings`.")
        case errors.HostingTooMany():
            return ngettext(
                "You are hosting {count} tournament, which is the most. "
                "Let it finish, or use `/tournament cancel` in its channel.",
                "You are hosting {count} tournaments, which is the most. "
                "Let one finish, or use `/tournament cancel` in its channel.",
                MOST_HOSTED,
            )
        case errors.NotForTwo():
            return _("That game needs more than two players, and a tournament's games are for two.")
        case errors.AlreadyIn():
            return _("You are in this tournament already.")
        case errors.NotIn():
            return _("You are not in this tournament. `number` names another.")
        case errors.TooFew(fewest):
            return ngettext(
                "It takes {count} entrant. Wait for one, or press **Add AI**.",
                "It takes {count} entrants. Wait for more, or press **Add AI**.",
                fewest,
            )
        case errors.Full(most):
            # Translators: the count is of entrants.
            return ngettext(
                "This tournament is full: it takes {count}.",
                "This tournament is full: it takes {count}.",
                most,
            )
        case errors.NotTheHost():
            return _("Only whoever created this tournament, or a moderator, can do that.")
        case errors.Over():
            return _("This tournament is over. `/tournament create` starts another.")
        case errors.Started():
            return _("This tournament has started, and it is too late for that.")
        case errors.TooLateToWithdraw():
            return _("It has started. `/tournament leave` gives up your remaining games.")
        case errors.StartItThere(channel_id):
            return _("Start it in its own channel, {channel}.", channel=channel(channel_id))
        case errors.OwnGameUnderWay(channel_id):
            return _(
                "First finish or resign your own game, in {channel}.", channel=channel(channel_id)
            )
        case errors.TooManyScheduled():
            return ngettext(
                "This channel has {count} tournament set for later, which is the most.",
                "This channel has {count} tournaments set for later, which is the most.",
                MOST_SCHEDULED,
            )
        case errors.NoSuchTournament(number):
            return _("This server has no tournament {number}.", number=number)
        case errors.NotItsMeasure(unit):
            return _("`{option}` does not go with that format. Leave it out.", option=unit)
        case errors.RepeatNeedsStart():
            return _("To repeat, it needs `starts`, such as `friday 20:00`.")
        case errors.NotRunning():
            return _("This tournament has not started yet.")
        case errors.NoWayBack():
            return _("You cannot enter this tournament: you left it, were removed, or ruled on it.")
        case errors.NoPausing():
            return _("This format has no pausing. `/tournament leave` drops out for good.")
        case errors.NotEntered(user_id):
            return _("{member} is not in this tournament.", member=mention(user_id))
        case errors.NotAnEventGame(match_id):
            return _(
                "Match {number} is no tournament's game here. **Pairings** lists their numbers.",
                number=match_id,
            )
        case errors.TooLateToCorrect():
            return _("A later game depends on that result, so it stands.")
        case errors.WouldReopen():
            return _("It has ended, and that result would need another game. Name a winner.")
        case errors.HasAStake():
            return _(
                "You play in this tournament, or did, so that is for a moderator who does not. "
                "You can give up a game of your own, or propose a correction to a finished one."
            )
        case errors.WouldGainByEnding():
            return _(
                "Ending it now would put you on the podium. Ask a moderator who does not play."
            )
        case errors.WouldDenyATitle():
            return _(
                "You play in this tournament, or did, and that would cost a rival the title. "
                "Ask a moderator who does not play."
            )
        case errors.NobodyToConfirm():
            return _(
                "That needs the agreement of an AI or a former player, who cannot give it. "
                "Ask a moderator who does not play."
            )
        case errors.NotAsked():
            return _("Only the players whom it is waiting for can answer this.")
        case errors.RuledSince():
            return _("That game has changed since. **Pairings** shows how it stands.")
        case errors.SwitchedOff():
            return _("A manager has switched off this tournament's game or channel in `/settings`.")
        case errors.BroughtForwardAlready():
            return _("It was brought forward once, and too few came. It now keeps its date.")
        case errors.SittingOut(until):
            return _(
                "You resigned before both had moved, so you sit out. Come back {when}.",
                when=relative(until),
            )
        case errors.StillCheckingIn():
            return _("Not everyone has checked in yet. It starts by itself when the time comes.")
        case errors.RoleHasPowers():
            return _(
                "That role carries permissions, and anyone can win a tournament. "
                "Name one that allows no more than everyone may do, in any channel."
            )
        case errors.RoleAboveMember():
            return _("Name a role that stands below your own highest.")
        case errors.RoleOutOfReach():
            return _("I can't give that role. I need **Manage Roles**, and a role above it.")
    raise NotImplementedError(f"{refusal!r} has no wording")
