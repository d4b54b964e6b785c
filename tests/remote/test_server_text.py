"""What a server says is valid text, with no credential in it, by the time that anyone sees it."""

import base64
import html
import json
import urllib.parse

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sdk
from sdk._backends.remote.content import Content
from sdk._backends.remote.redaction import redact
from sdk._types.surrogates import SurrogateJoiner, well_formed, well_formed_json
from tests.support.cutting import cut, joined
from tests.support.scripted import Answer, chunk, events

HIGH, LOW, BAD = "\ud83d", "\ude00", "\ufffd"


def escaped(*chunks):
    return Answer(events(*map(json.dumps, chunks), chunk("stop"), "[DONE]"))


@given(st.lists(st.sampled_from([HIGH, LOW, "a", "é", "😀", "\\", "ud83d"])), st.randoms())
def test_pairs_are_joined_and_halves_replaced_however_they_are_cut_or_spelt(parts, random):
    text, joiner = "".join(parts), SurrogateJoiner()
    expected = text.replace(HIGH + LOW, "😀").replace(HIGH, BAD).replace(LOW, BAD)
    assert well_formed(text) == expected
    assert "".join(map(joiner.feed, cut(text, random))) + joiner.flush() == expected
    assert json.loads(well_formed_json(json.dumps(text))) == expected


@given(
    st.lists(st.sampled_from(["<think>", "</think>", " ", "\n", "a", BAD, HIGH, LOW])), st.randoms()
)
def test_content_is_the_same_whole_or_in_pieces(parts, random):
    def read(pieces):
        content = Content([], is_chat=True)
        said = [event for piece in pieces for event in content.say(piece)]
        said += content.finish(cut_short=False)
        return joined(said, sdk.ReasoningDelta), joined(said, sdk.TextDelta)

    assert read(cut("".join(parts), random)) == read(parts) == read(["".join(parts)])


@pytest.mark.parametrize(("field", "name"), [("content", "text"), ("reasoning", "reasoning")])
@pytest.mark.parametrize(
    ("pieces", "expected"),
    [(["a" + HIGH, "", LOW], "a😀"), ([HIGH, "a", LOW, "b"], f"{BAD}a{BAD}b"), ([HIGH], BAD)],
    ids=["split", "lone", "last"],
)
def test_text_and_reasoning(server, remote, field, name, pieces, expected):
    server.queue = [escaped(*(chunk(**{field: piece}) for piece in pieces))]
    assert getattr(remote.chat("Hi"), name) == expected


def test_half_a_pair_that_the_length_limit_cut_is_dropped(server, remote):
    server.queue = [escaped(chunk(content="a" + HIGH), chunk("length"))]
    assert remote.chat("Hi").text == "a"


def test_calls_and_logprobs_survive_a_checkpoint_and_the_next_turn(server, remote, tmp_path):
    def piece(arguments, name=None, **labels):
        return chunk(tool_calls=[{**labels, "function": {"name": name, "arguments": arguments}}])

    scored = chunk(content="a")
    token = {"token": HIGH, "logprob": -1.0}
    scored["choices"][0]["logprobs"] = {"content": [token | {"top_logprobs": [token]}]}
    pieces = [piece(f'{{"a": "{HIGH}', "f" + LOW, id=HIGH), piece(LOW + r'", "b": "\ud83d"}')]
    server.queue = [escaped(chunk(**{HIGH: "an unknown field"}), scored, *pieces)]
    for _ in range(2):
        (reply,) = remote.batch(["Hi"], logprobs=1, checkpoint=tmp_path / "saved")
        raw = r'{"a": "😀", "b": "\ufffd"}'
        assert reply.tool_calls == [sdk.ToolCall(BAD, "f" + BAD, {"a": "😀", "b": BAD}, raw)]
        assert (reply.logprobs[0].token, reply.logprobs[0].top[0].token) == (BAD, BAD)
    assert remote.chat([reply.message, {"role": "user", "content": "Ho"}]).text == "re: Ho"


def test_the_logprobs_of_a_completion(server, remote):
    scores = {"tokens": [HIGH], "token_logprobs": [-1.0], "top_logprobs": [{HIGH: -1.0}]}
    server.queue = [escaped({"choices": [{"text": "a", "logprobs": scores}]})]
    (record,) = remote.complete("Hi", logprobs=1).logprobs
    assert (record.token, record.top[0].token) == (BAD, BAD)


def test_errors_model_names_and_vllms_texts(server):
    server.models = ["m" + HIGH]
    server.queue = [Answer({"error": {"message": "no" + HIGH}}, 400), Answer({"prompt": LOW})]
    with sdk.connect(server.url) as model:
        assert model.info.name == "m" + BAD
        with pytest.raises(sdk.ServerError, match=f"400: no{BAD}$"):
            model.chat("Hi")
        assert model.vllm.detokenize([1]) == BAD


KEY = 'sk-Very/se+cret="&<x>'
SPELLINGS = {
    "JSON": lambda text: json.dumps(text)[1:-1],
    "PHP's JSON": lambda text: json.dumps(text)[1:-1].replace("/", r"\/"),
    "unicode escapes": lambda text: "".join(f"\\u{ord(c):04X}" for c in text),
    "hex escapes": lambda text: "".join(c if c.isalnum() else f"\\x{ord(c):02x}" for c in text),
    "percent": urllib.parse.quote,
    "a form": urllib.parse.quote_plus,
    "percent in lower case": lambda text: "".join(f"%{ord(c):02x}" for c in text),
    "HTML": html.escape,
    "named entities": lambda text: html.escape(text).replace("/", "&sol;").replace("+", "&plus;"),
    "decimal entities": lambda text: "".join(f"&#{ord(c)};" for c in text),
    "hex entities": lambda text: "".join(f"&#x{ord(c):X};" for c in text),
}
ALL_SPELLINGS = SPELLINGS | {
    "a space for a plus": lambda text: text.replace("+", " "),
    "upper case": str.upper,
    "base64": lambda text: base64.b64encode(text.encode()).decode().rstrip("="),
}


@given(
    st.text("ab19/+=_-.~\"'<> ", min_size=4).map(lambda tail: f"sk-{tail}z"),
    st.lists(st.sampled_from(list(SPELLINGS.values())), max_size=3),
)
def test_a_key_is_hidden_under_any_layers_of_escapes(key, spellings):
    text = key
    for spell in spellings:
        text = spell(text)
    assert redact(f"bad key {text}, or {key}!", {key}) == "bad key [hidden], or [hidden]!"


def test_text_without_the_key_keeps_its_escapes():
    text = r"a%2Fb &amp; \/ &#" + "1" * 5000
    assert redact(text, {KEY}) == text


@pytest.mark.parametrize("spelling", ALL_SPELLINGS)
def test_no_spelling_of_the_key_reaches_an_error_or_a_checkpoint(server, tmp_path, spelling):
    echo = f"bad key {ALL_SPELLINGS[spelling](KEY)}!"
    answers = [
        Answer(echo.encode(), 400),
        Answer({"error": {"message": echo}}, 400),
        Answer(events({"error": echo})),
        Answer(b"", 302, {"location": f"/{echo}"}),
    ]
    server.otherwise = lambda seen: (
        answers[int(seen.prompt)] if seen.prompt.isdigit() else escaped(chunk(content="a"))
    )
    with sdk.connect(server.url, api_key=KEY) as model:
        results = model.batch(list("0123"), checkpoint=tmp_path / "saved")
    assert all("bad key [hidden]!" in str(failure) for failure in results)
    assert (tmp_path / "saved").read_text().count("bad key [hidden]!") == 4


def test_the_credentials_of_other_headers_and_of_a_users_client_are_hidden(server):
    server.otherwise = lambda _: Answer(b"first second third fourth", 401)
    client = httpx.Client(
        headers={"x-api-key": "third", "connection": "close"}, params={"key": "fourth"}
    )
    headers = {"Authorization": "Token first", "Cookie": "a=b; session=second"}
    with pytest.raises(sdk.ServerError, match=r"401: (\[hidden\] ){3}\[hidden\];"):
        sdk.connect(server.url, "m", headers=headers, http_client=client).chat("Hi")
