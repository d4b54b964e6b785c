"""Tokens to text, one at a time, at a cost that does not grow with the answer."""

import codecs
import json
import re
from collections.abc import Collection

from tokenizers import Tokenizer

_BYTE_TOKEN = re.compile(r"<0x([0-9A-Fa-f]{2})>")


def _byte_level_alphabet() -> dict[str, int]:
    """Byte-level BPE writes a printable byte as itself, and numbers the others from 256."""
    printable = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
    others = [byte for byte in range(256) if byte not in printable]
    return {chr(b): b for b in printable} | {chr(256 + i): b for i, b in enumerate(others)}


class Vocabulary:
    """The bytes that each token stands for.

    A tokenizer's own `decode` won't do: it drops a leading space, and can't tell half of a
    character from U+FFFD.
    """

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self.added = {i: t.content for i, t in tokenizer.get_added_tokens_decoder().items()}
        self.special = frozenset(
            i for i, t in tokenizer.get_added_tokens_decoder().items() if t.special
        )
        state = json.loads(tokenizer.decoder.__getstate__()) if tokenizer.decoder else {}
        steps = {step.get("type") for step in state.get("decoders", [state])}
        self._alphabet = _byte_level_alphabet() if "ByteLevel" in steps else None
        self._has_byte_tokens = "ByteFallback" in steps
        self._anchor: list[int] = tokenizer.encode("a", add_special_tokens=False).ids
        self._anchor_length = len(tokenizer.decode(self._anchor))
        self._known: dict[int, bytes] = {}

    def bytes_of(self, token: int) -> bytes:
        if token not in self._known:
            self._known[token] = self._spell(token)
        return self._known[token]

    def text_of(self, token: int) -> str:
        return self.bytes_of(token).decode(errors="replace")

    def id_of(self, text: str) -> int | None:
        token: int | None = self._tokenizer.token_to_id(text)
        return token

    def _spell(self, token: int) -> bytes:
        piece: str | None = self._tokenizer.id_to_token(token)
        if piece is None:  # Embeddings are often padded beyond the tokenizer's size.
            return b""
        if self._alphabet is not None:
            if token in self.added or not self._alphabet.keys() >= set(piece):
                return piece.encode()
            return bytes(self._alphabet[character] for character in piece)
        if self._has_byte_tokens and (match := _BYTE_TOKEN.fullmatch(piece)):
            return bytes.fromhex(match[1])
        text: str = self._tokenizer.decode([*self._anchor, token], skip_special_tokens=False)
        return text[self._anchor_length :].encode()


class Detokenizer:
    """Decodes one answer. A character that is still incomplete at its end never comes out."""

    def __init__(self, vocabulary: Vocabulary, hidden: Collection[int]) -> None:
        self._vocabulary = vocabulary
        self._hidden = hidden
        self._utf8 = codecs.getincrementaldecoder("utf-8")(errors="replace")

    def feed(self, token: int) -> str:
        if token in self._hidden:
            return ""
        return self._utf8.decode(self._vocabulary.bytes_of(token))
