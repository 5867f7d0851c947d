"""Worker processes, for runs over many cases, for printing and for the studio."""
