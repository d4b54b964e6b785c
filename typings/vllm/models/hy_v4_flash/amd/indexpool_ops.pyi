# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
INDEX_DIM: int
FP8_MAX: float
def fwht_quantize(vectors: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
def gated_pool(values: Any, gates: Any, ape: Any, norm_weight: Any, eps: Any) -> Tensor: ...
def rope_inverse_frequencies(rope_dim: Any, parameters: Any, device: Any = None) -> Any: ...
def rotate_indexer(
    x: Any,
    positions: Any,
    rope_dim: Any,
    parameters: Any,
    inverse: Any = None,
) -> Any: ...
def expand_groups(group_ids: Any, positions: Any, ratio: Any, active: Any = None) -> Any: ...
def select_groups(logits: Any, upper: Any, budget: Any) -> Tensor: ...
@triton.jit
def _scatter_rows(
    Dst: Any,
    Src: Any,
    Offsets: Any,
    SRC_STRIDE: tl.constexpr,
    WIDTH: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def write_pool(
    cache: Any,
    table: Any,
    owners: Any,
    groups: Any,
    active: Any,
    quant: Any,
    scales: Any,
) -> None: ...
