"""What people and AIs do in a match, from its lobby to its end."""
