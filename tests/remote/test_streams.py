"""Whatever form a server gives its answer, the reply is the same."""

import asyncio
import itertools
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sdk
from sdk._backends.remote.answer import CompletionReader as Reader
from sdk._backends.remote.sse import EventDecoder
from sdk._types.request import Request, Turn
from tests.support.cutting import cut, joined
from tests.support.scripted import Answer, chunk, events

TEXT = "a\u2028b\x85c 日本"
END = events(chunk("stop"), "[DONE]")
PLAIN = events(chunk(role="assistant"), chunk(content=TEXT[:4]), chunk(content=TEXT[4:])) + END
SPREAD = json.dumps(chunk(content=TEXT), indent=1, ensure_ascii=False).split("\n")
FORMS = {
    "plain": PLAIN,
    "crlf": PLAIN.replace(b"\n", b"\r\n"),
    "cr": PLAIN.replace(b"\n", b"\r"),
    "bom": b"\xef\xbb\xbf" + events(chunk(content=TEXT)) + END,
    "no space": PLAIN.replace(b"data: ", b"data:"),
    "several lines": "".join(f"data: {line}\n" for line in SPREAD).encode() + b"\n" + END,
    "skipped": b": keepalive 3/4\n\nretry: 5\n\nid: 7\n\n" + events({"choices": []}) + PLAIN,
    "no done": events(chunk(content=TEXT), chunk("stop")),
    "no finish reason": events(chunk(content=TEXT), "[DONE]"),
    "json": json.dumps({"choices": [{"message": {"content": TEXT}}]}).encode(),
}


@pytest.fixture(params=["sync", "async"])
def chat(request, server, remote):
    def chat(answer, **options):
        server.otherwise = lambda _: answer if isinstance(answer, Answer) else Answer(answer)
        if request.param == "sync":
            return remote.chat("Hi", **options)
        return asyncio.run(remote.aio.chat("Hi", **options))

    return chat


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_text(chat, form):
    reply = chat(FORMS[form])
    assert (reply.text, reply.finish_reason) == (TEXT, "stop")
    assert (reply.usage, reply.token_ids) == (sdk.Usage(None, None, None), None)


@given(st.sampled_from(sorted(FORMS)), st.randoms())
def test_the_bytes_can_be_cut_anywhere(form, random):
    reader = Reader(Request(prompt=[Turn("user", "Hi")]), str)
    outputs = [out for piece in cut(FORMS[form], random) for out in reader.feed(piece, 1.0)]
    said = [event for output in [*outputs, *reader.flush(1.0)] for event in output.events]
    assert joined(said, sdk.TextDelta) == TEXT


LINES = st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\r\n")), min_size=1)


@given(st.lists(LINES, max_size=4), st.sampled_from(["\n", "\r", "\r\n"]), st.randoms())
def test_any_data_comes_out_as_it_went_in(sent, end, random):
    wire = "".join("".join(f"data: {line}{end}" for line in lines) + end for lines in sent)
    decoder = EventDecoder()
    got = [event.data for piece in cut(wire.encode(), random) for event in decoder.feed(piece)]
    assert got == ["\n".join(lines) for lines in sent]


@pytest.mark.parametrize(
    ("usage", "read"),
    [
        (
            {"prompt_tokens": 9, "prompt_tokens_details": {"cached_tokens": 4}},
            sdk.Usage(9, None, 4),
        ),
        ({"prompt_tokens": -1, "completion_tokens": "many"}, sdk.Usage()),
        ("none", sdk.Usage()),
    ],
)
def test_usage_is_read_from_a_chunk_with_no_choices_and_never_guessed(chat, usage, read):
    last = {"choices": [], "usage": usage}
    assert chat(events(chunk(content="a"), chunk("stop"), last, "[DONE]")).usage == read


@pytest.mark.parametrize("name", ["reasoning", "reasoning_content"])
def test_reasoning_has_two_names_and_stops_ignore_it(chat, server, name):
    body = events(
        chunk(content=None, **{name: "red?"}), chunk(content="not re"), chunk(content="d")
    )
    reply = chat(body + END, stop="red")
    assert (reply.reasoning, reply.text, reply.finish_reason) == ("red?", "not ", "stop")
    assert "stop" not in server.seen[0].body


def piece(arguments, name=None, **labels):
    return chunk(tool_calls=[{**labels, "function": {"name": name, "arguments": arguments}}])


@pytest.mark.parametrize(
    "pieces",
    [
        [piece('{"n"', "f", id="a"), piece(":1}"), piece('{"n":2}', "g", id="b")],
        [piece('{"n":1}', "f", id="a", index=0), piece('{"n":2}', "g", id="b", index=0)],
        [
            *[piece('{"n"', "f", id="a", index=0), piece('{"n"', "g", id="b", index=1)],
            *[piece(":1}", index=0), piece(":2}", index=1)],
        ],
        [piece({"n": 1}, "f", id="a"), piece({"n": 2}, "g", id="b")],
    ],
)
def test_parallel_calls_stay_apart_and_end_as_tool_calls(chat, pieces):
    reply = chat(events(*pieces) + END)
    calls = [(call.id, call.name, call.arguments) for call in reply.tool_calls]
    assert calls == [("a", "f", {"n": 1}), ("b", "g", {"n": 2})]
    assert reply.finish_reason == "tool_calls"


@pytest.mark.parametrize(
    ("rest", "cut_off", "error"),
    [
        (events({"error": {"message": "out of memory"}}), False, sdk.ServerError),
        (b"event: error\ndata: out of memory\n\n", False, sdk.ServerError),
        (events("{not json"), False, sdk.ServerError),
        (events(chunk("abort"), "[DONE]"), False, sdk.ServerError),
        (b"", False, sdk.TransportError),
        (b'data: {"choi', True, sdk.TransportError),
    ],
)
def test_a_failure_after_output_keeps_it_and_is_not_retried(chat, server, rest, cut_off, error):
    with pytest.raises(error) as failure:
        chat(Answer(events(chunk(content="So far")) + rest, cut_off=cut_off), stop="far away")
    assert failure.value.partial.text == "So far"
    assert len(server.seen) == 1


PAGE = b"<html><head><title>403 Forbidden &amp; more</title></head>" + b"<p>filler</p>" * 9000


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [
        (400, {"error": {"message": "bad value"}}, "bad value"),
        (404, {"error": "bad value"}, "bad value"),
        (422, {"detail": "bad value"}, "bad value"),
        (422, {"detail": [{"loc": ["body", "seed"], "msg": "bad value"}]}, "seed: bad value"),
        (500, b"Internal \x1b[2J Error", "Internal [2J Error"),
        (403, PAGE, "403 Forbidden & more"),
        (502, b"", "(no message)"),
    ],
    ids=range(7),
)
def test_an_error_body_gives_the_status_and_a_short_message(chat, status, body, message):
    with pytest.raises(sdk.ServerError) as failure:
        chat(Answer(body, status))
    assert failure.value.status == status
    assert str(failure.value) == f"the server answered {status}: {message}"


@pytest.mark.parametrize(
    "error",
    [
        {"message": "This model's maximum context length is 8192 tokens."},
        {"message": "request (9 tokens) exceeds the available context size (8 tokens)"},
        {"detail": "The prompt has 9008 tokens, but the model takes at most 8192"},
        {"message": "No.", "code": "context_length_exceeded"},
    ],
)
def test_a_prompt_that_is_too_long(chat, error):
    with pytest.raises(sdk.ContextLengthError):
        chat(Answer({"error": error}, 400))


def test_a_page_with_status_200_is_no_reply(chat):
    with pytest.raises(sdk.ServerError, match="is not JSON: Sign in"):
        chat(b"<html><title>Sign in</title></html>")


def test_an_endless_line_is_refused_at_the_limit(chat):
    with pytest.raises(sdk.ServerError, match="more than 16 MiB"):
        chat(itertools.chain([b"data: "], itertools.repeat(b"x" * 2**16)))


def test_vectors_are_put_in_order_and_counted(server, remote):
    vectors = [{"index": 1, "embedding": [1.0]}, {"index": 0, "embedding": [0.0]}]
    server.otherwise = lambda _: Answer({"data": vectors})
    assert remote.embed(["a", "b"]) == [[0.0], [1.0]]
    with pytest.raises(sdk.ServerError, match="answered 3 texts"):
        remote.embed(["a", "b", "c"])
