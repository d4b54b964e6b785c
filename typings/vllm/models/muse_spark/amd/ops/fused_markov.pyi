# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
BLOCK: int
K_CHUNK: int
NUM_WARPS: int
MAX_ROWS: int
@triton.jit
def _markov_round_kernel(prev_max_ptr, prev_arg_ptr, input_ids_ptr, anchor_idx_ptr, tokens_ptr, tokens_stride, w1_ptr, w2_ptr, base_ptr, base_stride, cache_ptr, cache_stride0, cache_stride1, idx_map_ptr, idx_stride, pos_ptr, pos_stride, temp_ptr, seeds_ptr, out_max_ptr, out_arg_ptr, step, num_rows, vocab, num_blocks, out_mult, soft_cap, inv_soft_cap, RANK: tl.constexpr, BLOCK: tl.constexpr, K_CHUNK: tl.constexpr, ROWS_P2: tl.constexpr, DOT_N: tl.constexpr, BLOCKS_P2: tl.constexpr, HAS_CACHE: tl.constexpr, SOFT_CAP: tl.constexpr, USE_FP64: tl.constexpr): ...
@triton.jit
def _markov_last_kernel(prev_max_ptr, prev_arg_ptr, tokens_ptr, tokens_stride, num_blocks, STEP: tl.constexpr, BLOCKS_P2: tl.constexpr): ...
_buffers: dict
def _scratch(device, vocab, use_fp64): ...
def _why_not(spec, num_reqs: int) -> str | None: ...
def sample_sequential(spec, num_reqs: int, head_hidden: torch.Tensor) -> bool: ...
