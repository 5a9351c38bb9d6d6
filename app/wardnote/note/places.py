"""Keeps a place on the same words when a late suggestion changes how its line is shown."""

from wardnote.note.line import Line


def carried(old: Line, new: Line, offset: int) -> int:
    """The offset in `new` as shown that stands where this one did in `old`."""
    piece = next((piece for piece in old.pieces if offset <= piece.until), None)
    if piece is None or old.shown == new.shown:
        return offset
    inside = offset - piece.at
    if piece.kind not in ("heard", "old"):
        twins = (each for each in new.pieces if each.kind == piece.kind and each.heard.touches(piece.heard))
        twin = min(twins, key=lambda each: abs(each.heard.start - piece.heard.start), default=None)
        return twin.at + min(inside, len(twin.text)) if twin else new.shown_span(piece.heard).end
    heard = piece.heard.start + inside
    for each in new.pieces:
        if each.kind in ("heard", "old") and each.heard.start <= heard < each.heard.end:
            return each.at + heard - each.heard.start
        if each.kind == piece.kind and heard == each.heard.end:
            return each.until
    return next((each.until for each in new.pieces[::-1] if each.heard.end <= heard), 0)
