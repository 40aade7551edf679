"""The list of finished games, one game, and an export."""

from collections.abc import Sequence

from bot.features.history import model
from bot.features.history.controls import Action, game_id, page_id
from bot.features.history.exporting import Part
from bot.features.history.model import Cursor, Filter, Page, Record, Way, record_from
from bot.match.model import MatchFacts, MatchView
from bot.match.parts import DUEL, Ending, Result
from bot.match.screens import words
from bot.ui.caller import Caller
from bot.ui.refusal import wording
from bot.ui.screen import Button, File, LinkButton, Option, Row, Screen, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, fitting, lines, listed, mention, ngettext, number, plain, small

_MOST_NAMED, _LONGEST_OPTION = 4, 100


def history_button() -> Button:
    # Translators: a button that lists past games.
    return Controls().button(_("Finished games"), Action.OPEN, style=Style.BLUE)


def page_screen(page: Page, caller: Caller) -> Screen:
    games = [line for match in page.matches for line in (_headline(match), _facts(match))]
    text = fitting([*_heading(page), *games, _note(page, caller)])
    rows: list[Row] = [_game_menu(page), _arrows(page), _filter_menu(page)]
    return Screen(text, [*rows, [*_whose_games(page.wanted, caller), _export_button()]])


def _heading(page: Page) -> list[str]:
    wanted, user = page.wanted, mention(page.wanted.user_id)
    title = _("**Finished games** in this server")
    if wanted.opponent_id:
        opponent = mention(wanted.opponent_id)
        title = _("**Finished games** of {player} with {opponent}", player=user, opponent=opponent)
    elif wanted.user_id:
        title = _("**Finished games** of {member}", member=user)
    count = ngettext("{count} game", "{count} games", page.total)
    place = _("page {number} of {pages}", number=number(page.number), pages=number(page.pages))
    facts = wanted.game and words.title_of(wanted.game), count, place * (page.pages > 1)
    return [
        title,
        _standing(page),
        small(" · ".join(filter(None, facts))) + "\n" * bool(page.matches),
    ]


def _standing(page: Page) -> str:
    wanted = page.wanted
    record = record_from(page.tally, wanted.user_id, wanted.opponent_id)
    if not wanted.opponent_id or not page.total:
        return ""
    told = _("Record: {results}", results=_score(record)) if record.games else ""
    is_short = record.games < page.total
    return lines(told, small(_("A record counts only games for two with a result.")) * is_short)


def _score(record: Record) -> str:
    user, opponent = mention(record.user_id), mention(record.opponent_id)
    score = f"{user} {number(record.wins)}–{number(record.losses)} {opponent}"
    draws = ngettext("{count} draw", "{count} draws", record.draws)
    return listed([score, draws]) if record.draws else score


def record_so_far(record: Record) -> str:
    # Translators: on a challenge: how the two have done against each other in public channels.
    return _("Record in public games: {results}", results=_score(record))


def _note(page: Page, caller: Caller) -> str:
    if page.is_partial:
        return small(_("I am still checking which games were public, so some may be missing."))
    if not caller.guild_id:
        return small(_("These are your games outside servers. Each server has its own list."))
    if not caller.in_server:
        return small(_("This server has not added the bot, so you see only your own games."))
    return "" if page.total else _("A game from a private channel shows only to its players.")


def _headline(match: MatchFacts) -> str:
    result, names = match.result, [*map(words.name, match.seats.players)]
    if not (result and result.places):
        return f"⏹️ {_some_of(names, ' · ')}"
    if match.seats.is_table:
        ranked = sorted(zip(result.places, names, strict=True), key=lambda each: each[0])
        return _some_of([f"{words.place(place)} {name}" for place, name in ranked], " ")
    if (seat := result.winner) is None:
        return "🤝 " + _("{player} drew with {opponent}", player=names[0], opponent=names[1])
    loser = names[match.seats.after(seat)]
    return "🏆 " + _("{winner} beat {loser}", winner=names[seat], loser=loser)


def _some_of(names: list[str], between: str) -> str:
    return between.join(names[:_MOST_NAMED]) + " …" * (len(names) > _MOST_NAMED)


def _facts(match: MatchFacts) -> str:
    # Translators: a game was part of a tournament.
    event = _("tournament") if match.terms.formal else ""
    how = _how(match.result) if match.result else ""
    facts = _label(match), f"<t:{int(match.ended_at or 0)}:d>", how, event
    return small(" · ".join(filter(None, facts)))


def _how(result: Result) -> str:
    if result.ending is Ending.ANNULLED:
        # Translators: how a game ended, in a list. Keep it short, like those after it.
        return _("annulled")
    if not result.places:
        return _("no result")
    return {
        Ending.RESIGNED: _("by resignation"),
        Ending.TIMEOUT: _("on time"),
        Ending.AGREED: _("by agreement"),
        Ending.RULED: _("by ruling"),
    }.get(result.ending, "")


def _label(match: MatchFacts) -> str:
    title = _("**{game}** · match {number}", game=words.title_of(match.game), number=match.id)
    return title.replace("**", "")[-_LONGEST_OPTION:]


def _game_menu(page: Page) -> Row:
    back = Cursor(Way.FROM, page.ends[0], page.number)
    options = [Option(_label(m), game_id(m.id, page.wanted, back)) for m in page.matches]
    return Controls().menu(_("Open a game…"), options, Action.GAME)


def _arrows(page: Page) -> Row:
    (newest, oldest), here = page.ends, page.number

    def to(label: str, is_there: bool, cursor: Cursor) -> Button:
        return Button(label, page_id(page.wanted, cursor), disabled=not is_there)

    return [
        # Translators: a button that turns the pages of a list. Four share a phone's width.
        to(_("Newest"), here > 1, Cursor()),
        to(_("Newer"), here > 1, Cursor(Way.NEWER, newest, here - 1)),
        to(_("Older"), page.has_older, Cursor(Way.OLDER, oldest, here + 1)),
        to(_("Oldest"), page.has_older, Cursor(Way.OLDEST)),
    ]


def _filter_menu(page: Page) -> Row:
    def option(title: str, game: str, count: int) -> Option:
        wanted = page.wanted._replace(game=game)
        return Option(f"{title} ({number(count)})", page_id(wanted, Cursor()))

    by_game = page.tally.by_game
    most_played = sorted(by_game, key=lambda game: (-by_game[game], game))
    options = [option(words.title_of(game), game, by_game[game]) for game in most_played]
    # Translators: the choice, in a list of games' titles, that leaves none out.
    options = [option(_("Every game"), "", by_game.total()), *options] if options else []
    return Controls().menu(_("Show one kind of game…"), options, Action.PAGE)


def _whose_games(wanted: Filter, caller: Caller) -> list[Button]:
    own = Filter(caller.user_id, game=wanted.game)
    # Translators: a button that lists the member's own games.
    choices = {_("Mine"): own}
    if caller.in_server:
        # Translators: a button that lists the games of the whole server.
        choices[_("Everyone's")] = Filter(game=wanted.game)
    # Two buttons may not share an id, and Newest has that of page 1.
    first = Cursor(number=0)
    return [
        Button(label, page_id(other, first), disabled=other == wanted)
        for label, other in choices.items()
    ]


def _export_button() -> Button:
    # Translators: a button that gives the member all their games as a file.
    return Controls().button(_("Export"), Action.EXPORT, style=Style.BLUE)


def game_screen(
    match: MatchView, ways: Sequence[Button], wanted: Filter, back: Cursor, caller: Caller
) -> Screen:
    """`ways` lead into its review, its replay and the page."""
    names = [*map(words.name, match.seats.players)]
    marks = words.marks(match) if match.seen else [f"{seat + 1}." for seat in range(len(names))]
    seats = [f"{mark} {name}" for mark, name in zip(marks, names, strict=True)]
    if match.seats.is_table and match.result and match.result.places:
        places = zip(seats, match.result.places, strict=True)
        seats = [f"{seat} {words.place(place)}" for seat, place in places]
    options = match.terms.options and _("Options: {options}", options=plain(match.terms.options))
    length = ngettext("{count} move", "{count} moves", match.progress.plies)
    text = lines(
        words.title(match),
        *seats,
        words.result(match),
        small(f"<t:{int(match.ended_at or 0)}:f> · {length}"),
        small(options),
        "" if match.seen else _("This game is not installed just now, so it cannot be reviewed."),
    )
    leaving: Row = [
        Button(_("Back"), page_id(wanted, back)),
        LinkButton(_("Open in Discord"), words.link(match.place)),
    ]
    ways = [button._replace(style=Style.BLUE) for button in ways]
    return Screen(text, [*in_rows(ways, 3), *_more_games(match, marks, caller), leaving])


def _more_games(match: MatchView, marks: Sequence[str], caller: Caller) -> list[Row]:
    """The page has no other way to name a member."""
    people, own, options = match.seats.people, match.seats.of(caller.user_id), []
    for seat, user_id in people.items():
        # Translators: a choice in a menu. The symbol stands for the member who played that side.
        label = _("Games of {mark}", mark=marks[seat])
        options.append(Option(label, page_id(Filter(user_id), Cursor())))
    pairs = [(own, seat) for seat in people if seat != own] if own is not None else []
    for one, other in [(*people,)] if len(people) == DUEL else pairs:
        label = _("Record of {mark} and {other}", mark=marks[one], other=marks[other])
        options.append(Option(label, page_id(Filter(people[one], people[other]), Cursor())))
    return [Controls().menu(_("More games…"), options, Action.PAGE)] if options else []


def part_screen(part: Part, place: int, is_last_for_now: bool) -> Screen:
    """`place` counts the parts from 1."""
    is_whole = place == 1 and not part.more_after
    text = ngettext(
        "Part {number} of your games, with {count} save.",
        "Part {number} of your games, with {count} saves.",
        part.games,
        number=place,
    )
    if is_whole:
        text = ngettext("Your {count} finished game.", "Your {count} finished games.", part.games)
    rows: list[Row] = []
    if not part.more_after:
        text = lines(text, small(_("That is all of them, from every server and chat.")))
    elif is_last_for_now:
        onward = Controls(part.more_after, place).button
        rows = [[onward(_("Next part"), Action.EXPORT, style=Style.BLUE)]]
    name = "gamenight-games.zip" if is_whole else f"gamenight-games-{place}.zip"
    return Screen(text, rows, file=File(name, part.data))


@wording.register
def _refused(refusal: model.HistoryRefusal) -> str:
    match refusal:
        case model.OwnOpponent():
            return _("A record is between two people. Name someone else as the `opponent`.")
        case model.NothingToExport():
            return _("You have no finished games to export yet.")
        case model.ExportUnderWay():
            return _("I am still packing your games. The file will come soon.")
        case model.CannotAttach():
            return _(
                "I may not attach files here. Use `/history` in another channel or in a direct "
                "message with me, or ask a manager to let me **Attach Files**."
            )
    raise NotImplementedError(f"{refusal!r} has no wording")
