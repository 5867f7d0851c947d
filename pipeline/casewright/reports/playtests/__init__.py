"""Playtest logs: reading the games that players have saved, and what they add to a report."""
