"""Editions: a case in another language, with the original's logic and a translator's words."""
