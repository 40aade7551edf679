"""A server's settings. Each control carries the value that it sets, so a repeat changes nothing."""

from collections.abc import Sequence
from enum import StrEnum

from bot.core.servers import Section
from bot.features.servers import model
from bot.features.servers.model import Activity, ServerSettings
from bot.match.clock.timing import CLOCKS, NO_CLOCK
from bot.match.screens import words
from bot.ui.links import back_to_settings
from bot.ui.refusal import wording
from bot.ui.screen import MOST_OPTIONS, Button, Option, Rows, Screen, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, channel, lines, ngettext, pgettext, plain, small
from bot.ui.zones import zone_label
from rules import GAMES

_GAME_ROWS, _BUTTONS_A_ROW = 4, 3
_MOST_ROWS = 5
_CONTROLS = Controls()


class Action(StrEnum):
    SETTING = "setting"
    GAMES = "setting-games"
    CLOCKS = "clocks"
    LANGUAGES = "languages"


def _setting(label: str, name: str, value: object, lit: bool = False) -> Button:
    style = Style.GREEN if lit else Style.GREY
    return _CONTROLS.button(label, Action.SETTING, f"{name} {value}", style)


def _switch(subject: str, name: str, on: bool) -> Button:
    label = _("{setting}: on", setting=subject) if on else _("{setting}: off", setting=subject)
    return _setting(label, name, "off" if on else "on", lit=on)


def settings_screen(
    settings: ServerSettings, channel_id: int, sections: Sequence[Section], activity: Activity
) -> Screen:
    allowed = " ".join(map(channel, sorted(settings.channels)))
    text = lines(
        _("**Settings of this server**"),
        _("Games start in: {channels}", channels=allowed or _("any channel")),
        small(_("To add a channel or take one off, use `/settings` there.")) if allowed else "",
        _("Time zone: {zone}", zone=plain(zone_label(settings.zone)))
        if settings.zone
        else _("Time zone: not set"),
        small(_("`/settings timezone:` sets it.")),
        *(section.summary for section in sections),
        small(
            _(
                "**Clock** is the usual time for a move. **Threads** gives each match outside a "
                "tournament its own. **Pictures** draws boards as images."
            )
        ),
    )
    on = [game for game in GAMES if game not in settings.games_off]
    # Translators: a button: {number} counts the games that are switched on. At most 80 characters.
    games = _("Games: {number} of {total}", number=len(on), total=len(GAMES))
    clock = words.duration(settings.clock) if settings.clock else pgettext("clock", "none")
    chosen = f" · {settings.language.replace('_', '-')}" if settings.language else ""
    # Translators: a button. At most 80 characters.
    language = "🌐 " + _("Language") + chosen
    rows: Rows = [
        _channels(settings, channel_id),
        [
            _CONTROLS.button(games, Action.GAMES),
            _CONTROLS.button(_("Clock: {time}", time=clock), Action.CLOCKS),
        ],
        [
            # Translators: Discord's threads. A setting, on a button.
            _switch(_("Threads"), "threads", settings.threads),
            # Translators: a setting, on a button.
            _switch(_("Pictures"), "pictures", settings.pictures),
        ],
        [section.button for section in sections],
        [_CONTROLS.button(language, Action.LANGUAGES)],
    ]
    return Screen(f"{_activity(activity)}\n\n{text}", rows)


def _activity(activity: Activity) -> str:
    counts = (
        ngettext("{count} player", "{count} players", activity.players),
        ngettext("{count} game", "{count} games", activity.games),
        # Translators: the players who came back after an earlier visit.
        ngettext("{count} returning", "{count} returning", activity.returning),
    )
    return lines(_("**The last 30 days**"), " · ".join(counts))


def _channels(settings: ServerSettings, channel_id: int) -> list[Button]:
    if channel_id in settings.channels:
        # Translators: a button. At most 80 characters.
        channels = [_setting(_("Not in this channel"), "disallow", channel_id)]
    else:
        # Translators: a button. At most 80 characters.
        label = _("Also in this channel") if settings.channels else _("Only in this channel")
        channels = [_setting(label, "allow", channel_id)]
    # Translators: a button. At most 80 characters.
    channels += [_setting(_("In any channel"), "disallow", "all")] if settings.channels else []
    return channels


def games_screen(settings: ServerSettings) -> Screen:
    text = lines(
        _("**Which games are played here?**"),
        small(_("Matches that are under way go on when their game is switched off.")),
    )
    return Screen(text, [*_games(settings), [back_to_settings()]])


def _games(settings: ServerSettings) -> Rows:
    """Buttons while they fit, and then menus. The slash keeps a game apart from other settings."""
    games = [_switch(words.title_of(g), f"/{g}", g not in settings.games_off) for g in GAMES]
    if len(games) <= _GAME_ROWS * _BUTTONS_A_ROW:
        return in_rows(games, max(2, -(-len(games) // _GAME_ROWS)))
    options = [Option(game.label, game.custom_id) for game in games]
    return [
        _CONTROLS.menu(_("Switch a game on or off"), options[at:], Action.SETTING, str(at))
        for at in range(0, len(options), MOST_OPTIONS)[:_GAME_ROWS]
    ]


def clocks_screen() -> Screen:
    clocks = [_setting(words.duration(seconds), "clock", name) for name, seconds in CLOCKS.items()]
    clocks.append(_setting(pgettext("clock", "none"), "clock", NO_CLOCK))
    return Screen(
        _("How long may a move take? With none, a week."), in_rows(clocks, _BUTTONS_A_ROW)
    )


def languages_screen(settings: ServerSettings, names: dict[str, str]) -> Screen:
    text = lines(
        _("In which language shall I speak where everyone can read it?"),
        small(_("Private replies are in each member's own Discord language.")),
    )
    # Translators: a button: use the language that Discord gives the server.
    choices = {model.AS_ON_DISCORD: _("As set in Discord"), **names}
    chosen = settings.language or model.AS_ON_DISCORD
    buttons = [_setting(name, "language", code, code == chosen) for code, name in choices.items()]
    top, rest = buttons[:2], buttons[2:]  # The first is long, so a phone has room for one more.
    return Screen(text, [top, *in_rows(rest, max(2, -(-len(rest) // (_MOST_ROWS - 1))))])


@wording.register
def _refused(refusal: model.ServerRefusal) -> str:
    match refusal:
        case model.GameOff(game):
            return _(
                "{game} is switched off in this server. Pick another game.",
                game=words.title_of(game),
            )
        case model.AllGamesOff():
            return _("All games are switched off in this server. A manager can switch them on.")
        case model.WrongChannel(allowed):
            return _(
                "In this server, games are played in {channels}",
                channels=" ".join(map(channel, allowed)),
            )
        case model.UnknownZone():
            return _("I don't know that time zone. Pick one from the list, such as `Europe/Paris`.")
        case model.LastChannel():
            return _("This is the only channel for games. First allow another.")
        case model.TooManyChannels(most):
            return ngettext(
                "At most {count} channel can be listed.",
                "At most {count} channels can be listed.",
                most,
            )
    raise NotImplementedError(f"{refusal!r} has no wording")
