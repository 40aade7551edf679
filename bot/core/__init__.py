"""What every feature needs and no match owns."""
