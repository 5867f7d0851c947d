"""The studio: a case's forms, problems, pages, report and player, live in a browser.

The server only watches and serves. Worker processes read, edit, prove and print, so that a slow
job never holds up a quick one and can be stopped when a newer save arrives.
"""
