"""The failure that people are told about."""


class WardnoteError(Exception):
    """A failure whose message names the cause in one line, fit to show as it is."""


def cause_of(error: Exception) -> str:
    """An unexpected fault is named by its kind only, because its message could quote a note."""
    return (
        str(error) if isinstance(error, WardnoteError) else f"Something went wrong ({type(error).__name__})."
    )
