"""The failure that people are told about."""


class WardnoteError(Exception):
    """A failure whose message names the cause in one line, fit to show as it is."""
