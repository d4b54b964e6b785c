# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.layernorm import RMSNorm
_zero_residuals: dict[tuple[torch.device, torch.dtype, int], torch.Tensor]
def _zero_residual(hidden_states: torch.Tensor, max_token_num: int) -> torch.Tensor: ...
def fused_allreduce_rms_norm(
    hidden_states: torch.Tensor,
    residual: torch.Tensor | None,
    norm: RMSNorm,
) -> tuple[torch.Tensor, torch.Tensor]: ...
