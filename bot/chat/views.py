"""A screen's rows as a discord.py view, which only draws: `Router` hears the taps."""

import discord
from discord import ui

from bot.chat.internals import KeptFile
from bot.ui.screen import Button, LinkButton, Menu, PeopleMenu, RoleMenu, Row, Screen

_Item = ui.Item[ui.View | ui.LayoutView]


def view_of(screen: Screen, picture: discord.File | KeptFile | None) -> ui.View | ui.LayoutView:
    view = _layout(screen, picture) if screen.roomy else _classic(screen)
    view.stop()  # Or the library would keep it, to listen for taps.
    return view


def _classic(screen: Screen) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(screen.rows):
        for item in _items(row):
            item.row = number
            view.add_item(item)
    return view


def _layout(screen: Screen, picture: discord.File | KeptFile | None) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay(screen.text))
    if picture:
        address = f"attachment://{picture.filename}"
        shown = discord.MediaGalleryItem(address, description=picture.description)
        view.add_item(ui.MediaGallery(shown))
    for row in screen.rows:
        view.add_item(ui.ActionRow(*_items(row)))
    return view


def _items(row: Row) -> list[_Item]:
    return [_select(row)] if isinstance(row, Menu) else [_button(button) for button in row]


def _button(button: Button | LinkButton) -> _Item:
    if isinstance(button, LinkButton):
        return ui.Button(label=button.label, url=button.url, disabled=button.disabled)
    return ui.Button(
        label=button.label,
        custom_id=button.custom_id,
        style=discord.ButtonStyle(button.style),
        disabled=button.disabled,
    )


def _select(menu: Menu) -> _Item:
    is_off = not menu.options
    if isinstance(menu, PeopleMenu | RoleMenu):
        kind = ui.UserSelect if isinstance(menu, PeopleMenu) else ui.RoleSelect
        return kind(custom_id=menu.custom_id, placeholder=menu.placeholder, disabled=is_off)
    options = [
        discord.SelectOption(label=label, value=value, description=about or None)
        for label, value, about in menu.options
    ]
    return ui.Select(
        custom_id=menu.custom_id,
        placeholder=menu.placeholder,
        options=options or [discord.SelectOption(label="…", value="-")],  # Discord wants one.
        disabled=is_off,
    )
