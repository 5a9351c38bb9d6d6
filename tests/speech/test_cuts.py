import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from wardnote.speech import LOOKAHEAD_S
from wardnote.speech.cuts import LONGEST, MARGIN, Activity, choose_cut, frames

SEEDED = settings(max_examples=150, derandomize=True, deadline=None, database=None)
LOOKAHEAD = frames(LOOKAHEAD_S)
lengths_s = st.lists(st.one_of(st.floats(0, 2), st.floats(0, 70)), min_size=1, max_size=14)


def alternating(*seconds: float) -> Activity:
    """Silence, speech, silence and so on, for these lengths of time."""
    speech = np.concatenate([np.full(frames(s), n % 2, np.float32) for n, s in enumerate(seconds)])
    return Activity(speech, speech * 0.01 + 1e-8)


def part(activity: Activity, start: int, end: int) -> Activity:
    return Activity(activity.speech[start:end], activity.power[start:end])


@SEEDED
@given(lengths_s, st.booleans(), st.integers(frames(0.3), LOOKAHEAD))
def test_all_speech_is_heard_exactly_once_however_it_arrives(
    seconds: list[float], live: bool, arriving: int
) -> None:
    activity = alternating(*seconds)
    times_heard = np.zeros(len(activity), int)
    position = arrived = 0
    while position < len(activity):
        arrived = min(arrived + arriving, position + LOOKAHEAD)
        cut = choose_cut(part(activity, position, arrived), more=arrived < len(activity), live=live)
        assert sum(end - start for start, end in cut.pieces) <= LONGEST
        for start, end in cut.pieces:
            assert 0 <= start < end <= cut.consumed
            times_heard[position + start : position + end] += 1
        position += cut.consumed
    assert (times_heard[activity.speech > 0] == 1).all()
    assert (times_heard <= 1).all()


@SEEDED
@given(lengths_s, st.booleans(), st.booleans())
def test_it_waits_only_when_more_audio_can_come(seconds: list[float], more: bool, live: bool) -> None:
    activity = part(alternating(*seconds), 0, LOOKAHEAD)
    cut = choose_cut(activity, more=more, live=live)
    assert cut.consumed <= len(activity)
    assert cut.consumed or not len(activity) or (more and len(activity) < LOOKAHEAD)


@SEEDED
@given(st.lists(st.tuples(st.floats(0.5, 3), st.floats(0.3, 4)), min_size=1, max_size=20), st.booleans())
def test_speech_with_pauses_is_cut_only_in_one(phrases: list[tuple[float, float]], live: bool) -> None:
    activity = part(alternating(*np.ravel(phrases)), 0, LOOKAHEAD)
    cut = choose_cut(activity, more=True, live=live)
    assert not activity.speech[max(cut.consumed - 1, 0) : cut.consumed + 1].any()


def test_dictation_is_cut_at_a_pause_once_enough_was_said() -> None:
    assert not choose_cut(alternating(0.5, 1, 0.6), more=True, live=True).pieces
    assert not choose_cut(alternating(0.5, 6, 0.2), more=True, live=True).pieces
    assert choose_cut(alternating(0.5, 6, 0.6), more=True, live=True).pieces
    assert choose_cut(alternating(0.5, 0.4, 1.6), more=True, live=True).pieces


def test_a_backlog_is_taken_in_fuller_windows() -> None:
    assert choose_cut(alternating(0, 6, 1, 6, 1, 2), more=True, live=True).consumed > frames(13)


def test_a_cut_avoids_a_word_too_quiet_for_the_detector() -> None:
    activity = alternating(0, 6, 1.2, 1)
    activity.power[frames(6.3) : frames(6.7)] = 1e-4
    assert frames(6.7) < choose_cut(activity, more=True, live=True).consumed < frames(7.2)


def test_a_long_silence_takes_no_room_in_a_window() -> None:
    cut = choose_cut(alternating(5, 2, 30, 2, 5), more=False, live=False)
    assert [end - start for start, end in cut.pieces] == [frames(2) + 2 * MARGIN] * 2
