"""Which of a GGUF file's tokens are text, markers or the end of an answer.

llama.cpp overrules the file for some spellings. It takes `</s>` for an end token in every
vocabulary, though in Qwen's and Gemma's it is a tag of HTML.
"""

import mmap
import struct
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import llama_cpp

from sdk._engines.llamacpp.model import LlamaModel
from sdk._models.sizing.model_files import HEADER_BYTES

_KEY = b"tokenizer.ggml.token_type"
_ARRAY, _INT32 = 9, 5
_SPECIAL = (llama_cpp.LLAMA_TOKEN_TYPE_CONTROL, llama_cpp.LLAMA_TOKEN_TYPE_UNKNOWN)
_FOR_INFILLING = (
    llama_cpp.llama_vocab_fim_pad,
    llama_cpp.llama_vocab_fim_rep,
    llama_cpp.llama_vocab_fim_sep,
)


class TokenTypes(NamedTuple):
    special: frozenset[int]
    added: frozenset[int]
    """The special tokens, and the others that are matched by their spelling."""
    eos: frozenset[int]
    promoted: frozenset[int]
    """Ordinary tokens that llama.cpp would match by their spelling."""


def read_token_types(model: LlamaModel, templates: Iterable[str]) -> TokenTypes:
    """Old converters left some markers ordinary. The file's settings or its template name those."""
    vocab, source = model.vocab, " ".join(templates)
    declared = {key: value for key, value in model.metadata.items() if key.endswith("_token_id")}
    special, added, promoted = set[int](), set[int](), set[int]()
    for token, kind in enumerate(_as_written(model)):
        attributes = llama_cpp.llama_vocab_get_attr(vocab, token)
        is_control = attributes & llama_cpp.LLAMA_TOKEN_ATTR_CONTROL
        if kind in _SPECIAL or (
            is_control and (str(token) in declared.values() or model.piece(token) in source)
        ):
            special.add(token)
        elif kind == llama_cpp.LLAMA_TOKEN_TYPE_USER_DEFINED:
            added.add(token)
        elif is_control or attributes & llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED:
            (added if model.piece(token) in source else promoted).add(token)
    # A file names one end token where its maker lists several, so the spelling tells the others.
    eos = {token for token in special if llama_cpp.llama_vocab_is_eog(vocab, token)}
    eos -= {read(vocab) for read in _FOR_INFILLING}
    ends = (declared.get(f"tokenizer.ggml.{name}_token_id") for name in ("eos", "eot", "eom"))
    eos |= {int(token) for token in ends if token and int(token) < model.vocab_size}
    return TokenTypes(*map(frozenset, (special, special | added, eos, promoted)))


def _as_written(model: LlamaModel) -> Sequence[int]:
    """llama.cpp has checked this array, and has no call that returns it."""
    entry = struct.pack(f"=Q{len(_KEY)}sII", len(_KEY), _KEY, _ARRAY, _INT32)
    with (
        model.path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        if (at := data.find(entry, 0, HEADER_BYTES)) < 0:
            return [llama_cpp.LLAMA_TOKEN_TYPE_NORMAL] * model.vocab_size
        return struct.unpack_from(f"=8x{model.vocab_size}i", data, at + len(entry))
