"""The language server: problems, completion and navigation in a text editor."""
