# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
BLOCK: int
NUM_WARPS: int
def use_fused_markov_sampling(vllm_config) -> bool: ...
@triton.jit
def _markov_round_kernel(base_ptr, base_stride, bias_ptr, bias_stride, idx_map_ptr, idx_stride, pos_ptr, pos_stride, temp_ptr, seeds_ptr, cache_ptr, cache_stride0, cache_stride1, row_map_ptr, tokens_ptr, tokens_stride, w1_ptr, w1_stride, emb_ptr, emb_stride, slot_ptr, count_ptr, blk_max_ptr, blk_arg_ptr, step, mult, inv_cap, cap, vocab, num_progs, RANK: tl.constexpr, BLOCK: tl.constexpr, PROGS_P2: tl.constexpr, HAS_TRANSFORM: tl.constexpr, HAS_CAP: tl.constexpr, HAS_CACHE: tl.constexpr, USE_FP64: tl.constexpr, WRITE_EMB: tl.constexpr): ...
class MuseSparkFusedMarkov:
    def __init__(self, model: torch.nn.Module) -> None: ...
    def why_not(self, spec) -> str | None: ...
    def sample(self, spec, num_reqs: int, head_hidden: torch.Tensor) -> bool: ...
    model: Module
    _reason: str | None
    _checked: bool
    _scratch: tuple[Tensor, ...] | None
    _fp64_scratch: tuple[Tensor, Tensor] | None
