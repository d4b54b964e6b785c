# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import functools
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
RADIX_TOPK_WORKSPACE_SIZE: int
GVR2_PREFILL_MIN_ROWS: int
AUTO_COOPERATIVE_MAX_ROWS: int
IDX_OOB_FILL_VALUE: int
_HAS_DEEP_SELECT_C: bool
@functools.lru_cache(maxsize=1)
def get_deep_select_stride_requirement() -> tuple[int, int]: ...
def is_deep_select_supported(input: torch.Tensor, topk: int) -> bool: ...
def _get_empty_and_aligned_tensor(
    dim0: int,
    dim1: int,
    device: torch.device,
    dtype: torch.dtype,
) -> torch.Tensor: ...
def deep_select_topk(
    input: torch.Tensor,
    topk: int,
    end: torch.Tensor | None = None,
    output_idx: torch.Tensor | None = None,
    indices_dtype: torch.dtype = ...,
    mask_out_of_range: bool = False,
) -> torch.Tensor: ...
@functools.cache
def get_indexer_topk(backend: str) -> SparseIndexerTopk: ...
class SparseIndexerTopk(torch.nn.Module):
    def __init__(self, backend: str | None = None) -> None: ...
    def resolve_backend(self, logits: torch.Tensor, topk_tokens: int, num_rows: int) -> str: ...
    def takes_bf16_logits(self, logits: torch.Tensor, topk_tokens: int, num_rows: int) -> bool: ...
    def prefill_takes_bf16_logits(
        self,
        logits: torch.Tensor,
        topk_tokens: int,
        dcp_world_size: int,
    ) -> bool: ...
    def _resolve_auto(self, logits: torch.Tensor, topk_tokens: int, num_rows: int) -> str: ...
    def _gvr2_warmup(self, logits: torch.Tensor, topk_tokens: int) -> None: ...
    @staticmethod
    def _gvr2_constraints(logits: torch.Tensor, topk_tokens: int) -> list[str]: ...
    def resolve_prefill_backend(
        self,
        logits: torch.Tensor,
        topk_tokens: int,
        row_starts: torch.Tensor | None,
    ) -> str: ...
    def forward_prefill(
        self,
        logits: torch.Tensor,
        row_starts: torch.Tensor | None,
        row_ends: torch.Tensor,
        topk_indices: torch.Tensor,
        topk_tokens: int,
    ) -> None: ...
    def _cooperative_constraints(
        self,
        logits: torch.Tensor,
        topk_tokens: int,
        num_rows: int,
    ) -> list[str]: ...
    @staticmethod
    def _row_ends(seq_lens: torch.Tensor, next_n: int, num_rows: int) -> torch.Tensor: ...
    def forward(
        self,
        logits: torch.Tensor,
        seq_lens: torch.Tensor,
        next_n: int,
        topk_indices: torch.Tensor,
        topk_tokens: int,
        max_seq_len: int,
    ) -> None: ...
    @staticmethod
    def _per_row(
        logits: torch.Tensor,
        seq_lens: torch.Tensor,
        next_n: int,
        topk_indices: torch.Tensor,
        topk_tokens: int,
    ) -> None: ...
    _backend: str
    _gvr2_max_rows: int
    _gvr2_warmed: set[tuple[int, int, int]]
    _is_cuda: bool
    _has_deep_select: bool
    _prefill_deep_select: bool
    _has_flashinfer_topk: bool
    _has_flashinfer_gvr2: bool
    _cooperative_capable: bool
    _is_rocm: bool
    _aiter_enabled: bool
    _aiter_capable: bool
