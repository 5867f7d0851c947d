"""Once upon a time in Chicago: a city directory and mission books."""
