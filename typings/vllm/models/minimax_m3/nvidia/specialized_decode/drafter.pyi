# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import weakref
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.models.minimax_m3.nvidia.specialized_decode.peer_logits import PeerPushedLogits
logger: _VllmLogger
MARKOV_MAX_REQUESTS: int
BLOCK_V: int
PROGRAMS_PER_SM: int
NUM_WARPS: int
NUM_STAGES: int
SWAP_MMA: bool
_KEY_EMPTY: constexpr
@triton.jit
def _argmax_key(value: Any, index: Any) -> Any: ...
@triton.jit
def _key_index(key: Any) -> Any: ...
@triton.jit(do_not_specialize=['num_reqs', 'step'])
def _markov_step_kernel(
    base_ptr: Any,
    base_stride_req: Any,
    base_stride_step: Any,
    anchor_ptr: Any,
    anchor_stride: Any,
    w1_ptr: Any,
    w1_stride: Any,
    w2_ptr: Any,
    w2_stride: Any,
    cache_ptr: Any,
    cache_stride_0: Any,
    cache_stride_1: Any,
    row_mapping_ptr: Any,
    idx_mapping_ptr: Any,
    pos_ptr: Any,
    temp_ptr: Any,
    seeds_ptr: Any,
    keys_ptr: Any,
    out_ptr: Any,
    out_stride: Any,
    num_reqs: Any,
    step: Any,
    vocab_size: Any,
    N_SPEC: tl.constexpr,
    RANK: tl.constexpr,
    BLOCK_R: tl.constexpr,
    BLOCK_V: tl.constexpr,
    TILES: tl.constexpr,
    BIAS_DTYPE: tl.constexpr,
    LOGITS_DTYPE: tl.constexpr,
    FIRST: tl.constexpr,
    SWAP: tl.constexpr,
    R_ACT: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['num_reqs', 'step'])
def _markov_finish_kernel(
    keys_ptr: Any,
    out_ptr: Any,
    out_stride: Any,
    num_reqs: Any,
    step: Any,
    BLOCK_R: tl.constexpr,
) -> None: ...
def _tl_dtype(dtype: torch.dtype) -> Any: ...
def markov_keys(device: torch.device) -> torch.Tensor: ...
def markov_sample(
    base_logits: torch.Tensor,
    anchor_ids: torch.Tensor,
    w1: torch.Tensor,
    w2: torch.Tensor,
    bias_dtype: torch.dtype,
    logits_cache: torch.Tensor,
    row_mapping: torch.Tensor | None,
    idx_mapping: torch.Tensor,
    sample_pos: torch.Tensor,
    temperature: torch.Tensor,
    seeds: torch.Tensor,
    out_tokens: torch.Tensor,
    keys: torch.Tensor,
    num_programs: int,
    block_v: int | None = None,
    num_warps: int | None = None,
    num_stages: int | None = None,
    swap: bool | None = None,
) -> None: ...
class FusedMarkovSampler:
    def __init__(self, model: nn.Module) -> None: ...
    def _supported(self, speculator: Any) -> bool: ...
    def _bias_dtype(self, embed_dtype: torch.dtype) -> torch.dtype: ...
    def __call__(self, speculator: Any, num_reqs: int, head_hidden: torch.Tensor) -> bool: ...
    def warm_up(self, n_spec: int) -> None: ...
    def _peer_logits(self, n_spec: int) -> PeerPushedLogits | None: ...
    _model: Module
    _keys: Tensor | None
    _num_programs: int
    _checked: bool | None
    _peer: PeerPushedLogits | None
    _peer_checked: bool
class ShardedContextFc:
    MAX_ROWS: int = ...
    def __init__(self, model: nn.Module, stock_combine: Any) -> None: ...
    def __call__(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    _model: Module
    _stock: Any
    _logged: bool
@triton.jit
def _gemma_rmsnorm_kernel(
    x_ptr: Any,
    x_stride: Any,
    res_ptr: Any,
    res_stride: Any,
    w_ptr: Any,
    out_ptr: Any,
    out_stride: Any,
    n: Any,
    eps: Any,
    HAS_RESIDUAL: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class GemmaRMSNormRows:
    def __init__(self, norm: nn.Module) -> None: ...
    def __call__(self, x: torch.Tensor, residual: torch.Tensor | None = None) -> Any: ...
    _norm: Module
def _patch_norms(model: nn.Module) -> int: ...
_ATTACHED: list[weakref.ref]
def attach_drafter(model: nn.Module, vllm_config: Any) -> None: ...
def warm_up_drafters(n_spec: int) -> None: ...
