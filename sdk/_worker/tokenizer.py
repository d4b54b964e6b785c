"""Load a model's tokenizer, and see that it can write back what it reads."""

from pathlib import Path

import transformers
from tokenizers import Tokenizer, decoders, models

from sdk._types.errors import ModelLoadError

_PROBE = "a b"


def load_tokenizer(folder: Path, trust_remote_code: bool) -> transformers.PreTrainedTokenizerFast:
    tokenizer = transformers.AutoTokenizer.from_pretrained(
        folder, trust_remote_code=trust_remote_code
    )
    # With no files to read, transformers makes a tokenizer that knows only its special tokens.
    if not isinstance(tokenizer, transformers.PreTrainedTokenizerFast) or (
        len(tokenizer) <= len(tokenizer.added_tokens_decoder)
    ):
        raise ModelLoadError(
            f"{folder} has no tokenizer that the `tokenizers` library can run; "
            "save the model's tokenizer.json there"
        )
    if not _round_trips(tokenizer.backend_tokenizer) and (folder / "tokenizer.json").is_file():
        # The class that a config names can put its own family's steps around another's vocabulary.
        saved = Tokenizer.from_file(str(folder / "tokenizer.json"))
        _mend_decoder(saved)
        if _round_trips(saved):
            for step in ("model", "normalizer", "pre_tokenizer", "decoder"):
                setattr(tokenizer.backend_tokenizer, step, getattr(saved, step))
    backend = tokenizer.backend_tokenizer
    _mend_decoder(backend)
    backend.no_truncation()
    backend.no_padding()
    return tokenizer


def tokenise(tokenizer: Tokenizer, text: str, *, add_special_tokens: bool = False) -> list[int]:
    """As a batch of one, which releases the GIL and keeps no offsets."""
    ids: list[int] = tokenizer.encode_batch_fast([text], add_special_tokens=add_special_tokens)[
        0
    ].ids
    return ids


def _round_trips(tokenizer: Tokenizer) -> bool:
    return bool(tokenizer.decode(tokenise(tokenizer, _PROBE)).strip() == _PROBE)


def _mend_decoder(tokenizer: Tokenizer) -> None:
    """How the vocabulary writes a space tells its family better than its decoder does."""
    if _round_trips(tokenizer):
        return
    if tokenizer.model.token_to_id("▁") is not None:
        steps = [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse()]
        tokenizer.decoder = decoders.Sequence(steps)
    elif isinstance(tokenizer.model, models.BPE) and tokenizer.model.token_to_id("Ġ") is not None:
        tokenizer.decoder = decoders.ByteLevel()
