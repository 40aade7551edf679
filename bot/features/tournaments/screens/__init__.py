"""All that a member reads of a tournament."""
