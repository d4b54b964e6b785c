"""Read a generation config. Each key is applied, cannot change an answer, or is warned of."""

from collections.abc import Collection, Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from sdk._engines.sequence_bias import BANNED, SequenceBias
from sdk._types.errors import ModelLoadError

_Count = Annotated[int, Meta(ge=0)]
_Tokens = Annotated[list[_Count], Meta(min_length=1)]
_Stop = Annotated[str, Meta(min_length=1)]

# `SamplingDefaults` applies these, and `ModelConfig` applies `eos_token_id`.
_SAMPLING = ("do_sample", "temperature", "top_p", "top_k", "min_p", "repetition_penalty")

_HARMLESS = (
    # How `generate` computes, speculates and reports.
    "use_cache cache_implementation cache_config max_cache_len compile_config disable_compile "
    "continuous_batching_config prefill_chunk_size low_memory use_mtp is_assistant "
    "num_assistant_tokens num_assistant_tokens_schedule assistant_confidence_threshold "
    "prompt_lookup_num_tokens max_matching_ngram_size assistant_early_exit assistant_lookbehind "
    "target_lookbehind speculation_type output_attentions output_hidden_states output_scores "
    "output_logits return_dict_in_generate transformers_version attn_implementation "
    "trust_remote_code renormalize_logits remove_invalid_values "
    # These pad a batch, or begin an empty prompt.
    "pad_token_id bos_token_id decoder_start_token_id "
    # These only tune beam search, which is warned of.
    "early_stopping length_penalty num_beam_groups diversity_penalty"
)
HARMLESS = frozenset(_HARMLESS.split())

# Not applied, like any key that is not listed. These are the values at which they do nothing.
_OFF: Mapping[str, object] = {
    "num_beams": 1,
    "num_return_sequences": 1,
    "typical_p": 1,
    "guidance_scale": 1,
    "encoder_repetition_penalty": 1,
    "max_length": 20,  # Older releases saved their own default.
}


class GenerationConfig(Struct, frozen=True):
    """The keys that are applied, apart from those of sampling."""

    max_new_tokens: Annotated[int, Meta(ge=1)] | None = None
    min_new_tokens: _Count | None = None
    min_length: _Count = 0
    stop_strings: _Stop | list[_Stop] = []
    suppress_tokens: list[_Count] = []
    begin_suppress_tokens: list[_Count] = []
    bad_words_ids: list[_Tokens] = []
    sequence_bias: list[tuple[_Tokens, float]] = []
    no_repeat_ngram_size: _Count = 0

    @classmethod
    def read(cls, stated: Mapping[str, object], file: str) -> "GenerationConfig":
        try:
            return msgspec.convert({k: v for k, v in stated.items() if v is not None}, cls)
        except msgspec.ValidationError as error:
            raise ModelLoadError(f"in {file}: {error}; fix that file") from None

    def biases(
        self, eos: Collection[int], vocab_size: int | None
    ) -> tuple[dict[int, float], SequenceBias | None]:
        """Those that hold at every step, and those that depend on the tokens before."""
        stated = {tuple(tokens): max(bias, BANNED) for tokens, bias in self.sequence_bias}
        # As in transformers, a bad word cannot be the end token alone.
        stated |= {tuple(w): BANNED for w in self.bad_words_ids if len(w) > 1 or w[0] not in eos}
        stated |= {(token,): BANNED for token in self.suppress_tokens}
        after: dict[int, dict[tuple[int, ...], dict[int, float]]] = {}
        for (*prefix, token), bias in stated.items():
            if vocab_size is None or token < vocab_size:
                after.setdefault(len(prefix), {}).setdefault(tuple(prefix), {})[token] = bias
        always = after.pop(0, {}).get((), {})
        first = [t for t in self.begin_suppress_tokens if vocab_size is None or t < vocab_size]
        rest = SequenceBias(after, first, self.no_repeat_ngram_size)
        return always, rest if after or first or self.no_repeat_ngram_size else None


APPLIED = frozenset((*_SAMPLING, "eos_token_id", *GenerationConfig.__struct_fields__))

IN_OLDER_CONFIGS = APPLIED | {
    *_OFF,
    *("epsilon_cutoff", "eta_cutoff", "encoder_no_repeat_ngram_size", "penalty_alpha"),
    *("forced_bos_token_id", "forced_eos_token_id", "exponential_decay_length_penalty"),
}
"""What `generate` takes from config.json, for a model with no generation config."""


def not_applied(stated: Mapping[str, object], context_length: int) -> list[str]:
    off = dict(_OFF)
    length = stated.get("max_length")
    if stated.get("max_new_tokens") or (isinstance(length, int) and length >= context_length):
        off["max_length"] = length
    return [
        f"{key}={value!r:.40}"
        for key, value in stated.items()
        if not (key in APPLIED or key in HARMLESS or key.startswith("_"))
        and (value or (key.endswith("_token_id") and value is not None))
        and value != off.get(key)
    ]
