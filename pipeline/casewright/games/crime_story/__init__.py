"""Crime Story: a deck of timed leads."""
