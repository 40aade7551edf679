"""What Battleship and the hunt share: one grid of water, and firing at it."""
