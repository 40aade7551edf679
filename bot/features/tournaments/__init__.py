"""Tournaments: sign-ups, timetables, running them, rulings and honours."""
