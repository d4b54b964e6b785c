# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
HEAD_DIM: int
ROPE_DIM: int
NOPE_DIM: int
HALF_ROPE: int
@triton.jit
def _xpu_qnorm_rope_kernel(q_ptr, kv_ptr, kv_out_ptr, position_ids_ptr, cos_sin_cache_ptr, eps: tl.constexpr, num_tokens, num_heads: tl.constexpr, HEAD_DIM: tl.constexpr, ROPE_DIM: tl.constexpr, NOPE_DIM: tl.constexpr, HALF_ROPE: tl.constexpr): ...
def xpu_qnorm_rope_kv_fp8_insert(q: torch.Tensor, kv: torch.Tensor, swa_kv_cache: torch.Tensor, slot_mapping: torch.Tensor, positions: torch.Tensor, cos_sin_cache: torch.Tensor, eps: float, block_size: int): ...
