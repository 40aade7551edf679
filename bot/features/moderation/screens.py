"""The lists of blocks and bans, the log, and the refusals. All of them are private."""

from enum import StrEnum

from bot.core.events import Deed, Moderated
from bot.features.moderation import errors
from bot.features.moderation.model import (
    LOG_DAYS,
    ON_A_PAGE,
    RECENT_DAYS,
    Annullable,
    Barred,
    Entry,
    Page,
)
from bot.match.model import MatchView
from bot.match.parts import Player
from bot.match.screens.words import name, result, title
from bot.ui.refusal import wording
from bot.ui.screen import Button, Rows, Screen, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, lines, listed, mention, ngettext, relative, small
from rules.tournament import Result

_SCORES = {
    Result.FIRST_WINS.name: "1–0",
    Result.SECOND_WINS.name: "0–1",
    Result.DRAWN.name: "½–½",
    Result.VOID.name: "0–0",
}


class Action(StrEnum):
    """A tap's revision is the page, its subject a block, ban or match, and its detail a member."""

    BLOCKS = "blocks"
    LIFT_BLOCK = "block-lift"
    BANS = "bans"
    LIFT_BAN = "ban-lift"
    LOG = "mod-log"
    ASK_TO_ANNUL = "annul-ask"
    ANNUL = "annul"
    ANNUL_ONE = "annul-one"


def _date(moment: float) -> str:
    return f"<t:{int(moment)}:d>"


def _turning(page: Page[Barred] | Page[Entry], action: Action) -> list[Button]:
    if not page.number and not page.has_more:
        return []
    back, on = Controls(0, max(page.number - 1, 0)), Controls(0, page.number + 1)
    return [
        back.button("◀", action, disabled=not page.number),
        on.button("▶", action, disabled=not page.has_more),
    ]


def _liftable(page: Page[Barred], lift: Action) -> tuple[list[str], Rows]:
    """A button cannot show a member's name, so it goes by the number of their line."""
    numbered = list(enumerate(page.items, page.number * ON_A_PAGE + 1))
    text = [f"`{number}` {_barred(barred)}" for number, barred in numbered]
    buttons = [
        # Translators: a button, which ends the block or the ban on that line of a list.
        Controls(barred.id, page.number).button(_("Lift {number}", number=number), lift)
        for number, barred in numbered
    ]
    return text, in_rows(buttons)


def _barred(barred: Barred) -> str:
    facts = {"member": name(Player(barred.user_id)), "date": _date(barred.since)}
    if barred.ends_at:
        return _("{member}, since {date}. It ends {when}.", when=relative(barred.ends_at), **facts)
    return _("{member}, since {date}", **facts)


def blocks_screen(page: Page[Barred], just_blocked: int | None = None) -> Screen:
    news = just_blocked and _(
        "{member} can no longer challenge you, ping you through me or join your tables, and is "
        "not told. A match under way goes on, and I ping you only when your time runs low.",
        member=mention(just_blocked),
    )
    text, rows = _liftable(page, Action.LIFT_BLOCK)
    heading = _("**Your blocks**") if text else _("You have blocked nobody.")
    rows += in_rows(_turning(page, Action.BLOCKS))
    return Screen(lines(news or "", heading, *text), rows)


def bans_screen(page: Page[Barred]) -> Screen:
    text, rows = _liftable(page, Action.LIFT_BAN)
    heading = _("**Banned from this server's games**") if text else _("Nobody is banned here.")
    # Translators: a button, which shows what moderators have done.
    rows.append([*_turning(page, Action.BANS), Controls().button(_("Log"), Action.LOG, "bans")])
    return Screen(lines(heading, *text), rows)


def banned_screen(ban: Barred) -> Screen:
    member = mention(ban.user_id)
    news = _("{member} is banned from this server's games for good.", member=member)
    if ban.ends_at:
        news = _(
            "{member} is banned from this server's games. The ban ends {when}.",
            member=member,
            when=relative(ban.ends_at),
        )
    buttons = [
        Controls().button(_("Annul their recent matches"), Action.ASK_TO_ANNUL, str(ban.user_id)),
        Controls(ban.id).button(_("Lift the ban"), Action.LIFT_BAN),
    ]
    return Screen(lines(news, _("They are out of their matches and tournaments here.")), [buttons])


def annul_one_question(match: MatchView) -> Screen:
    """It says who played and how it ended, since a number is easily mistyped."""
    question = _(
        "Annul {match} ({players})? Everyone in it gets back the rating that they had. "
        "This can't be undone.",
        match=title(match),
        players=listed(map(name, match.seats.players)),
    )
    confirm = Controls(match.id).button(_("Yes, annul"), Action.ANNUL_ONE, style=Style.RED)
    return Screen(lines(question, result(match)), [[confirm]])


def annulled_screen(match: MatchView) -> Screen:
    news = _(
        "{match} is annulled ({players}). What it did to ratings, the ladder and profiles is "
        "undone.",
        match=title(match),
        players=listed(map(name, match.seats.players)),
    )
    return Screen(lines(news, _events_stand() if match.terms.formal else ""))


def _events_stand() -> str:
    return small(_("A tournament's table stays as it is. `/tournament result` corrects that."))


def annul_question(user_id: int, found: Annullable) -> Screen:
    facts = {"member": mention(user_id), "days": RECENT_DAYS}
    left_out = ngettext(
        "You played in {count} more, which only another moderator can annul.",
        "You played in {count} more, which only another moderator can annul.",
        found.own,
    )
    left_out = left_out if found.own else ""
    if not found.match_ids:
        nothing = _("{member} has no match of the last {days} days that you can annul.", **facts)
        return Screen(lines(nothing, left_out))
    question = ngettext(
        "Annul {count} match that {member} has played here in the last {days} days? "
        "Everyone in it gets back the rating that they had. This can't be undone.",
        "Annul the {count} matches that {member} has played here in the last {days} days? "
        "Everyone in them gets back the rating that they had. This can't be undone.",
        len(found.match_ids),
        **facts,
    )
    confirm = Controls().button(_("Yes, annul"), Action.ANNUL, str(user_id), Style.RED)
    return Screen(lines(question, left_out, _events_stand()), [[confirm]])


def annulled_several(count: int) -> Screen:
    return Screen(ngettext("{count} match is annulled.", "{count} matches are annulled.", count))


def log_screen(page: Page[Entry]) -> Screen:
    text = [f"{relative(entry.at)} · {_deed(entry.what)}" for entry in page.items]
    heading = _("**What moderators and hosts have done**")
    if not text:
        heading = _("Nothing has been moderated here in the last {days} days.", days=LOG_DAYS)
    # Translators: a button, which lists the members who are banned.
    buttons = [*_turning(page, Action.LOG), Controls().button(_("Bans"), Action.BANS, "log")]
    return Screen(lines(heading, *text), [buttons])


def _deed(what: Moderated) -> str:
    facts = {
        "moderator": name(Player(what.by_id)),
        "member": name(Player(what.user_id)),
        "number": what.match_id or what.tournament_id,
        "event": what.tournament_id,
        "score": _SCORES.get(what.result or ""),
    }
    if what.days:
        return ngettext(
            "{moderator} banned {member} for {count} day",
            "{moderator} banned {member} for {count} days",
            what.days,
            **facts,
        )
    if what.deed is Deed.ANNULLED and what.user_id:
        return _("{moderator} annulled match {number}, along with {member}'s others", **facts)
    return {
        Deed.BANNED: _("{moderator} banned {member} for good", **facts),
        Deed.LIFTED_BAN: _("{moderator} lifted the ban on {member}", **facts),
        Deed.ANNULLED: _("{moderator} annulled match {number}", **facts),
        Deed.STOPPED: _("{moderator} stopped match {number}", **facts),
        Deed.RULED: _("{moderator} ruled {score} in match {number} of tournament {event}", **facts),
        Deed.PROPOSED: _(
            "{moderator} proposed {score} for match {number} of tournament {event}", **facts
        ),
        Deed.CONFIRMED: _(
            "{moderator} confirmed {score} for match {number} of tournament {event}", **facts
        ),
        Deed.REMOVED: _("{moderator} removed {member} from tournament {number}", **facts),
        Deed.ENDED_EARLY: _("{moderator} ended tournament {number} early", **facts),
        Deed.CANCELLED: _("{moderator} cancelled tournament {number}", **facts),
    }[what.deed]


@wording.register
def _refused(refusal: errors.ModerationRefusal) -> str:
    match refusal:
        case errors.Banned(ends_at=None):
            return _("You are banned from this server's games. A moderator can lift the ban.")
        case errors.Banned(ends_at=ends_at):
            when = relative(ends_at or 0)
            return _("You are banned from this server's games. The ban ends {when}.", when=when)
        case errors.NotAModerator():
            return _("Only a moderator can do that: it takes **Manage Messages**.")
        case errors.NotYourself():
            return _("That is you. Pick another member.")
        case errors.NotAPerson():
            return _("That is a bot. Pick a person.")
        case errors.NeedsAManager():
            return _("They are a moderator, so banning them takes **Manage Server**.")
        case errors.TooManyBlocks(most=most):
            return _("The most blocks that you can have is {high}. `/block` lifts one.", high=most)
        case errors.OwnMatch(match_id=number):
            return _("You played in match {number}, so ask another moderator.", number=number)
        case errors.PlaysThem(match_id=number):
            return _(
                "You are in match {number} with them. Ban them once it is over, or ask another "
                "moderator.",
                number=number,
            )
        case errors.MatchOrMember():
            return _("Give either a `match`, or a `user` for all of their recent ones.")
        case errors.StillOn(match_id=number):
            return _("Match {number} is still on. `/stop` ends it with no result.", number=number)
        case errors.NoResult(match_id=number, is_annulled=True):
            return _("Match {number} is annulled already.", number=number)
        case errors.NoResult(match_id=number):
            return _("Match {number} has no result to annul.", number=number)
    raise NotImplementedError(f"{refusal!r} has no wording")
