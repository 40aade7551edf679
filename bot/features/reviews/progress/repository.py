"""The SQL of members' accuracy."""

from bot.db.repository import Repository
from bot.features.reviews.progress.model import Figure
from bot.match.model import Match
from rules.analysis import Accuracy
from rules.game import Seat

_MOST_READ, _RECENT = 200, 20


class AccuracyRepository(Repository):
    async def add(self, match: Match, seat: Seat, accuracy: Accuracy) -> None:
        whose = match.seats.people[seat], match.place.guild_id
        await self._tx.execute(
            "INSERT INTO accuracies (match_id, seat, user_id, guild_id, game, ended_at, percent,"
            " turns) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (match_id, seat) DO NOTHING",
            *(match.id, seat, *whose, match.game, match.ended_at, *accuracy),
        )

    async def latest(self, guild_id: int, user_id: int) -> list[Figure]:
        rows = await self._tx.fetch(
            "SELECT match_id, game, percent, turns FROM accuracies WHERE user_id = ?"
            f" AND guild_id = ? ORDER BY ended_at DESC, match_id DESC LIMIT {_MOST_READ}",
            *(user_id, guild_id),
        )
        return [
            Figure(row["match_id"], row["game"], Accuracy(row["percent"], row["turns"]))
            for row in rows
        ]

    async def unreviewed(self, guild_id: int, user_id: int) -> dict[int, str]:
        """The member's recent matches that a review would add to their profile, and their games."""
        rows = await self._tx.fetch(
            "SELECT id, game,"
            " EXISTS (SELECT 1 FROM reviews WHERE match_id = id AND graded = 1) AS reviewed"
            " FROM match_people JOIN matches ON id = match_id WHERE user_id = ?"
            " AND match_people.guild_id = ? AND done_at IS NOT NULL AND places IS NOT NULL"
            f" AND custom = 0 AND plies > 0 ORDER BY done_at DESC, id DESC LIMIT {_RECENT}",
            *(user_id, guild_id),
        )
        return {row["id"]: row["game"] for row in rows if not row["reviewed"]}

    async def erase_member(self, user_id: int) -> None:
        await self._tx.execute("DELETE FROM accuracies WHERE user_id = ?", user_id)
