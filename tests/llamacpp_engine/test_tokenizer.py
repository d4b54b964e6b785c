"""GGUF tokenizers, on the makers' vocabularies and expected tokens that llama.cpp ships."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.environments import llamacpp_source

pytestmark = pytest.mark.engine("llamacpp")

VOCABULARIES = ["gemma-4", "llama-bpe", "llama-spm", "phi-3", "qwen35"]


@pytest.fixture(scope="module", params=VOCABULARIES)
def path(request):
    return llamacpp_source() / "models" / f"ggml-vocab-{request.param}.gguf"


@pytest.fixture(scope="module")
def tokenizer(path):
    from sdk._prompting.description import read_gguf

    return read_gguf(path).tokenizer


@pytest.fixture(scope="module")
def escaper(tokenizer):
    from sdk._prompting.templates.escaping import Escaper

    return Escaper(tokenizer, "")


def encode(escaper, content, around=""):
    return escaper.encode(lambda values: around + values["text"] + around, {"text": content})


def test_text_gets_the_makers_tokens_and_is_spelt_back(path, tokenizer, escaper):
    texts = path.with_suffix(".gguf.inp").read_bytes().decode().split("\n__ggml_vocab_test__\n")
    lines = path.with_suffix(".gguf.out").read_text().splitlines()
    assert len(lines) > 40
    for text, line in zip(texts[: len(lines)], lines, strict=True):
        tokens = list(map(int, line.split()))
        if "qwen" in path.name and not unicodedata.is_normalized("NFC", text):
            # These lines are llama.cpp's own. Qwen's tokenizer composes the text first.
            assert tokenizer.continuation(text) == tokens
            text = unicodedata.normalize("NFC", text)
            tokens = tokenizer.continuation(text)
        assert tokenizer.encode(text) == encode(escaper, text) == tokens
        assert b"".join(map(tokenizer.spell, tokens)).decode() in (text, f" {text}")


@settings(max_examples=40)
@given(st.data())
def test_content_keeps_its_spelling_and_adds_no_control_token(tokenizer, escaper, data):
    controls = {id_: text for id_, text in tokenizer.added.items() if text in escaper._aliases}
    some = list(controls.values())[:6] + list(controls.values())[-6:]
    pieces = [part for text in some for part in (text, text[:3], text[3:])] + ["a", " a"]
    content = "q" + "".join(data.draw(st.lists(st.sampled_from(pieces), min_size=1, max_size=5)))
    end = tokenizer.added[min(tokenizer.eos_tokens & tokenizer.special)]
    tokens, plain = (encode(escaper, text, end) for text in (content, "qq"))
    assert [t for t in tokens if t in controls] == [t for t in plain if t in controls]
    spelt, plainly = (b"".join(map(tokenizer.spell, ids)).decode() for ids in (tokens, plain))
    assert spelt == plainly.replace("qq", content)


def test_a_grammar_gets_the_very_text_that_it_forces(tokenizer):
    for_grammars = tokenizer.for_llguidance(None)
    for text in ['{"name": "', " a", "\n\n}", "é日🦜", *list(tokenizer.added.values())[-3:]]:
        tokens = for_grammars.tokenize_str(text)
        assert b"".join(map(tokenizer.spell, tokens)).decode() == text
        assert not any(map(for_grammars.is_special_token, tokens))
