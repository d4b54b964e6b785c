# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from numpy import dtype, ndarray
from numpy._typing._shape import _AnyShape
from vllm.v1.worker.gpu.buffer_utils import StagedWriteTensor, UvaBackedTensor
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.sampling_params import SamplingParams
from vllm.triton_utils import tl, triton
from vllm.v1.worker.gpu.sample.logits_processor.interface import (
    LogitsContext,
    LogitsProcessor,
    LogitsProcRequestState,
)
DEFAULT_MAX_PAGE_TOKENS: int
def _force_token(logits: torch.Tensor, token_id: int) -> None: ...
class PageCountGuard:
    def __init__(
        self,
        page_token_id: int,
        eos_token_id: int,
        max_page_tokens: int = ...,
    ) -> None: ...
    def seed_expected_pages(self, prompt_ids: list[int]) -> None: ...
    def step(self, output_ids: list[int], logits: torch.Tensor) -> None: ...
    page_token_id: int
    eos_token_id: int
    max_page_tokens: int
    expected_pages: int
    marker_cum: int
    page_len: int
    scanned: int
@triton.jit
def _page_count_guard_kernel(
    Logits: Any,
    Tokens: Any,
    PromptLen: Any,
    Positions: Any,
    Slots: Any,
    Params: Any,
    State: Any,
    LOGIT_STRIDE: tl.constexpr,
    LOGIT_COL_STRIDE: tl.constexpr,
    TOKEN_STRIDE: tl.constexpr,
    VOCAB_SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class PageCountGuardLogitsProcessor(LogitsProcessor):
    def __init__(self, vllm_config: VllmConfig, req_states: LogitsProcRequestState) -> None: ...
    @staticmethod
    def _read(config: Any, key: str) -> Any: ...
    @staticmethod
    def _validate_token_id(name: str, value: Any) -> None: ...
    @classmethod
    def validate_params(cls, sampling_params: SamplingParams) -> None: ...
    def add_request(self, req_idx: int, sampling_params: SamplingParams) -> bool: ...
    def apply_staged_writes(self) -> None: ...
    def apply(self, logits: torch.Tensor, ctx: LogitsContext) -> torch.Tensor: ...
    _default_page_token_id: Any
    _default_eos_token_id: Any | None
    all_token_ids: StagedWriteTensor
    prompt_len_np: ndarray[_AnyShape, dtype[Any]]
    _prompt_len: UvaBackedTensor
    _params: StagedWriteTensor
    _state: StagedWriteTensor
    _guards: dict[int, PageCountGuard]
