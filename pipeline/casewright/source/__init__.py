"""Bytes in, a tree of text with positions out. Nothing else reads an author's files."""
