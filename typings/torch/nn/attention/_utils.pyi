# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch
def _input_requires_grad(*tensors: torch.Tensor) -> bool: ...
def _postprocess_flash_output(inpt_tensor: torch.Tensor, og_size: int) -> torch.Tensor: ...
def _calculate_scale(head_dim_size: int, scale: float | None) -> float: ...
def _validate_sdpa_input(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attn_mask: torch.Tensor | None = None,
    dropout_p: Any = 0.0,
    is_causal: Any = False,
    scale: Any = None,
    allow_lowp_kv: Any = False,
) -> None: ...
__all__ = []
