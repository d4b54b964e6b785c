"""Read the log-probabilities of `mlx_lm server`, which gives them only in a whole answer. No I/O.

It lists each place's likeliest tokens in no order, as the vocabulary spells them, and puts the
first of those where the generated token belongs.
"""

from sdk._formats.byte_level import BYTE_TOKEN, byte_level_alphabet
from sdk._types.reply import Logprob, TokenLogprobs
from sdk._types.request import Request

_ALPHABET = byte_level_alphabet()


def corrected(records: list[TokenLogprobs], request: Request) -> list[TokenLogprobs] | None:
    """Only a greedy answer's tokens can be known: each is the likeliest, by id among equals."""
    temperature = request.extra_body.get("temperature", request.sampling.get("temperature"))
    if temperature != 0 or not all(record.top for record in records):
        return None
    pieces = [other.token for record in records for other in record.top]
    is_sentencepiece = any(piece[:1] == "▁" or BYTE_TOKEN.fullmatch(piece) for piece in pieces)
    spell = _sentencepiece if is_sentencepiece else _byte_level
    found = []
    for record in records:
        ranked = sorted(record.top, key=lambda other: (-other.logprob, other.token_id or 0))
        top = [Logprob(spell(other.token), other.token_id, other.logprob) for other in ranked]
        found.append(TokenLogprobs(top[0].token, top[0].token_id, top[0].logprob, top))
    return found


def _sentencepiece(piece: str) -> str:
    if byte := BYTE_TOKEN.fullmatch(piece):
        return bytes.fromhex(byte[1]).decode(errors="replace")
    return piece.replace("▁", " ")


def _byte_level(piece: str) -> str:
    if not _ALPHABET.keys() >= set(piece):
        return piece
    return bytes(_ALPHABET[character] for character in piece).decode(errors="replace")
