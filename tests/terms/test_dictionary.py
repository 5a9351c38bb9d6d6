from hypothesis import given, settings
from hypothesis import strategies as st

from wardnote.language import LANGUAGES
from wardnote.language.spelling import ear_for
from wardnote.lexicon.entry import Entry
from wardnote.terms.dictionary import Dictionary

KOREAN = LANGUAGES["ko"]
ENTRIES = st.sets(
    st.builds(
        Entry,
        st.sampled_from(["zorbaflex", "mepiflon", "ZBF"]),
        st.sampled_from(["", "조르바", "메피플론"]),
        st.sampled_from(["", "ko", "fr"]),
        trust=st.sampled_from(["approved", "retired"]),
    )
)


def seen(dictionary):
    heard = ("조르바플렉스", "조르바", "메피플론")
    return (
        [
            {key: set(found) for key, found in each.items()}
            for each in (dictionary.by_form, dictionary.by_letters)
        ],
        +dictionary.names,
        [dictionary.retires(words, Entry("mepiflon")) for words in heard],
        [{near.entry.term for near in dictionary.sounds.nearest(ear_for(KOREAN).sounds(w))} for w in heard],
    )


@settings(derandomize=True, deadline=None)
@given(ENTRIES, ENTRIES)
def test_amending_gives_what_arranging_afresh_would(old, new):
    amended = Dictionary(KOREAN, old)
    seen(amended)
    amended.amend(old - new, new - old)
    assert seen(amended) == seen(Dictionary(KOREAN, new))
