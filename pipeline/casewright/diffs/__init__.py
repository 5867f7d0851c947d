"""`diff`: what a change does to the game."""
