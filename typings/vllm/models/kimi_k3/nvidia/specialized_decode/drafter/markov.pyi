# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from vllm.models.kimi_k3.nvidia.specialized_decode.drafter.comm import LamportRows
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
VT: int
_DRAFT_NOISE_SALT: int
@triton.jit
def _add_rn(a: Any, b: Any) -> Any: ...
@triton.jit
def _gumbel_key(lf: Any, temp: Any, seed: Any, pos: Any, v: Any, USE_FP64: tl.constexpr) -> Any: ...
@triton.jit
def _gumbel_log_arg32(seed: Any, pos: Any, v: Any) -> Any: ...
@triton.jit
def _markov_noise_kernel(
    noise_ptr: Any,
    noise_stride0: Any,
    noise_stride1: Any,
    idx_map_ptr: Any,
    idx_stride: Any,
    pos_ptr: Any,
    pos_stride: Any,
    seeds_ptr: Any,
    vocab: Any,
    K: tl.constexpr,
    BLOCK: tl.constexpr,
    SALT: tl.constexpr,
) -> None: ...
@triton.jit
def _markov_step_kernel(
    prev_tok_ptr: Any,
    input_ids_ptr: Any,
    anchor_idx_ptr: Any,
    w1_ptr: Any,
    w2_ptr: Any,
    base_ptr: Any,
    base_stride: Any,
    cache_ptr: Any,
    cache_stride0: Any,
    cache_stride1: Any,
    row_map_ptr: Any,
    idx_map_ptr: Any,
    idx_stride: Any,
    pos_ptr: Any,
    pos_stride: Any,
    temp_ptr: Any,
    seeds_ptr: Any,
    out_max_ptr: Any,
    out_arg_ptr: Any,
    noise_ptr: Any,
    noise_stride0: Any,
    noise_stride1: Any,
    num_rows: Any,
    vocab: Any,
    NB: Any,
    STEP: tl.constexpr,
    RANK: tl.constexpr,
    VB: tl.constexpr,
    VT: tl.constexpr,
    RB: tl.constexpr,
    USE_FP64: tl.constexpr,
    SALT: tl.constexpr,
    NOISE: tl.constexpr,
) -> None: ...
@triton.jit
def _markov_select_kernel(
    max_ptr: Any,
    arg_ptr: Any,
    prev_tok_ptr: Any,
    tokens_ptr: Any,
    tokens_stride: Any,
    num_rows: Any,
    NB: Any,
    STEP: tl.constexpr,
    NB_POW2: tl.constexpr,
) -> None: ...
VB: int
RB: int
NOISE_ROWS: int
NOISE_BLOCK: int
class FusedMarkov:
    def __init__(
        self,
        vocab: Any,
        rank: Any,
        max_rows: Any,
        device: Any,
        use_fp64: Any,
    ) -> None: ...
    def noise_rows(self, num_reqs: Any, n_spec: Any) -> Any: ...
    def fork_noise(self, spec: Any, num_reqs: Any, n_spec: Any) -> Any: ...
    def join(self) -> None: ...
    def run(
        self,
        spec: Any,
        num_reqs: Any,
        base_logits: Any,
        w1: Any,
        w2: Any,
        noise: Any = None,
    ) -> None: ...
    vocab: Any
    rank: Any
    use_fp64: Any
    vb: int
    nb: Any
    nb_pow2: Any
    bufs: tuple[Tensor, Tensor]
    prev: Tensor
    max_rows: Any
    device: Any
    noise: Any | None
    stream: Any | None
def why_not(spec: Any, model: Any, num_reqs: Any) -> Any: ...
_FUSED: dict[Any, Any]
def sample_sequential(spec: Any, model: Any, num_reqs: int, head_hidden: torch.Tensor) -> bool: ...
def _fused(spec: Any, w1: Any, w2: Any, device: Any) -> Any: ...
def _loop_rest(spec: Any, model: Any, num_reqs: Any, base_logits: Any) -> bool: ...
@triton.jit
def _markov_noise_shard_kernel(
    noise_ptr: Any,
    noise_stride0: Any,
    noise_stride1: Any,
    idx_map_ptr: Any,
    idx_stride: Any,
    pos_ptr: Any,
    pos_stride: Any,
    seeds_ptr: Any,
    vocab: Any,
    voff: Any,
    K: tl.constexpr,
    BLOCK: tl.constexpr,
    SALT: tl.constexpr,
) -> None: ...
@triton.jit
def _markov_shard_step_kernel(
    prev_tok_ptr: Any,
    input_ids_ptr: Any,
    anchor_idx_ptr: Any,
    w1_ptr: Any,
    w2_ptr: Any,
    base_ptr: Any,
    base_stride: Any,
    out_ptr: Any,
    out_stride0: Any,
    out_stride1: Any,
    idx_map_ptr: Any,
    idx_stride: Any,
    pos_ptr: Any,
    pos_stride: Any,
    temp_ptr: Any,
    seeds_ptr: Any,
    out_max_ptr: Any,
    out_arg_ptr: Any,
    noise_ptr: Any,
    noise_stride0: Any,
    noise_stride1: Any,
    num_rows: Any,
    vocab: Any,
    NB: Any,
    voff: Any,
    STEP: tl.constexpr,
    RANK: tl.constexpr,
    VB: tl.constexpr,
    VT: tl.constexpr,
    RB: tl.constexpr,
    SALT: tl.constexpr,
    NOISE: tl.constexpr,
) -> None: ...
@triton.jit
def _markov_local_select_kernel(
    max_ptr: Any,
    arg_ptr: Any,
    packed_ptr: Any,
    NB: Any,
    NB_POW2: tl.constexpr,
) -> None: ...
@triton.jit
def _markov_global_select_kernel(
    gathered_ptr: Any,
    gathered_stride: Any,
    prev_tok_ptr: Any,
    tokens_ptr: Any,
    tokens_stride: Any,
    W: tl.constexpr,
    W_POW2: tl.constexpr,
    STEP: tl.constexpr,
) -> None: ...
@triton.jit
def _markov_cache_scatter_kernel(
    src_ptr: Any,
    src_stride: Any,
    cache_ptr: Any,
    cache_stride0: Any,
    cache_stride1: Any,
    row_map_ptr: Any,
    idx_map_ptr: Any,
    idx_stride: Any,
    vocab: Any,
    K: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
SCATTER_BLOCK: int
SHARD_VB: int
class ShardedMarkov:
    def __init__(self, comm: Any, vocab: Any, max_rows: Any, device: Any) -> None: ...
    def serves(self, spec: Any, num_reqs: Any, n_spec: Any) -> Any: ...
    def fork_noise(self, spec: Any, num_reqs: Any, n_spec: Any) -> Any: ...
    def join(self) -> None: ...
    def local_logits(self, model: Any, hidden: Any) -> Any: ...
    def disable(self, reason: Any) -> None: ...
    def run(self, spec: Any, num_reqs: Any, local: Any, w1: Any, w2: Any, noise: Any) -> None: ...
    comm: Any
    tp: Any
    rank: Any
    vocab: Any
    vs: Any
    voff: Any
    vb: int
    nb: Any
    nb_pow2: Any
    max_rows: int | Any
    rows_cap: int
    calls: int
    off: bool
    device: Any
    out_max: Tensor
    out_arg: Tensor
    prev: Tensor
    packed: Tensor
    gathered: Tensor
    boxes: list[LamportRows]
    exchange: Any
    noise: Any | None
    stream: Any | None
_SHARDED: dict[Any, Any]
def _sharded(spec: Any, model: Any, w2: Any, device: Any) -> Any: ...
