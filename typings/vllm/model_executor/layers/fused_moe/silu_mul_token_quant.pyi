# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_FP8_MIN_SCALING_FACTOR: float
@triton.jit
def _silu_mul_token_quant_kernel(x_ptr, q_ptr, scale_ptr, topk_ids_ptr, expert_map_ptr, num_experts, H, stride_x, stride_q, fp8_max, min_scale, HAS_MASK: tl.constexpr, BLOCK: tl.constexpr): ...
def silu_mul_token_quant(x: torch.Tensor, topk_ids: torch.Tensor | None=None, expert_map: torch.Tensor | None=None, num_experts: int | None=None, out: tuple[torch.Tensor, torch.Tensor] | None=None) -> tuple[torch.Tensor, torch.Tensor]: ...
