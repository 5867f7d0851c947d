"""Turns what a game wants printed into PDFs. It knows no game."""
