"""Qt counts UTF-16 units and Python counts code points. This is the one place that converts."""


def to_units(text: str, offset: int) -> int:
    return len(text[:offset].encode("utf-16-le")) // 2


def to_offset(text: str, units: int) -> int:
    """A place in the middle of a surrogate pair counts as before it."""
    return len(text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore"))
