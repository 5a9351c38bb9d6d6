"""Copies of a note that leave the ward."""
