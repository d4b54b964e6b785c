# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.structured_output import (
    backend_guidance as backend_guidance,
    backend_types as backend_types,
    backend_xgrammar as backend_xgrammar,
    utils as utils,
)
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple
import numpy as np
from vllm.config import VllmConfig as VllmConfig
from vllm.logger import init_logger as init_logger
from vllm.reasoning import ReasoningParserManager as ReasoningParserManager
from vllm.tokenizers import cached_tokenizer_from_config as cached_tokenizer_from_config
from vllm.utils.import_utils import LazyLoader as LazyLoader
from vllm.v1.structured_output.backend_guidance import GuidanceBackend as GuidanceBackend
from vllm.v1.structured_output.backend_types import (
    StructuredOutputBackend as StructuredOutputBackend,
    StructuredOutputGrammar as StructuredOutputGrammar,
)
from vllm.v1.structured_output.backend_xgrammar import XgrammarBackend as XgrammarBackend
from vllm.v1.structured_output.utils import (
    allocate_token_bitmask as allocate_token_bitmask,
    strip_speculative_padding as strip_speculative_padding,
)
from vllm.v1.token_buffer import TokenIdsView as TokenIdsView
import numpy.typing as npt
from vllm.reasoning import ReasoningParser as ReasoningParser
from vllm.v1.request import Request as Request
logger: _VllmLogger
class ConstraintBounds(NamedTuple):
    grammar_start: int
    constraint_start: int
_CONSTRAINED_FROM_START: ConstraintBounds
_NO_SPEC_TOKENS: ConstraintBounds
class StructuredOutputManager:
    def __init__(self, vllm_config: VllmConfig) -> None: ...
    def _get_reasoner(self, request: Request) -> ReasoningParser | None: ...
    def _get_backend(self, backend_name: str) -> StructuredOutputBackend: ...
    def grammar_init(self, request: Request) -> None: ...
    @staticmethod
    def _create_grammar(
        request: Request,
        backend: StructuredOutputBackend,
    ) -> StructuredOutputGrammar: ...
    def _fill_bitmasks(
        self,
        batch: Iterable[tuple[StructuredOutputGrammar, int, bool, tuple[int, ...]]],
    ) -> None: ...
    def _async_submit_fill_bitmask(
        self,
        batch: list[tuple[StructuredOutputGrammar, int, bool, tuple[int, ...]]],
    ) -> Future: ...
    def _masked_reasoning_ends(self, request: Request) -> tuple[int, ...]: ...
    def _get_constraint_bounds(
        self,
        request: Request,
        spec_tokens: Sequence[int],
        spec_tokens_committed: bool = False,
    ) -> ConstraintBounds: ...
    def trim_spec_tokens(self, request: Request, spec_tokens: list[int]) -> list[int]: ...
    def grammar_bitmask(
        self,
        requests: dict[str, Request],
        structured_output_request_ids: list[str],
        scheduled_spec_decode_tokens: dict[str, list[int]],
    ) -> npt.NDArray[np.int32] | None: ...
    def accept_tokens(self, request: Request, new_token_ids: list[int]) -> bool: ...
    def clear_backend(self) -> None: ...
    backends: dict[str, StructuredOutputBackend]
    reasoner_cls: type[ReasoningParser] | None
    vllm_config: VllmConfig
    _use_async_grammar_compilation: bool
    _grammar_bitmask: Tensor | None
    _full_mask: Tensor
    fill_bitmask_parallel_threshold: int
    fill_bitmask_parallel_batch_size: int
    executor_for_fillmask: ThreadPoolExecutor
    executor: ThreadPoolExecutor
    tokenizer: Any
    enable_in_reasoning: bool
