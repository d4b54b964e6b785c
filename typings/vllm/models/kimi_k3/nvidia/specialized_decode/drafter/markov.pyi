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
def _add_rn(a, b): ...
@triton.jit
def _gumbel_key(lf, temp, seed, pos, v, USE_FP64: tl.constexpr): ...
@triton.jit
def _gumbel_log_arg32(seed, pos, v): ...
@triton.jit
def _markov_noise_kernel(noise_ptr, noise_stride0, noise_stride1, idx_map_ptr, idx_stride, pos_ptr, pos_stride, seeds_ptr, vocab, K: tl.constexpr, BLOCK: tl.constexpr, SALT: tl.constexpr): ...
@triton.jit
def _markov_step_kernel(prev_tok_ptr, input_ids_ptr, anchor_idx_ptr, w1_ptr, w2_ptr, base_ptr, base_stride, cache_ptr, cache_stride0, cache_stride1, row_map_ptr, idx_map_ptr, idx_stride, pos_ptr, pos_stride, temp_ptr, seeds_ptr, out_max_ptr, out_arg_ptr, noise_ptr, noise_stride0, noise_stride1, num_rows, vocab, NB, STEP: tl.constexpr, RANK: tl.constexpr, VB: tl.constexpr, VT: tl.constexpr, RB: tl.constexpr, USE_FP64: tl.constexpr, SALT: tl.constexpr, NOISE: tl.constexpr): ...
@triton.jit
def _markov_select_kernel(max_ptr, arg_ptr, prev_tok_ptr, tokens_ptr, tokens_stride, num_rows, NB, STEP: tl.constexpr, NB_POW2: tl.constexpr): ...
VB: int
RB: int
NOISE_ROWS: int
NOISE_BLOCK: int
class FusedMarkov:
    def __init__(self, vocab, rank, max_rows, device, use_fp64): ...
    def noise_rows(self, num_reqs, n_spec): ...
    def fork_noise(self, spec, num_reqs, n_spec): ...
    def join(self): ...
    def run(self, spec, num_reqs, base_logits, w1, w2, noise=None): ...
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
def why_not(spec, model, num_reqs): ...
_FUSED: dict
def sample_sequential(spec, model, num_reqs: int, head_hidden: torch.Tensor) -> bool: ...
def _fused(spec, w1, w2, device): ...
def _loop_rest(spec, model, num_reqs, base_logits) -> bool: ...
@triton.jit
def _markov_noise_shard_kernel(noise_ptr, noise_stride0, noise_stride1, idx_map_ptr, idx_stride, pos_ptr, pos_stride, seeds_ptr, vocab, voff, K: tl.constexpr, BLOCK: tl.constexpr, SALT: tl.constexpr): ...
@triton.jit
def _markov_shard_step_kernel(prev_tok_ptr, input_ids_ptr, anchor_idx_ptr, w1_ptr, w2_ptr, base_ptr, base_stride, out_ptr, out_stride0, out_stride1, idx_map_ptr, idx_stride, pos_ptr, pos_stride, temp_ptr, seeds_ptr, out_max_ptr, out_arg_ptr, noise_ptr, noise_stride0, noise_stride1, num_rows, vocab, NB, voff, STEP: tl.constexpr, RANK: tl.constexpr, VB: tl.constexpr, VT: tl.constexpr, RB: tl.constexpr, SALT: tl.constexpr, NOISE: tl.constexpr): ...
@triton.jit
def _markov_local_select_kernel(max_ptr, arg_ptr, packed_ptr, NB, NB_POW2: tl.constexpr): ...
@triton.jit
def _markov_global_select_kernel(gathered_ptr, gathered_stride, prev_tok_ptr, tokens_ptr, tokens_stride, W: tl.constexpr, W_POW2: tl.constexpr, STEP: tl.constexpr): ...
@triton.jit
def _markov_cache_scatter_kernel(src_ptr, src_stride, cache_ptr, cache_stride0, cache_stride1, row_map_ptr, idx_map_ptr, idx_stride, vocab, K: tl.constexpr, BLOCK: tl.constexpr): ...
SCATTER_BLOCK: int
SHARD_VB: int
class ShardedMarkov:
    def __init__(self, comm, vocab, max_rows, device): ...
    def serves(self, spec, num_reqs, n_spec): ...
    def fork_noise(self, spec, num_reqs, n_spec): ...
    def join(self): ...
    def local_logits(self, model, hidden): ...
    def disable(self, reason): ...
    def run(self, spec, num_reqs, local, w1, w2, noise): ...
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
_SHARDED: dict
def _sharded(spec, model, w2, device): ...
