"""The SQL of reviews."""

import json
from dataclasses import astuple
from itertools import starmap

from bot.db.repository import Repository
from rules.ai.judgement import Prospect, Verdict
from rules.analysis import Accuracy, Analysis, Grade, Mistake
from rules.review import TurningPoint


class ReviewRepository(Repository):
    async def get(self, match_id: int) -> Analysis | None:
        sql = "SELECT analysis FROM reviews WHERE match_id = ? AND graded = 1"
        rows = await self._tx.fetch(sql, match_id)
        return _read(rows[0]["analysis"]) if rows else None

    async def add(self, match_id: int, analysis: Analysis) -> None:
        await self._tx.execute(
            "INSERT INTO reviews (match_id, analysis, graded) VALUES (?, ?, 1)"
            " ON CONFLICT (match_id) DO UPDATE SET analysis = excluded.analysis, graded = 1",
            *(match_id, _written(analysis)),
        )


def _written(analysis: Analysis) -> str:
    """A verdict goes by its name, since its value is English."""
    mistakes = [
        (
            m.point.number,
            m.point.seat,
            m.point.played,
            m.point.better,
            m.point.verdict.name,
            m.sequel,
            m.grade,
        )
        for m in analysis.mistakes
    ]
    chances = [*map(astuple, analysis.chances)]
    parts: dict[str, object] = {
        "mistakes": mistakes,
        "chances": chances,
        "tallies": analysis.tallies,
        "accuracies": analysis.accuracies,
    }
    if analysis.table_chances:
        parts["table"] = [[*map(astuple, each)] for each in analysis.table_chances]
    return json.dumps(parts, separators=(",", ":"))


def _read(text: str) -> Analysis:
    parts = json.loads(text)
    return Analysis(
        tuple(
            Mistake(
                TurningPoint(number, seat, played, better, Verdict[verdict]),
                tuple(sequel),
                Grade(grade),
            )
            for number, seat, played, better, verdict, sequel, grade in parts["mistakes"]
        ),
        tuple(Prospect(share, proven) for share, proven in parts["chances"]),
        tuple(map(tuple, parts["tallies"])),
        tuple(tuple(starmap(Prospect, each)) for each in parts.get("table", ())),
        tuple(Accuracy(*each) if each else None for each in parts["accuracies"]),
    )
