"""What was tapped, read from a component's interaction."""

from typing import Any

import discord

from bot.ui.double_taps import Shown, Touch


def tapped_id(interaction: discord.Interaction) -> str:
    """The `custom_id` of the button, or of the option that was picked."""
    control: Any = interaction.data
    custom_id: str = control.get("custom_id", "")
    picked: str = (control.get("values") or [""])[0]
    if picked and control["component_type"] == discord.ComponentType.user_select.value:
        is_bot = control["resolved"]["users"][picked].get("bot", False)
        return f"{custom_id} {picked}{' bot' * is_bot}"
    if picked and control["component_type"] == discord.ComponentType.role_select.value:
        return f"{custom_id} {picked}"
    return picked or custom_id


def touch_of(interaction: discord.Interaction) -> Touch | None:
    """Where on its message the tapped button lay."""
    if (message := interaction.message) is None:
        return None
    rows = [
        [Shown(getattr(item, "label", None) or "", item.custom_id or "") for item in row.children]
        for row in message.components
        if isinstance(row, discord.ActionRow)
    ]
    return Touch.on(message.id, rows, tapped_id(interaction))
