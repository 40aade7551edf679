"""The real bot on a simulated Discord, shown in a browser."""
