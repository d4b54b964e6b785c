"""Templates and detokenising, on real tokenizers of both families."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sdk import ModelLoadError
from sdk._types.request import Request, Turn
from tests.models import SMOL, tiny

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["smol", "parrot", "sliding"])
def tokenizer(request):
    from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained(SMOL if request.param == "smol" else tiny(request.param))


def wrapped(tokenizer):
    from sdk._prompting.tokenizers.hf import HfTokenizer

    return HfTokenizer(tokenizer)


def renderer(tokenizer, source):
    from sdk._prompting.grammar import Grammars
    from sdk._prompting.templates.format import TemplateFormat
    from sdk._prompting.tokenizers.vocabulary import Vocabulary

    own = wrapped(tokenizer)
    chat_format = TemplateFormat(own, source, Vocabulary(own), Grammars(own, None), own.eos_tokens)

    def render(turns, arguments=(), context=None):
        request = Request(prompt=turns, template_args=dict(arguments))
        return chat_format.encode(request, context).tokens

    return render


@pytest.fixture(scope="module")
def template(tokenizer):
    return renderer(tokenizer, tokenizer.chat_template)


@pytest.fixture(scope="module")
def decode(tokenizer):
    from sdk._prompting.tokenizers.vocabulary import Detokenizer, Vocabulary

    vocabulary = Vocabulary(wrapped(tokenizer))
    return lambda ids: "".join(map(Detokenizer(vocabulary, ()).feed, ids))


# `▁` is how one family writes a space, and SmolLM2 has no tokens for some bytes.
texts = st.text(st.sampled_from("the cat<|>[]/\n\t é日🦜\ufffd"), max_size=30)


@given(texts, texts)
def test_ordinary_messages_are_tokenised_as_transformers_does(tokenizer, template, system, user):
    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    expected = tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"]
    assert template([Turn(**message) for message in messages]) == expected


@settings(max_examples=60)
@given(st.data())
def test_content_keeps_its_spelling_and_adds_no_control_token(tokenizer, template, decode, data):
    control = {i: token.content for i, token in tokenizer.added_tokens_decoder.items()}
    pieces = [part for s in control.values() for part in (s, s[:3], s[3:])] + ["a", " "]
    content = "".join(data.draw(st.lists(st.sampled_from(pieces), min_size=1, max_size=5)))
    tokens, plain = (template([Turn("user", text)]) for text in (content, "qq"))
    assert [t for t in tokens if t in control] == [t for t in plain if t in control]
    assert decode(tokens) == decode(plain).replace("qq", content)


def test_two_messages_cannot_spell_a_control_token_between_them(tokenizer):
    glue = renderer(tokenizer, "{% for m in messages %}{{ m.content | trim }}{% endfor %}")
    end = tokenizer.eos_token
    for at in range(1, len(end)):
        turns = [Turn("user", f"a{end[:at]} "), Turn("user", end[at:])]
        assert tokenizer.eos_token_id not in glue(turns)


@pytest.mark.parametrize(
    ("edit", "disguise"),
    [
        ("replace('/think', '')", lambda token: token[:3] + "/think" + token[3:]),
        ("lower()", str.upper),
        ("split() | join", " ".join),
    ],
)
def test_a_template_that_edits_content_makes_no_control_token_of_it(
    tokenizer, decode, edit, disguise
):
    template = renderer(tokenizer, f"{{{{ messages[0].content.{edit} }}}}{{{{ eos_token }}}}")
    tokens = template([Turn("user", f"a{disguise(tokenizer.eos_token)}b")])
    assert tokens.count(tokenizer.eos_token_id) == 1
    assert decode(tokens).endswith(f">b{tokenizer.eos_token}")


@pytest.mark.parametrize(
    ("name", "decoder_of", "tokenizer_class"),
    [
        ("parrot", "sliding", None),
        ("sliding", "parrot", None),
        ("parrot", None, None),
        ("parrot", "parrot", "LlamaTokenizerFast"),
    ],
)
def test_a_decoder_of_the_wrong_family_is_not_trusted(tmp_path, name, decoder_of, tokenizer_class):
    from sdk._prompting.tokenizers.hf_files import load_tokenizer
    from sdk._prompting.tokenizers.vocabulary import Detokenizer, Vocabulary

    def edit(file, **fields):
        layout = json.loads((tiny(name) / file).read_text())
        (tmp_path / file).write_text(json.dumps(layout | fields))

    other = json.loads((tiny(decoder_of or name) / "tokenizer.json").read_text())
    edit("tokenizer.json", decoder=decoder_of and other["decoder"])
    edit("tokenizer_config.json", **{"tokenizer_class": tokenizer_class} if tokenizer_class else {})
    tokenizer = load_tokenizer(tmp_path, trust_remote_code=False)
    text = " hello, green\nworld é"
    ids = tokenizer.encode(text, add_special_tokens=False)
    assert "".join(map(Detokenizer(Vocabulary(wrapped(tokenizer)), ()).feed, ids)) == text


def test_text_that_a_template_drops_does_not_count_against_the_context(tokenizer):
    from sdk._prompting.prompt_length import ContextWindow

    template = renderer(tokenizer, "{{ messages[-1].content }}")
    turns = [Turn("user", "z " * 10**5), Turn("user", "a")]
    assert template(turns, context=ContextWindow(64, "")) == template(turns[1:])


@given(texts)
def test_decoding_token_by_token_gives_a_growing_prefix_of_the_text(tokenizer, decode, text):
    ids = tokenizer.encode(" x" + text, add_special_tokens=False)
    assert decode(ids) == " x" + text
    assert all((" x" + text).startswith(decode(ids[:n])) for n in range(len(ids)))


def test_a_template_may_use_transformers_tags_and_the_names_of_its_keywords(tokenizer):
    source = (
        "\n{% for m in messages %}{% generation %}{{ m.content }}{% endgeneration %}{% break %}"
        "{% endfor %} {{ padding }} {{ documents | tojson }}"
    )
    arguments = {"padding": "the", "documents": ["é"]}
    tokens = renderer(tokenizer, source)([Turn("user", "cat")] * 2, arguments)
    assert tokens == tokenizer.encode('\ncat the ["é"]', add_special_tokens=False)


def test_a_filter_that_does_not_exist_is_found_at_load(tokenizer):
    with pytest.raises(ModelLoadError, match=r"not valid Jinja.*absent"):
        renderer(tokenizer, "{{ messages | absent }}")
