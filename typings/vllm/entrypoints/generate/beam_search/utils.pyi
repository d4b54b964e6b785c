# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
from vllm.inputs import EncoderDecoderInput, MultiModalInput, TokensInput
from vllm.logprobs import Logprob
from vllm.lora.request import LoRARequest
@dataclass(slots=True)
class BeamSearchSequence:
    orig_prompt: TokensInput | MultiModalInput | EncoderDecoderInput
    tokens: list[int]
    logprobs: list[dict[int, Logprob]]
    lora_request: LoRARequest | None = None
    cum_logprob: float = 0.0
    text: str | None = None
    finish_reason: str | None = None
    stop_reason: int | str | None = None
    def get_prompt(self) -> Any: ...
    def _build_encoder_decoder_inputs(self, prompt: EncoderDecoderInput) -> EncoderDecoderInput: ...
@dataclass(slots=True)
class BeamSearchOutput:
    sequences: list[BeamSearchSequence]
class BeamSearchInstance:
    def __init__(
        self,
        prompt: TokensInput | MultiModalInput | EncoderDecoderInput,
        lora_request: LoRARequest | None = None,
        logprobs: list[dict[int, Logprob]] | None = None,
        priority: int = 0,
        *,
        cum_logprob: float = ...,
        text: str | None = ...,
        finish_reason: str | None = ...,
        stop_reason: int | str | None = ...,
    ) -> None: ...
    beams: list[BeamSearchSequence]
    completed: list[BeamSearchSequence]
    priority: int
def get_beam_search_score(
    num_generated_tokens: int,
    cumulative_logprob: float,
    length_penalty: float = 1.0,
) -> float: ...
def create_sort_beams_key_function(length_penalty: float): ...
def get_beam_search_eos_token_ids(
    generation_config: dict[str, Any],
    eos_token_id: int | None,
) -> set[int]: ...
