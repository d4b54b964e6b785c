# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
logger: _VllmLogger
_GEMMA_WEIGHT_BIAS: float
_workspace_unsupported: bool
def _get_workspace(hidden_states: torch.Tensor, tp_size: int) -> Any: ...
def fused_allreduce_gemma_rms_norm_quant(
    hidden_states: torch.Tensor,
    residual: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
    scale: torch.Tensor | None,
    key: QuantKey,
) -> tuple[QuantizedActivation, torch.Tensor, torch.Tensor] | None: ...
