"""How strong and how fast the opponents are. Run it with `make bench-ai`."""
