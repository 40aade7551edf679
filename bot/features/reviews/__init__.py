"""The review of a finished game, and what a member learns from theirs."""
