"""Reviewing one note."""
