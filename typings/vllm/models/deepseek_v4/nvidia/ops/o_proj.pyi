# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.config import VllmConfig
def compute_fp8_einsum_recipe(block_size: int = 128) -> tuple[tuple[int, int, int], bool]: ...
def deep_gemm_fp8_o_proj(
    o: torch.Tensor | QuantizedActivation,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    wo_a: nn.Module,
    wo_b: Callable[[torch.Tensor], torch.Tensor],
    *,
    n_groups: int,
    heads_per_group: int,
    nope_dim: int,
    rope_dim: int,
    o_lora_rank: int,
    einsum_recipe: tuple[int, int, int],
    tma_aligned_scales: bool,
) -> torch.Tensor: ...
_ROPE_QUANT_NUM_HEADS: int
_ROPE_QUANT_HEADS_PER_GROUP: int
_ROPE_QUANT_HEAD_DIM: int
_ROPE_QUANT_BLOCK: int
def rope_quant_unsupported_reason(
    layer: torch.nn.Module,
    vllm_config: VllmConfig,
) -> str | None: ...
def rope_quant_attn_out(num_tokens: int, device: torch.device) -> QuantizedActivation: ...
