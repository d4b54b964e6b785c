"""The steps of a maker's tokenizer that llama.cpp leaves out or does otherwise."""

import re

import tokenizers
from tokenizers import normalizers

from sdk._engines.llamacpp.model import LlamaModel

# Older files do not record NFC. transformers applies it for each of these pre-tokenizers.
_WITH_NFC = {"qwen2", "qwen35", "deepseek-r1-qwen", "mpt", "olmo", "modern-bert", "command-r"}
_CAPITALISED = re.compile("▁[A-Z][A-Za-z]*")
_ACCENTED = re.compile("[àáâäçèéêíñóöúü가-힣]")


def normalizer(model: LlamaModel) -> normalizers.Normalizer:
    """llama.cpp's byte-pair encoders read none of the file's settings for this."""
    steps: list[normalizers.Normalizer] = []
    if _flag(model, "nfc", model.metadata.get("tokenizer.ggml.pre") in _WITH_NFC):
        steps.append(normalizers.NFC())
    if _flag(model, "strip_accents", False):
        steps += [normalizers.NFD(), normalizers.StripAccents()]
    if _flag(model, "lowercase", False):
        steps.append(normalizers.Lowercase())
    return normalizers.Sequence(steps)


def wordpiece(model: LlamaModel) -> tokenizers.Tokenizer:
    """BERT's tokenizer. llama.cpp's own drops most of a Korean syllable, and Hindi's vowels."""
    pieces = [model.piece(token) for token in range(model.vocab_size)]
    # GGUF marks the piece that begins a word, and BERT marks the others.
    ids = {p[1:] if p.startswith("▁") else f"##{p}": token for token, p in enumerate(pieces)}
    ids[""] = int(model.metadata.get("tokenizer.ggml.unknown_token_id", 100))
    # In a file that does not say, the vocabulary shows what its maker did to the text.
    lowercase = not any(map(_CAPITALISED.fullmatch, pieces))
    strip_accents = lowercase and not any(map(_ACCENTED.search, pieces))
    if "tokenizer.ggml.normalizer.lowercase" in model.metadata:
        lowercase = strip_accents = _flag(model, "lowercase", lowercase)
    made = tokenizers.Tokenizer(tokenizers.models.WordPiece(ids, unk_token=""))
    made.normalizer = normalizers.BertNormalizer(
        lowercase=lowercase, strip_accents=_flag(model, "strip_accents", strip_accents)
    )
    made.pre_tokenizer = tokenizers.pre_tokenizers.BertPreTokenizer()
    return made


def _flag(model: LlamaModel, name: str, default: bool) -> bool:
    value = model.metadata.get(f"tokenizer.ggml.normalizer.{name}")
    return default if value is None else value == "true"
