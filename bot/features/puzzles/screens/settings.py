"""The daily post's settings, as a manager sees them."""

from bot.features.puzzles.model import Post, Trouble
from bot.features.puzzles.screens.actions import Action
from bot.ui.caller import Caller
from bot.ui.screen import Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _, channel, lines, plain, relative, small
from bot.ui.zones import zone_label


def settings_screen(post: Post, caller: Caller, now: float) -> Screen:
    controls, time, zone = Controls(), f"{post.hour:02}:00", plain(zone_label(post.zone))
    is_here = post.due_at is not None and post.channel_id == caller.channel_id and not post.trouble
    text = [_("**The daily post** is off."), _trouble(post)]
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
        _("The puzzles change at midnight in **{zone}**.", zone=zone),
        small(_("`/puzzle-post timezone:` sets another time zone.")),
    ]
    hours = [controls.option(f"{hour:02}:00", Action.POST, str(hour)) for hour in range(24)]
    on = _("Post here at {time}", time=time)
    buttons = [
        controls.button(on, Action.POST, str(post.hour), Style.GREEN, disabled=is_here),
        controls.button(_("Switch off"), Action.POST, "off", disabled=post.due_at is None),
    ]
    menu = controls.menu(_("Post here at another hour…"), hours, Action.POST)
    return Screen(lines(*text), [buttons, menu])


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
