"""The database as one SQLite file, for one process."""
