# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe import RoutedExperts
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.linear import LinearBase
from vllm.scalar_type import ScalarType
logger: _VllmLogger
GPTQ_MARLIN_TILE: int
GPTQ_MARLIN_MIN_THREAD_N: int
GPTQ_MARLIN_MIN_THREAD_K: int
GPTQ_MARLIN_MAX_PARALLEL: int
MARLIN_MAX_BLOCKS_PER_SM: int
MARLIN_SUPPORTED_GROUP_SIZES: list[int]
USE_FP32_REDUCE_DEFAULT: bool
def query_marlin_supported_quant_types(
    has_zp: bool | None = None,
    include_fp_type: bool = True,
    device_capability: int | None = None,
) -> Any: ...
def _query_cpu_marlin_supported_quant_types(
    has_zp: bool | None = None,
    include_fp_type: bool = True,
) -> Any: ...
def _check_marlin_supported(
    quant_type: ScalarType,
    group_size: int | None,
    has_zp: bool,
    device_capability: int | None = None,
) -> tuple[bool, str | None]: ...
def check_marlin_supported(
    quant_type: ScalarType,
    group_size: int,
    has_zp: bool = False,
    device_capability: int | None = None,
) -> bool: ...
def verify_marlin_supported(
    quant_type: ScalarType,
    group_size: int,
    has_zp: bool = False,
) -> None: ...
def verify_marlin_supports_shape(
    output_size_per_partition: int,
    input_size_per_partition: int,
    input_size: int,
    group_size: int,
) -> None: ...
def check_marlin_supports_shape(
    output_size_per_partition: int,
    input_size_per_partition: int,
    input_size: int,
    group_size: int,
) -> tuple[bool, str | None]: ...
def marlin_padded_nk(size_n: int, size_k: int, group_size: int = -1) -> tuple[int, int]: ...
def marlin_repacked_nk(qweight: torch.Tensor, num_bits: int) -> tuple[int, int]: ...
def marlin_pad_qweight(
    qweight: torch.Tensor,
    size_n: int,
    size_k: int,
    padded_n: int,
    padded_k: int,
) -> torch.Tensor: ...
def marlin_pad_scales(
    scales: torch.Tensor,
    size_n: int,
    size_k: int,
    padded_n: int,
    padded_k: int,
    group_size: int,
) -> torch.Tensor: ...
def marlin_pad_dim(x: torch.Tensor, size: int, padded: int) -> torch.Tensor: ...
def marlin_unpad_output(output: torch.Tensor, size_n: int, padded_n: int) -> torch.Tensor: ...
def check_marlin_supports_layer(
    layer: LinearBase,
    group_size: int,
    allow_tile_padding: bool = False,
) -> bool: ...
def marlin_moe_padded_intermediate(intermediate_size: int, group_size: int = -1) -> int: ...
def check_moe_marlin_supports_config(
    config: FusedMoEConfig,
    group_size: int,
    allow_tile_padding: bool = False,
) -> bool: ...
def check_moe_marlin_supports_layer(
    layer: RoutedExperts,
    group_size: int,
    allow_tile_padding: bool = False,
) -> bool: ...
def marlin_moe_intermediate_size(w1_packed: torch.Tensor, w2_packed: torch.Tensor) -> Any: ...
def marlin_make_workspace_new(device: torch.device, max_blocks_per_sm: int = 1) -> torch.Tensor: ...
def get_marlin_workspace(device: torch.device) -> torch.Tensor: ...
def _marlin_gemm(
    a: torch.Tensor,
    b_q_weight: torch.Tensor,
    b_bias: torch.Tensor | None,
    b_scales: torch.Tensor,
    global_scale: torch.Tensor | None,
    b_zeros: torch.Tensor | None,
    workspace: torch.Tensor | None,
    b_q_type_id: int,
    size_m: int,
    size_n: int,
    size_k: int,
    use_atomic_add: bool = False,
    use_fp32_reduce: bool = False,
    is_zp_float: bool = False,
) -> torch.Tensor: ...
def _marlin_gemm_fake(
    a: torch.Tensor,
    b_q_weight: torch.Tensor,
    b_bias: torch.Tensor | None,
    b_scales: torch.Tensor,
    global_scale: torch.Tensor | None,
    b_zeros: torch.Tensor | None,
    workspace: torch.Tensor | None,
    b_q_type_id: int,
    size_m: int,
    size_n: int,
    size_k: int,
    use_atomic_add: bool = False,
    use_fp32_reduce: bool = False,
    is_zp_float: bool = False,
) -> torch.Tensor: ...
def marlin_repeat_scales_on_all_ranks(group_size: int, is_row_parallel: bool) -> bool: ...
def marlin_make_empty(device: torch.device) -> torch.Tensor: ...
def get_scale_perms() -> tuple[Any, Any]: ...
def marlin_permute_scales(
    s: torch.Tensor,
    size_k: int,
    size_n: int,
    group_size: int,
) -> torch.Tensor: ...
def marlin_permute_bias(s: torch.Tensor) -> torch.Tensor: ...
def marlin_moe_permute_scales(
    s: torch.Tensor,
    size_k: int,
    size_n: int,
    group_size: int,
) -> Any: ...
def marlin_zero_points(
    zp: torch.Tensor,
    size_k: int,
    size_n: int,
    num_bits: int,
) -> torch.Tensor: ...
def awq_to_marlin_zero_points(
    q_zp_packed: torch.Tensor,
    size_k: int,
    size_n: int,
    num_bits: int,
) -> torch.Tensor: ...
def moe_awq_to_marlin_zero_points(
    q_zp_packed: torch.Tensor,
    size_k: int,
    size_n: int,
    num_bits: int,
) -> Any: ...
def maybe_warn_marlin_atomic_add(device: Any, dtype: Any) -> None: ...
def moe_packed_to_marlin_zero_points(
    q_zp_packed: torch.Tensor,
    size_k: int,
    size_n: int,
    num_bits: int,
) -> Any: ...
def maybe_warn_marlin_atomic_add_env() -> None: ...
def should_use_atomic_add_reduce(
    m: int,
    n: int,
    k: int,
    device: torch.device,
    dtype: torch.dtype,
) -> bool: ...
def apply_gptq_marlin_linear(
    input: torch.Tensor,
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    weight_zp: torch.Tensor,
    workspace: torch.Tensor | None,
    wtype: ScalarType,
    output_size_per_partition: int,
    input_size_per_partition: int,
    bias: torch.Tensor | None = None,
    use_fp32_reduce: bool = ...,
) -> torch.Tensor: ...
