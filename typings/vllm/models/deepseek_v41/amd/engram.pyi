# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.linear import ColumnParallelLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.models.deepseek_v41.common.engram import Engram
from vllm.triton_utils import tl, triton
def _shards_engram_gate() -> bool: ...
@triton.jit
def _engram_gate_partials_kernel(
    hidden_states: Any,
    kv: Any,
    q_weight: Any,
    k_weight: Any,
    send: Any,
    send_f32: Any,
    hidden_stride_t: Any,
    hidden_stride_h: Any,
    hidden_stride_d: Any,
    kv_stride_t: Any,
    kv_stride_d: Any,
    q_stride_h: Any,
    q_stride_d: Any,
    k_stride_h: Any,
    k_stride_d: Any,
    send_stride_t: Any,
    send_f32_stride_t: Any,
    dim_start: Any,
    WIDTH: tl.constexpr,
    HC_MULT: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['num_tokens'])
def _engram_gate_finish_kernel(
    hidden_states: Any,
    gathered: Any,
    gathered_f32: Any,
    token_mask: Any,
    output: Any,
    num_tokens: Any,
    hidden_stride_t: Any,
    hidden_stride_h: Any,
    hidden_stride_d: Any,
    gathered_stride_t: Any,
    gathered_f32_stride_t: Any,
    mask_stride: Any,
    output_stride_t: Any,
    output_stride_h: Any,
    output_stride_d: Any,
    eps: Any,
    clamp_value: Any,
    DIM: tl.constexpr,
    WIDTH: tl.constexpr,
    TP_SIZE: tl.constexpr,
    HC_MULT: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    HAS_MASK: tl.constexpr,
) -> None: ...
class RocmEngram(Engram):
    kv_shards: int = 1
    def _create_wkv(
        self,
        input_size: int,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> ColumnParallelLinear: ...
    def _post_wkv(
        self,
        hidden_states: torch.Tensor,
        kv: torch.Tensor,
        token_mask: torch.Tensor | None,
        num_kv_tokens: int,
    ) -> torch.Tensor: ...
