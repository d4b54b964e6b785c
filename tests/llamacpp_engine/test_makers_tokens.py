"""Where llama.cpp's own tokenizer differs from a maker's, the SDK gives the maker's tokens."""

import random
import re
import unicodedata

import pytest

import sdk
from tests.support.environments import llamacpp_source

pytestmark = pytest.mark.engine("llamacpp")

NORMAL, CONTROL, USER_DEFINED = 1, 3, 4
WORDS = "바다 부두 नमस्ते क़िला น้ำ தமிழ் Café İstanbul ΟΔΟΣ Việt مَرْحَبًا がぎ 日本語 ﬁn й 🦜 I'm 3.14"
WORDS = [*WORDS.split(), "a" * 120, "\n", "\u200b", "\x85", "\ue000"]


def texts():
    draw = random.Random(0)
    made = WORDS + [draw.choice(["", " "]).join(draw.choices(WORDS, k=3)) for _ in range(60)]
    return made + [unicodedata.normalize("NFD", text) for text in made]


def write(path, pieces, types, *, architecture="llama", merges=(), flags=(), **settings):
    """A model of one random layer. `settings` are the names of the writer's methods."""
    import gguf
    import numpy as np

    writer, rng = gguf.GGUFWriter(path, architecture), np.random.default_rng(0)
    shape = {"context_length": 64, "embedding_length": 32, "feed_forward_length": 32}
    shape |= {"block_count": 1, "head_count": 1, "file_type": 0}
    vocabulary = {"token_list": pieces, "token_types": types, "token_merges": merges}
    for name, value in (shape | vocabulary | settings).items():
        getattr(writer, f"add_{name}")(value)
    for name in flags:
        writer.add_bool(f"tokenizer.ggml.normalizer.{name}", flags[name])
    layers = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_up", "ffn_down"]
    tensors = {"token_embd": (len(pieces), 32)} | {f"blk.0.{name}": (32, 32) for name in layers}
    if architecture == "bert":
        norms = ["token_embd_norm", "blk.0.attn_output_norm", "blk.0.layer_output_norm"]
        tensors |= {"position_embd": (64, 32), "token_types": (2, 32)}
    else:
        norms = ["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"]
        tensors["blk.0.ffn_gate"] = (32, 32)
    for name, size in (tensors | dict.fromkeys(norms, 32)).items():
        writer.add_tensor(f"{name}.weight", rng.normal(size=size).astype("f4") / 5)
        if architecture == "bert" and (name in norms or name.startswith("blk")):
            writer.add_tensor(f"{name}.bias", rng.normal(size=32).astype("f4") / 5)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def read(path):
    from sdk._prompting.description import read_gguf

    return read_gguf(path).tokenizer


def bert(path, recorded, **options):
    """The maker's tokenizer, and a file that spells its vocabulary as the converter does."""
    import gguf
    import tokenizers

    maker = tokenizers.BertWordPieceTokenizer(**options)
    maker.train_from_iterator([*texts(), "Paris A"], vocab_size=400, show_progress=False)
    maker.add_tokens(["covid19"])
    words = sorted(maker.get_vocab(), key=maker.token_to_id)
    pieces = words[:5] + [word[2:] if word[:2] == "##" else f"▁{word}" for word in words[5:]]
    types = [CONTROL] * 5 + [NORMAL] * (len(words) - 6) + [USER_DEFINED]
    ids = {"pad_token_id": 0, "unk_token_id": 1, "bos_token_id": 2, "sep_token_id": 3}
    settings = {"tokenizer_model": "bert", "token_type_count": 2, "layer_norm_eps": 1e-12}
    settings |= {"causal_attention": False, "pooling_type": gguf.PoolingType.MEAN}
    flags = options if recorded else {}
    return maker, write(path, pieces, types, architecture="bert", flags=flags, **ids, **settings)


def byte_pairs(path, extra, kind, **settings):
    """Bytes, one merge, `extra` tokens of one kind, and an end token."""
    import tokenizers

    letters = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
    pieces = [*letters, "</", *extra, "<|stop|>"]
    types = [NORMAL] * 257 + [kind] * len(extra) + [CONTROL]
    settings = {"tokenizer_model": "gpt2", "tokenizer_pre": "qwen2", **settings}
    settings |= {"eos_token_id": len(pieces) - 1, "layer_norm_rms_eps": 1e-5}
    return pieces, write(path, pieces, types, merges=["< /"], **settings)


def qwens(pieces):
    import transformers

    vocabulary = {piece: token for token, piece in enumerate(pieces)}
    made = transformers.Qwen2Tokenizer(
        vocabulary, [("<", "/")], unk_token=None, eos_token="<|stop|>", pad_token=None
    )
    return made.backend_tokenizer


def promoted_spellings():
    """All that llama.cpp's source compares a token with."""
    source = (llamacpp_source() / "src" / "llama-vocab.cpp").read_text()
    spellings = sorted(set(re.findall(r't\.first == "([^"]+)"', source)))
    assert len(spellings) > 50
    return spellings


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize(
    "options",
    [{"lowercase": True}, {"lowercase": False}, {"lowercase": True, "strip_accents": False}],
    ids=["uncased", "cased", "accented"],
)
def test_bert_gives_its_makers_tokens_in_any_script(tmp_path, options, recorded):
    maker, path = bert(tmp_path / "bert.gguf", recorded, **options)
    tokenizer = read(path)
    for text in [*texts(), "A [MASK] in Paris, [mask] COVID19 covid19s"]:
        expected = [2, *maker.encode(text, add_special_tokens=False).ids, 3]
        assert tokenizer.encode(text, add_special_tokens=True) == expected, text


def test_korean_and_hindi_words_get_vectors_of_their_own(tmp_path):
    _, path = bert(tmp_path / "bert.gguf", False, lowercase=True)
    with sdk.load(str(path)) as model:
        sea, quay, decomposed = model.embed(["바다", "부두", unicodedata.normalize("NFD", "바다")])
        fort, without_vowels = model.embed(["क़िला", "कल"])
    assert list(sea) == pytest.approx(list(decomposed), abs=1e-5)
    assert list(sea) != pytest.approx(list(quay), abs=1e-3)
    assert list(fort) != pytest.approx(list(without_vowels), abs=1e-3)


@pytest.mark.parametrize(("pre", "flags"), [("qwen2", {}), ("llama-bpe", {"nfc": True})])
def test_text_is_normalised_as_its_maker_does(tmp_path, pre, flags):
    pieces, path = byte_pairs(tmp_path / "a.gguf", [], NORMAL, tokenizer_pre=pre, flags=flags)
    tokenizer, maker = read(path), qwens(pieces)
    assert [tokenizer.encode(t) for t in texts()] == [maker.encode(t).ids for t in texts()]


def test_text_is_left_alone_where_its_maker_has_no_normaliser(tmp_path):
    tokenizer = read(byte_pairs(tmp_path / "a.gguf", [], NORMAL, tokenizer_pre="gpt-2")[1])
    assert [
        b"".join(map(tokenizer.spell, tokenizer.encode(t))).decode() for t in texts()
    ] == texts()


@pytest.mark.parametrize("kind", [NORMAL, USER_DEFINED])
def test_no_spelling_makes_a_token_special_or_an_end(tmp_path, kind):
    spellings = promoted_spellings()
    pieces, path = byte_pairs(tmp_path / "a.gguf", spellings, kind)
    tokenizer, maker = read(path), qwens(pieces)
    maker.add_tokens(spellings if kind == USER_DEFINED else [])
    assert tokenizer.special == tokenizer.eos_tokens == {len(pieces) - 1}
    for text in (f"a{spelling} b<|stop|>" for spelling in spellings):
        assert tokenizer.encode(text) == maker.encode(text).ids, text


def test_control_tokens_stay_special_and_those_for_infilling_end_nothing(tmp_path):
    ends, others = ["<|endoftext|>", "<|call|>"], ["<|channel|>", "<|fim_pad|>", "<|file_sep|>"]
    pieces, path = byte_pairs(tmp_path / "a.gguf", ends + others, CONTROL)
    tokenizer = read(path)
    assert {pieces[token] for token in tokenizer.special} == {*ends, *others, "<|stop|>"}
    assert {pieces[token] for token in tokenizer.eos_tokens} == {*ends, "<|stop|>"}


def test_an_ordinary_token_that_the_template_ends_turns_with_is_an_end(tmp_path):
    template = "{% for m in messages %}{{ m.content }}<end_of_turn>{% endfor %}"
    extra = ["<end_of_turn>", "</s>"]
    pieces, path = byte_pairs(tmp_path / "a.gguf", extra, NORMAL, chat_template=template)
    assert {pieces[token] for token in read(path).eos_tokens} == {"<end_of_turn>", "<|stop|>"}


def test_qwens_html_tag_is_scored_and_generated_as_text(tmp_path):
    pieces, path = byte_pairs(tmp_path / "a.gguf", ["</s>"], NORMAL)
    with sdk.load(str(path)) as model:
        assert [each.token for each in model.score("a</s>").tokens] == ["</", "s", ">"]
        reply = model.complete("a", max_tokens=2, logit_bias={pieces.index("</s>"): 100})
    assert (reply.text, reply.finish_reason) == ("</s></s>", "length")
