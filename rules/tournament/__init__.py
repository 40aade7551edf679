"""Tournaments: who meets whom, and the table. Entrants are numbered from 0."""

from rules.tournament.all_play_all import FEWEST_ENTRANTS, MOST_ENTRANTS, RoundRobin, schedule
from rules.tournament.format import Format, Length, Meeting
from rules.tournament.formats import DEFAULT_FORMAT, FORMATS
from rules.tournament.scoring import DRAW, WIN, Pairing, Result, Standing

__all__ = [
    "DEFAULT_FORMAT",
    "DRAW",
    "FEWEST_ENTRANTS",
    "FORMATS",
    "MOST_ENTRANTS",
    "WIN",
    "Format",
    "Length",
    "Meeting",
    "Pairing",
    "Result",
    "RoundRobin",
    "Standing",
    "schedule",
]
