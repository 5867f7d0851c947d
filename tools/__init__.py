"""Scripts that keep generated files in the repository up to date."""
