"""A correction that waits for players to confirm it. It names them, and pings nobody."""

from bot.features.tournaments.games import Proposal
from bot.features.tournaments.model import Tournament
from bot.features.tournaments.screens import table, words
from bot.features.tournaments.screens.actions import Action
from bot.ui.screen import Screen, Style
from bot.ui.tap import Controls, Tap
from bot.ui.words import _, lines, mention, together
from rules.tournament import Result


def read(tap: Tap) -> Proposal:
    result, rulings, *awaited = tap.detail.split()
    return Proposal(tap.revision, int(rulings), Result[result], tuple(map(int, awaited)))


def proposal_screen(tournament: Tournament, proposal: Proposal) -> Screen:
    game, everyone = tournament.numbered(proposal.number), words.names(tournament)
    first, second = names = [everyone[number] for number in game.players]
    facts = {
        "number": game.board and game.board.match_id,
        "score": f"{first} **{table.score(proposal.result)}** {second}",
    }
    if not proposal.awaited:
        return Screen(_("Match {number} is corrected to {score}.", **facts))
    text = lines(
        _("Should match {number} be corrected to {score}?", **facts),
        _(
            "Waiting for {players} to confirm.",
            players=together(names[s] for s in proposal.awaited),
        ),
    )
    button = Controls(tournament.id, proposal.number).button
    detail = " ".join(map(str, (proposal.result.name, proposal.rulings, *proposal.awaited)))
    # Translators: a button: agrees to a corrected result.
    confirm = button(_("Confirm"), Action.CONFIRM_RULING, detail, Style.GREEN)
    return Screen(text, [[confirm, button(_("Decline"), Action.DECLINE_RULING, detail)]])


def declined(user_id: int) -> Screen:
    return Screen(
        _("{player} declined the correction, so the result stands.", player=mention(user_id))
    )
