"""Which of the review's commands apply just now."""

from wardnote.note.stops import EditStop
from wardnote.ui.review.side_panel import CHOOSERS
from wardnote.workspace.notes.session import Session


def applicable(session: Session) -> dict[str, object]:
    review, stop = session.review, session.current
    is_edit = not review.is_signed and isinstance(stop, EditStop)
    has_steps = any(review.pending()) or any(review.doubts())
    return {
        "next": has_steps,
        "previous": has_steps,
        "accept": is_edit,
        "reject": is_edit,
        "retype": not review.is_signed and stop,
        "acknowledge": session.is_at_doubt,
        "accept_sure": any(review.pending("sure")),
        "leave_rest": any(review.pending("check")),
        "next_mark": any(line.marks for line in review.lines),
        **{name: choice < len(session.choices) for choice, name in enumerate(CHOOSERS)},
    }
