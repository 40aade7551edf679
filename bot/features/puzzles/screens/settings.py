"""The daily post's settings, as a manager sees them."""

from bot.core.servers import Section
from bot.features.puzzles.model import Post, Trouble
from bot.features.puzzles.screens.actions import Action
from bot.ui.caller import Caller
from bot.ui.links import back_to_settings
from bot.ui.screen import Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _, channel, lines, plain, relative, small
from bot.ui.zones import zone_label


def _time(hour: int) -> str:
    return f"{hour:02}:00"


def section(post: Post) -> Section:
    summary = _("Daily post: off")
    if post.due_at is not None and post.channel_id:
        where = channel(post.channel_id)
        summary = _("Daily post: {channel} at {time}", channel=where, time=_time(post.hour))
    return Section(lines(summary, _trouble(post)), Controls().button(_("Daily post"), Action.POST))


def settings_screen(post: Post, zone: str | None, caller: Caller, now: float) -> Screen:
    controls, time = Controls(), _time(post.hour)
    is_here = post.due_at is not None and post.channel_id == caller.channel_id and not post.trouble
    text = [
        _("**The daily post** is off."),
        _trouble(post),
        _("It shows each day's puzzle and the week's best solvers."),
    ]
    if post.due_at is not None and post.channel_id:
        text = [
            _(
                "**The daily post** goes to {channel} at {time}.",
                channel=channel(post.channel_id),
                time=time,
            ),
            _trouble(post),
            _("The next one comes {when}.", when=relative(post.due_at))
            if post.due_at > now
            else _("Today's is on its way."),
        ]
    text += [
        _("The puzzles change at midnight in **{zone}**.", zone=plain(zone_label(zone)))
        if zone
        else _("This server has no time zone, so the post and the puzzles go by **UTC**."),
        small(_("`/settings timezone:` sets the time zone.")),
    ]
    hours = [controls.option(_time(hour), Action.POST, str(hour)) for hour in range(24)]
    on = _("Post here at {time}", time=time)
    buttons = [
        controls.button(on, Action.POST, str(post.hour), Style.GREEN, disabled=is_here),
        controls.button(_("Switch off"), Action.POST, "off", disabled=post.due_at is None),
    ]
    menu = controls.menu(_("Post here at another hour…"), hours, Action.POST)
    return Screen(lines(*text), [buttons, menu, [back_to_settings()]])


def _trouble(post: Post) -> str:
    where = channel(post.channel_id or 0)
    match post.trouble:
        case Trouble.GONE:
            return _("⚠️ Its channel has been deleted.")
        case Trouble.FORBIDDEN:
            return _("⚠️ Discord did not let me post in {channel}.", channel=where)
        case Trouble.SETTINGS:
            return _("⚠️ I left one out: `/settings` allowed no puzzle in {channel}.", channel=where)
    return ""
