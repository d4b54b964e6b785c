# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
BLOCK: int
NUM_WARPS: int
def use_fused_markov_sampling(vllm_config: Any) -> bool: ...
@triton.jit
def _markov_round_kernel(
    base_ptr: Any,
    base_stride: Any,
    bias_ptr: Any,
    bias_stride: Any,
    idx_map_ptr: Any,
    idx_stride: Any,
    pos_ptr: Any,
    pos_stride: Any,
    temp_ptr: Any,
    seeds_ptr: Any,
    cache_ptr: Any,
    cache_stride0: Any,
    cache_stride1: Any,
    row_map_ptr: Any,
    tokens_ptr: Any,
    tokens_stride: Any,
    w1_ptr: Any,
    w1_stride: Any,
    emb_ptr: Any,
    emb_stride: Any,
    slot_ptr: Any,
    count_ptr: Any,
    blk_max_ptr: Any,
    blk_arg_ptr: Any,
    step: Any,
    mult: Any,
    inv_cap: Any,
    cap: Any,
    vocab: Any,
    num_progs: Any,
    RANK: tl.constexpr,
    BLOCK: tl.constexpr,
    PROGS_P2: tl.constexpr,
    HAS_TRANSFORM: tl.constexpr,
    HAS_CAP: tl.constexpr,
    HAS_CACHE: tl.constexpr,
    USE_FP64: tl.constexpr,
    WRITE_EMB: tl.constexpr,
) -> None: ...
class MuseSparkFusedMarkov:
    def __init__(self, model: torch.nn.Module) -> None: ...
    def why_not(self, spec: Any) -> str | None: ...
    def sample(self, spec: Any, num_reqs: int, head_hidden: torch.Tensor) -> bool: ...
    model: Module
    _reason: str | None
    _checked: bool
    _scratch: tuple[Tensor, ...] | None
    _fp64_scratch: tuple[Tensor, Tensor] | None
