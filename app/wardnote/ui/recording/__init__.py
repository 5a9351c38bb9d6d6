"""Dictation: its keys, and the bar that shows it."""
