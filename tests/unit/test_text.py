"""The parsers give the same result wherever their input is cut."""

from hypothesis import given
from hypothesis import strategies as st

from sdk import ReasoningDelta, TextDelta
from sdk._formats.reasoning import ReasoningSplitter
from sdk._formats.scanner import Scanner
from sdk._formats.stops import StopFilter
from tests.support.cutting import cut, joined

words = st.text("abc ", min_size=1, max_size=4)


@given(st.lists(words, max_size=12), st.lists(words, max_size=3))
def test_an_answer_ends_before_the_first_stop_string_to_be_completed(pieces, stops):
    text = "".join(pieces)
    endings = (
        text[:end].removesuffix(stop)
        for end in range(len(text) + 1)
        for stop in sorted(stops, key=len, reverse=True)
        if text[:end].endswith(stop)
    )
    expected = next(endings, None)

    stop_filter = StopFilter(stops)
    events = [event for piece in pieces for event in stop_filter.feed([TextDelta(piece)])]
    events += stop_filter.flush()
    assert joined(events, TextDelta) == (text if expected is None else expected)
    assert stop_filter.stopped == (expected is not None)


def test_only_the_possible_start_of_a_marker_is_held_back():
    scanner = Scanner(["</end>"])
    assert scanner.feed("a < b </e") == ("a < b ", None, "")
    assert scanner.feed("x </end> c") == ("</ex ", "</end>", " c")


fragments = st.lists(st.sampled_from(["<think>", "</think>", "<", "</th", "a", " ", "\n"]))


@given(fragments, st.booleans(), st.randoms())
def test_reasoning_is_a_leading_block(parts, opened, random):
    text = "".join(parts)
    expected = "", text
    if opened or text.lstrip().startswith(("<think>", "</think>")):
        thought, _, answer = text.lstrip().removeprefix("<think>").partition("</think>")
        expected = thought.strip(), answer.lstrip()

    splitter = ReasoningSplitter(opened=opened)
    events = [event for piece in cut(text, random) for event in splitter.feed(piece)]
    events += splitter.finish()
    assert (joined(events, ReasoningDelta), joined(events, TextDelta)) == expected
    assert all(event.text for event in events)


@given(st.lists(st.sampled_from(["a", "b", "<|x|>", "<|y|>"]), max_size=12), st.integers(0, 3))
def test_a_special_token_is_matched_by_its_spelling_and_never_shown(tokens, choice):
    stop = ["<|x|>", "a<|x|>", "<|x|>b", "a<|x|><|x|>a"][choice]
    spelt = "".join(tokens).replace("<|y|>", "")
    stop_filter, events = StopFilter([stop]), []
    for token in tokens:
        is_special = len(token) > 1
        events += (
            stop_filter.feed_hidden(token) if is_special else stop_filter.feed([TextDelta(token)])
        )
    events += stop_filter.flush()
    assert joined(events, TextDelta) == spelt.partition(stop)[0].replace("<|x|>", "")
    assert stop_filter.stopped == (stop in spelt)


def test_the_markers_that_a_character_is_compared_with_do_not_grow_with_their_number():
    class Counted(str):
        reads = 0

        def __getitem__(self, place):
            Counted.reads += 1
            return str.__getitem__(self, place)

    stops = ["-" * 500, *(f"-!{n}" + "x" * 500 for n in range(4095))]
    scanner = Scanner(map(Counted, stops))
    Counted.reads = 0
    assert {scanner.feed("-") for _ in range(499)} == {("", None, "")}
    assert Counted.reads < 499 * 5
    assert scanner.feed("-!") == ("", "-" * 500, "!")
