"""Translations: collecting the messages, checking the .po files and putting them into the page."""
