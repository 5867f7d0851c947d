"""The JSON form of a case, for apps and for our own player."""
