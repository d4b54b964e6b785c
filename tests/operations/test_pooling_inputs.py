"""Truncation keeps the tokens that transformers keeps, and reads little else into memory."""

import functools
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.models import tiny
from tests.models.operations import MINILM, made

WORDS = ["a", " the", " unbelievable", "日本語", " 🦜", "   ", "\n", "x" * 150, "1234567", "[SEP]"]
texts = st.builds(
    lambda words, times: "".join(words) * times,
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=6),
    st.sampled_from([1, 2, 5, 60, 61]),
)


@functools.cache
def tokenisers(name, side, length):
    from transformers import AutoTokenizer

    from sdk._models.hub import fetch_description
    from sdk._prompting.pooling.input_tokenizers import HfInputTokenizer
    from sdk._prompting.tokenizers.hf_files import load_tokenizer
    from sdk._types.request import LoadRequest

    folder = fetch_description(LoadRequest(model=name))[0] if name == MINILM else tiny(name)
    source, reference = load_tokenizer(folder, False), AutoTokenizer.from_pretrained(folder)
    source.truncation_side = reference.truncation_side = side
    return HfInputTokenizer(source, length, False), reference


@pytest.mark.engine("torch")
@pytest.mark.parametrize(
    ("name", "side", "length"),
    [
        (MINILM, "right", 64),
        (MINILM, "left", 65),
        ("sliding", "right", 64),
        ("parrot", "right", 63),
    ],
)
@settings(max_examples=30)
@given(query=st.none() | texts, text=texts)
@example(query="a " * 801, text="the " * 800)
@example(query="the " * 800, text="a " * 801)
@example(query="the " * 800, text="a " * 800)
def test_the_kept_tokens_are_those_of_transformers(name, side, length, query, text):
    tokenise, reference = tokenisers(name, side, length)
    parts = ["So: " + text] if query is None else ["So: " + query, text]
    for truncate in (True, False):
        expected = reference(*parts, truncation=truncate, max_length=length if truncate else None)
        (found,) = tokenise("So: ", query, [text], truncate=truncate)
        assert found.tokens == expected.input_ids
        types = expected.get("token_type_ids", [])
        assert found.second_segment == (types.index(1) if 1 in types else None)


MEASURE = """
import re, resource, sys
from pathlib import Path
import sdk
from sdk._engines.pooling import Pooling
from sdk._types.operations import Embed, Rerank
from sdk._prompting.tokenizers.hf import HfTokenizer
from sdk._prompting.tokenizers.hf_files import load_tokenizer
from sdk._models.pooling.config import EncoderConfig
from sdk._prompting.pooling.inputs import InputEncoder
from sdk._prompting.prompt_length import ContextWindow

def megabytes(name):
    return int(re.search(name + r":\\s+(\\d+)", Path("/proc/self/status").read_text())[1]) // 1024

tokenizer = HfTokenizer(load_tokenizer(Path(sys.argv[1]), False))
declared = EncoderConfig(Pooling("rerank"), "Identity")
encode = InputEncoder(tokenizer, declared, ContextWindow(512, "")).encode
encode(Rerank(query="word " * 600, documents=["text " * 600], truncate=True))
long = "word " * 320_000
resource.setrlimit(resource.RLIMIT_DATA, ((megabytes("VmData") + 1024) * 2**20,) * 2)
Path("/proc/self/clear_refs").write_text("5")
before = megabytes("VmHWM")
encode(Rerank(query=long, documents=[long + "more"], truncate=True))
encode(Rerank(query=long, documents=["a short text"] * 200, truncate=True))
encode(Embed(texts=[long] * 20, truncate=True))
try:
    encode(Rerank(query=long, documents=["a short text"]))
except sdk.ContextLengthError as error:
    print(megabytes("VmHWM") - before, error)
"""


@pytest.mark.engine("torch")
@pytest.mark.skipif(not Path("/proc/self/clear_refs").exists(), reason="it reads Linux's /proc")
def test_memory_does_not_grow_with_what_is_cut_off():
    command = [sys.executable, "-c", MEASURE, made("sigmoid")]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    megabytes, error = done.stdout.split(" ", 1)
    assert int(megabytes) < 30
    assert error.startswith("the query has 1,600,000 characters")
