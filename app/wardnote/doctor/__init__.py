"""Checks whether this computer is fit to run Wardnote, and says how to fix what is not."""
