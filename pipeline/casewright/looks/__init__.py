"""Turns a case's `design` into the tokens that drive its PDFs, its drawings and its player."""
