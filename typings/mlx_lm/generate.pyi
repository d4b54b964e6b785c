# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from mlx.core import Stream  # type: ignore[import-not-found, import-untyped]
from mlx.nn import Module as _mlx_nn_Module  # type: ignore[import-not-found, import-untyped]
from collections.abc import (
    Generator as _collections_abc_Generator,
    Iterable,
    Callable as _collections_abc_Callable,
)
from mlx.core import ThreadLocalStream, array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.base import Module  # type: ignore[import-not-found, import-untyped]
import contextlib
from collections import deque
from dataclasses import dataclass
from typing import Any, Callable, Generator, List, Optional, Sequence, Tuple, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedTokenizer  # type: ignore[attr-defined, import-not-found, import-untyped]
from mlx_lm.generate_utils import BatchCounters, BatchStats
from mlx_lm.models.cache import TokenBuffer
from mlx_lm.sample_utils import LogitsProcessor, Sampler
from mlx_lm.tokenizer_utils import TokenizerWrapper
DEFAULT_PROMPT: str
DEFAULT_MAX_TOKENS: int
DEFAULT_TEMP: float
DEFAULT_TOP_P: float
DEFAULT_MIN_P: float
DEFAULT_TOP_K: int
DEFAULT_XTC_PROBABILITY: float
DEFAULT_XTC_THRESHOLD: float
DEFAULT_MIN_TOKENS_TO_KEEP: int
DEFAULT_SEED: None
DEFAULT_MODEL: str
DEFAULT_QUANTIZED_KV_START: int
DEFAULT_PREFILL_STEP_SIZE: int
def str2bool(string: Any) -> bool: ...
def setup_arg_parser() -> Any: ...
generation_stream: ThreadLocalStream
@contextlib.contextmanager
def wired_limit(model: nn.Module, streams: Optional[List[mx.Stream]] = None) -> Any: ...
@dataclass
class GenerationResponse:
    text: str
    token: int
    logprobs: mx.array
    from_draft: bool
    prompt_tokens: int
    prompt_tps: float
    generation_tokens: int
    generation_tps: float
    peak_memory: float
    finish_reason: Optional[str] = None
def maybe_quantize_kv_cache(
    prompt_cache: Any,
    quantized_kv_start: Any,
    kv_group_size: Any,
    kv_bits: Any,
) -> None: ...
def generate_step(
    prompt: mx.array,
    model: nn.Module,
    stream: mx.Stream | mx.ThreadLocalStream = ...,
    *,
    max_tokens: int = 256,
    sampler: Optional[Sampler] = None,
    logits_processors: Optional[List[LogitsProcessor]] = None,
    max_kv_size: Optional[int] = None,
    prompt_cache: Optional[Any] = None,
    prefill_step_size: int = 2048,
    kv_bits: Optional[int] = None,
    kv_group_size: int = 64,
    quantized_kv_start: int = ...,
    prompt_progress_callback: Optional[Callable[[int, int], None]] = None,
    input_embeddings: Optional[mx.array] = None,
) -> _collections_abc_Generator[tuple[int, array]]: ...
def speculative_generate_step(
    prompt: mx.array,
    model: nn.Module,
    draft_model: nn.Module,
    stream: mx.Stream | mx.ThreadLocalStream = ...,
    *,
    num_draft_tokens: int = 2,
    max_tokens: int = 256,
    sampler: Optional[Sampler] = None,
    logits_processors: Optional[List[LogitsProcessor]] = None,
    prompt_cache: Optional[Any] = None,
    prefill_step_size: int = 512,
    kv_bits: Optional[int] = None,
    kv_group_size: int = 64,
    quantized_kv_start: int = ...,
) -> Generator[Tuple[mx.array, mx.array, bool], None, None]: ...
def stream_generate(
    model: nn.Module,
    tokenizer: Union[PreTrainedTokenizer, TokenizerWrapper],
    prompt: Union[str, mx.array, List[int]],
    max_tokens: int = 256,
    draft_model: Optional[nn.Module] = None,
    stream: mx.Stream | mx.ThreadLocalStream = ...,
    *,
    sampler: Optional[Sampler] = ...,
    logits_processors: Optional[List[LogitsProcessor]] = ...,
    max_kv_size: Any = ...,
    prompt_cache: Optional[Any] = ...,
    prefill_step_size: int = ...,
    kv_bits: Optional[int] = ...,
    kv_group_size: int = ...,
    quantized_kv_start: int = ...,
    prompt_progress_callback: Any = ...,
    input_embeddings: Any = ...,
    num_draft_tokens: Any = ...,
) -> Generator[GenerationResponse, None, None]: ...
def generate(
    model: nn.Module,
    tokenizer: Union[PreTrainedTokenizer, TokenizerWrapper],
    prompt: str | array | list[int],
    verbose: bool = False,
    *,
    max_tokens: int = ...,
    draft_model: Optional[_mlx_nn_Module] = ...,
    stream: Stream | ThreadLocalStream = ...,
    sampler: Optional[Sampler] = ...,
    logits_processors: Optional[List[LogitsProcessor]] = ...,
    max_kv_size: Any = ...,
    prompt_cache: Optional[Any] = ...,
    prefill_step_size: int = ...,
    kv_bits: Optional[int] = ...,
    kv_group_size: int = ...,
    quantized_kv_start: int = ...,
    prompt_progress_callback: Any = ...,
    input_embeddings: Any = ...,
    num_draft_tokens: Any = ...,
) -> str: ...
def _right_pad_prompts(prompts: Any, max_length: Any = None) -> array: ...
def _merge_caches(caches: Any) -> list[Any]: ...
def _extend_cache(cache_a: Any, cache_b: Any) -> Any: ...
def _normalize_samplers(samplers: Any, *, n: Any, fallback: Any) -> Any: ...
def _normalize_logits_processors(logits_processors: Any, *, n: Any) -> list[Any]: ...
def _build_trie(sequences: Any) -> dict[Any, Any]: ...
class StopSequences:
    class Matcher:
        def __init__(self, root: Any) -> None: ...
        def advance(self, token: int) -> bool: ...
        _root: Any
        _node: Any
    def __init__(self, stop_sequences: Optional[Sequence[Sequence[int]]] = None) -> None: ...
    def matcher(self) -> StopSequences.Matcher: ...
    _root: Any | dict[Any, Any]
class TextStateMachine:
    def __init__(self, transitions: Any = None) -> None: ...
    def make_state(
        self,
        initial: Any = 'normal',
    ) -> tuple[Any, Any, dict[Any, tuple[Any, Sequence[Any]]], str]: ...
    @staticmethod
    def split(state: Any, text: Any) -> tuple[tuple[Any, Any, Any, Any], list[Any]]: ...
    @staticmethod
    def step(state: Any, text: Any) -> tuple[Any, Any, Any]: ...
    @staticmethod
    def flush(state: Any) -> tuple[tuple[Any, Any, Any, str], Any, Any]: ...
    @staticmethod
    def discard(state: Any) -> tuple[tuple[Any, Any, Any, str], Any]: ...
    _states: dict[Any, tuple[Any, Sequence[Any]]]
def make_stop_sequences(tokenizer: Any, stop_words: Any = None) -> StopSequences: ...
def make_text_state_machine(tokenizer: Any, stop_words: Any = None) -> TextStateMachine: ...
class PromptProcessingBatch:
    @dataclass
    class Response:
        uid: int
        progress: tuple[Any, ...]
        end_of_segment: bool
        end_of_prompt: bool
    def __init__(
        self,
        model: nn.Module,
        uids: List[int],
        caches: List[List[Any]],
        tokens: Optional[List[List[int]]] = None,
        prefill_step_size: int = 2048,
        samplers: Optional[List[Sampler]] = None,
        fallback_sampler: Optional[Sampler] = None,
        logits_processors: Optional[List[List[LogitsProcessor]]] = None,
        stop_sequences: Optional[List[StopSequences]] = None,
        max_tokens: Optional[List[int]] = None,
    ) -> None: ...
    def __len__(self) -> int: ...
    def extract_cache(self, idx: int) -> List[Any]: ...
    def extend(self, batch: Any) -> None: ...
    def _copy(self) -> Any: ...
    def split(self, indices: List[int]) -> Any: ...
    def filter(self, keep: List[int]) -> None: ...
    def prompt(self, tokens: List[List[int]]) -> None: ...
    def generate(self, tokens: List[List[int]]) -> GenerationBatch: ...
    @classmethod
    def empty(
        cls,
        model: nn.Module,
        fallback_sampler: Sampler,
        prefill_step_size: int = 2048,
    ) -> Self: ...
    model: Module
    uids: list[int]
    prompt_cache: Any
    tokens: list[list[int]]
    prefill_step_size: int
    samplers: list[Sampler]
    fallback_sampler: _collections_abc_Callable[[array], array]
    logits_processors: list[list[LogitsProcessor]]
    stop_sequences: list[StopSequences]
    max_tokens: list[int]
class GenerationBatch:
    @dataclass
    class Response:
        uid: int
        token: int
        logprobs: mx.array
        finish_reason: Optional[str]
        prompt_cache: Optional[List[Any]]
        all_tokens: Optional[List[int]]
    def __init__(
        self,
        model: nn.Module,
        uids: List[int],
        inputs: mx.array,
        prompt_cache: List[Any],
        tokens: List[List[int]],
        samplers: Optional[List[Sampler]],
        fallback_sampler: Sampler,
        logits_processors: Optional[List[List[LogitsProcessor]]],
        stop_sequences: List[StopSequences],
        max_tokens: List[int],
    ) -> None: ...
    def __len__(self) -> int: ...
    def extend(self, batch: Any) -> None: ...
    def _step(self) -> Tuple[List[int], List[mx.array]]: ...
    def extract_cache(self, idx: int) -> List[Any]: ...
    def filter(self, keep: List[int]) -> None: ...
    def next(self) -> List[Response]: ...
    @classmethod
    def empty(cls, model: nn.Module, fallback_sampler: Sampler) -> Self: ...
    model: Module
    uids: list[int]
    prompt_cache: list[Any]
    tokens: list[list[int]]
    samplers: list[Sampler] | None
    fallback_sampler: _collections_abc_Callable[[array], array]
    logits_processors: list[list[LogitsProcessor]] | None
    stop_sequences: list[StopSequences]
    max_tokens: list[int]
    _current_tokens: Any | array | None
    _current_logprobs: list[Any]
    _next_tokens: array | Any
    _next_logprobs: list[Any]
    _token_context: list[TokenBuffer]
    _num_tokens: list[int]
    _matchers: list[StopSequences.Matcher]
class BatchGenerator:
    def __init__(
        self,
        model: nn.Module,
        *,
        max_tokens: int = 128,
        stop_tokens: Optional[Sequence[Sequence[int]]] = None,
        sampler: Optional[Sampler] = None,
        logits_processors: Optional[List[LogitsProcessor]] = None,
        completion_batch_size: int = 32,
        prefill_batch_size: int = 8,
        prefill_step_size: int = 2048,
        max_kv_size: Optional[int] = None,
        stream: Any = None,
    ) -> None: ...
    @property
    def stream(self) -> Any: ...
    def close(self) -> None: ...
    def __del__(self) -> None: ...
    @contextlib.contextmanager
    def stats(self) -> Any: ...
    def insert(
        self,
        prompts: List[List[int]],
        max_tokens: Optional[List[int]] = None,
        caches: Optional[List[List[Any]]] = None,
        all_tokens: Optional[List[List[int]]] = None,
        samplers: Optional[List[Sampler]] = None,
        logits_processors: Optional[List[List[LogitsProcessor]]] = None,
        stop_sequences: Optional[List[StopSequences]] = None,
    ) -> list[int]: ...
    def insert_segments(
        self,
        segments: List[List[List[int]]],
        max_tokens: Optional[List[int]] = None,
        caches: Optional[List[List[Any]]] = None,
        all_tokens: Optional[List[List[int]]] = None,
        samplers: Optional[List[Sampler]] = None,
        logits_processors: Optional[List[List[LogitsProcessor]]] = None,
        stop_sequences: Optional[List[StopSequences]] = None,
    ) -> list[int]: ...
    def _find_uids(self, uids: Any) -> dict[Any, Any]: ...
    def extract_cache(self, uids: Any) -> dict[Any, Any]: ...
    def remove(self, uids: Iterable[int], return_prompt_caches: bool = False) -> Any: ...
    @property
    def prompt_cache_nbytes(self) -> Any: ...
    def _make_batch(self, n: int) -> PromptProcessingBatch: ...
    def _next(self) -> tuple[list[Any], Any]: ...
    def next(
        self,
    ) -> tuple[list[PromptProcessingBatch.Response], list[GenerationBatch.Response]]: ...
    def next_generated(self) -> list[GenerationBatch.Response]: ...
    model: Module
    max_tokens: int
    sampler: _collections_abc_Callable[[array], array]
    logits_processors: list[LogitsProcessor]
    uid_count: int
    prefill_step_size: int
    prefill_batch_size: int
    completion_batch_size: int
    max_kv_size: int | None
    _stream: Any | ThreadLocalStream
    _default_stop_sequences: StopSequences
    _uid_count: int
    _prompt_batch: PromptProcessingBatch
    _generation_batch: GenerationBatch
    _unprocessed_sequences: deque[Any]
    _currently_processing: list[Any]
    _counters: BatchCounters
    _old_wired_limit: int | None
@dataclass
class BatchResponse:
    texts: List[str]
    stats: BatchStats
    caches: Optional[List[List[Any]]]
    token_ids: Optional[List[List[int]]] = None
    logprobs: Optional[List[List[float]]] = None
def batch_generate(
    model: Any,
    tokenizer: Any,
    prompts: List[List[int]],
    prompt_caches: Optional[List[List[Any]]] = None,
    max_tokens: Union[int, List[int]] = 128,
    verbose: bool = False,
    return_prompt_caches: bool = False,
    return_token_ids: bool = False,
    return_logprobs: bool = False,
    *,
    sampler: Optional[Sampler] = ...,
    logits_processors: Optional[List[LogitsProcessor]] = ...,
    completion_batch_size: int = ...,
    prefill_batch_size: int = ...,
    prefill_step_size: int = ...,
    max_kv_size: Optional[int] = ...,
    stream: Any = ...,
) -> BatchResponse: ...
def main() -> None: ...
