from dataclasses import dataclass, replace

import pytest

from harness import reading
from harness.room import open_room, private, seen, text
from rules import GAMES
from tests.support import guess


async def forget(room, member):
    question = (await member.slash(room.channel, "forget-me")).response
    await member.click(question, label="Yes, forget me")


async def test_a_team_s_votes_reach_nobody_else(room, start):
    table = await start(room, "mancala", seconds=60)
    await table.press(room.eve, "Team 1")
    await room.wait(3)
    before = table.text
    await table.press(room.ada, "3 (4)")
    await room.wait(5)
    assert table.text == before
    assert "1 vote: **3** ×1" in private(await table.press(room.eve, "Team 1"))
    for answer in (await table.press(room.bob, "Team 2"), await table.press(room.bob, "3 (4)")):
        assert "not your turn" in private(answer)
        assert "×" not in private(answer)
    assert "not your turn" in await table.vote(room.bob, "3")
    assert "Pick a team first" in await table.vote(room.onlooker, "3")
    assert len(await room.rows("SELECT * FROM votes")) == 1


async def test_a_tap_on_a_move_asks_a_watcher_for_their_team_and_joins_none(room, start):
    table = await start(room, "tictactoe")
    question = (await table.press(room.eve, "5")).response
    assert "Pick your team first" in text(question)
    await room.eve.click(question, label="Team 1")
    await room.eve.click(question, label="5")
    assert "Your vote for **5** is counted" in text(question)


async def test_nobody_gets_into_both_teams_even_by_being_forgotten(room, start):
    table = await start(room, "battleship")
    await table.vote(room.ada, "A1")
    assert "picked the other team" in private(await table.press(room.ada, "Team 2"))
    await forget(room, room.ada)
    for name in ("matches", "vote_matches", "voters", "votes", "vote_marks"):
        assert str(room.ada.id) not in repr(await room.rows(f"SELECT * FROM {name}"))
    assert "picked the other team" in private(await table.press(room.ada, "Team 2"))
    assert "No votes yet" in private(await table.press(room.ada, "Team 1"))
    await room.mod.slash(room.channel, "stop")
    assert await room.rows("SELECT * FROM vote_marks") == []
    assert await room.rows("SELECT host_mark FROM vote_matches") == [(None,)]


async def test_a_fleet_is_shown_to_its_own_team_alone(room, start):
    table = await start(room, "battleship")
    await table.press(room.eve, "Team 1")
    ada, bob, eve, olly = [
        private(await table.press(member, "My fleet"))
        for member in (room.ada, room.bob, room.eve, room.onlooker)
    ]
    assert "Your fleet" in ada
    assert ada == eve != bob
    assert "Your fleet" not in olly
    assert "once it is over" in private(await room.ada.slash(room.channel, "save"))


@dataclass(frozen=True)
class HiddenMoves(guess.Guess):
    """As with a hand of cards, only a seat itself knows what it can play."""

    def view(self, seat):
        hand = super().view(seat)
        return replace(hand, is_over=True) if seat is None else hand

    def legal_moves(self):
        return self.view(self.to_move).legal_moves()


@pytest.mark.parametrize("state_type", [guess.Guess, HiddenMoves])
async def test_a_plug_in_with_secrets_is_played_from_each_team_s_own_view(
    database, pool, start, monkeypatch, state_type
):
    monkeypatch.setitem(GAMES, "guess", guess.guess(state_type))
    async with open_room(database, pool=pool) as room:
        table = await start(room, "guess")
        state = (await table.stored()).state
        for member, card in zip((room.ada, room.bob), state.hands, strict=True):
            assert f"Your card: {card}" in private(await table.press(member, "My side"))
        assert "Your card" not in table.text + private(await table.press(room.eve, "My side"))
        assert ("1" in table.labels) == (state_type is guess.Guess)
        ballot = (await table.press(room.ada, "Team 1")).response
        assert state.hidden in reading.labels(seen(ballot))
        await room.ada.click(ballot, label=state.hidden)
        await room.wait(15)
        assert "Team 1 wins" in table.text


async def test_games_lists_the_matches_that_a_member_votes_in(room, start):
    await start(room, "tictactoe")
    ada, bob, eve = [
        private(await member.slash(room.channel, "games"))
        for member in (room.ada, room.bob, room.eve)
    ]
    assert ada.endswith("against Team 2: **open for your vote**")
    assert bob.endswith("against Team 1: waiting") and "no open matches" in eve
