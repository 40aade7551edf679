"""What is kept about a person across servers, and how it is all erased."""

from bot.store.table import Table
from bot.store.tournaments import OPEN_STAGES
from rules.game import SEATS


class People(Table):
    name = "unpinged"

    async def wants_pings(self, user_id: int) -> bool:
        return not await self._session.fetch("SELECT 1 FROM unpinged WHERE user_id = ?", user_id)

    async def set_pings(self, user_id: int, wanted: bool) -> None:
        add = "INSERT INTO unpinged (user_id) VALUES (?) ON CONFLICT (user_id) DO NOTHING"
        remove = "DELETE FROM unpinged WHERE user_id = ?"
        await self._session.execute(remove if wanted else add, user_id)

    async def erase(self, user_id: int, now: float) -> None:
        """A match that is also someone else's history stays, with an empty seat."""
        run = self._session.execute
        for seat in SEATS:
            await run(
                f"DELETE FROM matches WHERE user{seat} = ? AND tournament_id IS NULL AND"
                f" (user{1 - seat} IS NULL OR ending IN ('declined', 'cancelled', 'expired'))",
                user_id,
            )
            await run(
                f"UPDATE matches SET user{seat} = NULL, rating{seat} = NULL, gain{seat} = NULL,"
                f" agreed = 0 WHERE user{seat} = ?",
                user_id,
            )
        await run("UPDATE matches SET host_id = NULL WHERE host_id = ?", user_id)
        # This redraws the live tables, and its lock keeps others from writing the entrant back.
        await run(
            f"UPDATE tournaments SET due_at = ? WHERE stage IN ({OPEN_STAGES}) AND"
            " (host_id = ? OR id IN (SELECT tournament_id FROM entrants WHERE user_id = ?))",
            now,
            user_id,
            user_id,
        )
        await run("UPDATE tournaments SET host_id = NULL WHERE host_id = ?", user_id)
        await run("UPDATE entrants SET user_id = NULL WHERE user_id = ?", user_id)
        await run("DELETE FROM ratings WHERE user_id = ?", user_id)
        await run("DELETE FROM unpinged WHERE user_id = ?", user_id)
