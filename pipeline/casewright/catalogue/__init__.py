"""Casewright's own words, as one gettext catalogue a language.

The first part of a key says what an entry is for. Players see `print`, `player` and `map`.
`language` holds facts such as the alphabet, and `input` holds the words that authors may type.
"""
