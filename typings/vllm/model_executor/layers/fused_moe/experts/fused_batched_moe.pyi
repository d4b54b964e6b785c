# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.model_executor.layers.fused_moe.activation import MoEActivation
from vllm.model_executor.layers.fused_moe.config import (
    FusedMoEConfig,
    FusedMoEParallelConfig,
    FusedMoEQuantConfig,
)
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.triton_utils import tl, triton
def _is_capturing_or_compiling() -> bool: ...
@triton.jit
def moe_mmk(
    a_ptrs: Any,
    b_ptrs: Any,
    K: Any,
    expert_id: Any,
    a_scale_ptr: Any,
    b_scale_ptr: Any,
    stride_ak: tl.int64,  # type: ignore[valid-type]
    stride_bk: tl.int64,  # type: ignore[valid-type]
    stride_ase: tl.int64,  # type: ignore[valid-type]
    stride_asm: tl.int64,  # type: ignore[valid-type]
    stride_ask: tl.int64,  # type: ignore[valid-type]
    stride_bse: tl.int64,  # type: ignore[valid-type]
    stride_bsk: tl.int64,  # type: ignore[valid-type]
    stride_bsn: tl.int64,  # type: ignore[valid-type]
    offs_m: Any,
    offs_n: Any,
    offs_bn: Any,
    mask_m: Any,
    group_n: tl.constexpr,
    group_k: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
    compute_type: tl.constexpr,
    use_w8a8: tl.constexpr,
    use_w8a16: tl.constexpr,
    per_act_token_quant: tl.constexpr,
    a_base_ptr: Any = None,
    b_base_ptr: Any = None,
    M: Any = 0,
    N: Any = 0,
    stride_am: tl.int64 = 0,  # type: ignore[valid-type]
    stride_bn: tl.int64 = 0,  # type: ignore[valid-type]
    USE_TD: tl.constexpr = False,
    per_out_ch_quant: tl.constexpr = False,
) -> Any: ...
@triton.jit
def expert_triton_kernel(
    a_ptr: Any,
    b_ptr: Any,
    c_ptr: Any,
    expert_id: Any,
    compute_type: tl.constexpr,
    M: Any,
    N: Any,
    K: Any,
    a_scale_ptr: Any,
    b_scale_ptr: Any,
    b_zp_ptr: Any,
    stride_am: tl.int64,  # type: ignore[valid-type]
    stride_ak: tl.int64,  # type: ignore[valid-type]
    stride_bk: tl.int64,  # type: ignore[valid-type]
    stride_bn: tl.int64,  # type: ignore[valid-type]
    stride_cm: tl.int64,  # type: ignore[valid-type]
    stride_cn: tl.int64,  # type: ignore[valid-type]
    stride_ase: tl.int64,  # type: ignore[valid-type]
    stride_asm: tl.int64,  # type: ignore[valid-type]
    stride_ask: tl.int64,  # type: ignore[valid-type]
    stride_bse: tl.int64,  # type: ignore[valid-type]
    stride_bsk: tl.int64,  # type: ignore[valid-type]
    stride_bsn: tl.int64,  # type: ignore[valid-type]
    offs_bn: Any,
    group_n: Any,
    group_k: Any,
    use_fp8_w8a8: tl.constexpr,
    use_int8_w8a16: tl.constexpr,
    per_act_token_quant: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
    USE_TD: tl.constexpr = False,
    per_out_ch_quant: tl.constexpr = False,
) -> None: ...
@triton.jit
def batched_triton_kernel(
    a_ptr: Any,
    b_ptr: Any,
    c_ptr: Any,
    expert_num_tokens: Any,
    compute_type: tl.constexpr,
    max_num_tokens: Any,
    K: Any,
    N: Any,
    a_scale_ptr: Any,
    b_scale_ptr: Any,
    b_zp_ptr: Any,
    stride_ae: tl.int64,  # type: ignore[valid-type]
    stride_am: tl.int64,  # type: ignore[valid-type]
    stride_ak: tl.int64,  # type: ignore[valid-type]
    stride_be: tl.int64,  # type: ignore[valid-type]
    stride_bk: tl.int64,  # type: ignore[valid-type]
    stride_bn: tl.int64,  # type: ignore[valid-type]
    stride_ce: tl.int64,  # type: ignore[valid-type]
    stride_cm: tl.int64,  # type: ignore[valid-type]
    stride_cn: tl.int64,  # type: ignore[valid-type]
    stride_ase: tl.int64,  # type: ignore[valid-type]
    stride_asm: tl.int64,  # type: ignore[valid-type]
    stride_ask: tl.int64,  # type: ignore[valid-type]
    stride_bse: tl.int64,  # type: ignore[valid-type]
    stride_bsk: tl.int64,  # type: ignore[valid-type]
    stride_bsn: tl.int64,  # type: ignore[valid-type]
    group_n: tl.constexpr,
    group_k: tl.constexpr,
    use_fp8_w8a8: tl.constexpr,
    use_int8_w8a16: tl.constexpr,
    per_act_token_quant: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
    USE_TD: tl.constexpr = False,
    per_out_ch_quant: tl.constexpr = False,
) -> None: ...
@triton.jit
def batched_triton_kernel_swapped(
    a_ptr: Any,
    b_ptr: Any,
    c_ptr: Any,
    expert_num_tokens: Any,
    compute_type: tl.constexpr,
    max_num_tokens: Any,
    K: Any,
    N: Any,
    a_scale_ptr: Any,
    b_scale_ptr: Any,
    b_zp_ptr: Any,
    stride_ae: tl.int64,  # type: ignore[valid-type]
    stride_am: tl.int64,  # type: ignore[valid-type]
    stride_ak: tl.int64,  # type: ignore[valid-type]
    stride_be: tl.int64,  # type: ignore[valid-type]
    stride_bk: tl.int64,  # type: ignore[valid-type]
    stride_bn: tl.int64,  # type: ignore[valid-type]
    stride_ce: tl.int64,  # type: ignore[valid-type]
    stride_cm: tl.int64,  # type: ignore[valid-type]
    stride_cn: tl.int64,  # type: ignore[valid-type]
    stride_ase: tl.int64,  # type: ignore[valid-type]
    stride_asm: tl.int64,  # type: ignore[valid-type]
    stride_ask: tl.int64,  # type: ignore[valid-type]
    stride_bse: tl.int64,  # type: ignore[valid-type]
    stride_bsk: tl.int64,  # type: ignore[valid-type]
    stride_bsn: tl.int64,  # type: ignore[valid-type]
    group_n: tl.constexpr,
    group_k: tl.constexpr,
    use_fp8_w8a8: tl.constexpr,
    use_int8_w8a16: tl.constexpr,
    per_act_token_quant: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
    USE_TD: tl.constexpr = False,
    per_out_ch_quant: tl.constexpr = False,
) -> None: ...
def resize_batched_config_tiles(
    config: dict[str, int],
    block_shape: list[int] | None,
) -> dict[str, int]: ...
def invoke_moe_batched_triton_kernel(
    A: torch.Tensor,
    B: torch.Tensor,
    C: torch.Tensor,
    expert_num_tokens: torch.Tensor,
    compute_type: tl.dtype,
    A_scale: torch.Tensor | None,
    B_scale: torch.Tensor | None,
    B_zp: torch.Tensor,
    use_fp8_w8a8: bool,
    use_int8_w8a16: bool,
    use_int4_w4a16: bool,
    config: dict[str, int],
    per_act_token_quant: bool,
    block_shape: list[int] | None = None,
    per_out_ch_quant: bool | None = None,
) -> None: ...
class NaiveBatchedExperts(mk.FusedMoEExpertsModular):
    def __init__(
        self,
        moe_config: FusedMoEConfig,
        quant_config: FusedMoEQuantConfig,
        max_num_tokens: int,
        num_dispatchers: int,
    ) -> None: ...
    @staticmethod
    def activation_format() -> mk.FusedMoEActivationFormat: ...
    @staticmethod
    def _supports_current_device() -> bool: ...
    @staticmethod
    def _supports_no_act_and_mul() -> bool: ...
    @staticmethod
    def _supports_quant_scheme(
        weight_key: QuantKey | None,
        activation_key: QuantKey | None,
    ) -> bool: ...
    @staticmethod
    def _supports_activation(activation: MoEActivation) -> bool: ...
    @staticmethod
    def _supports_parallel_config(moe_parallel_config: FusedMoEParallelConfig) -> bool: ...
    def finalize_weight_and_reduce_impl(self) -> mk.TopKWeightAndReduce: ...
    def workspace_shapes(
        self,
        M: int,
        N: int,
        K: int,
        topk: int,
        global_num_experts: int,
        local_num_experts: int,
        expert_tokens_meta: mk.ExpertTokensMetadata | None,
        activation: MoEActivation,
    ) -> tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]: ...
    def dequant(self, t: torch.Tensor, scale: torch.Tensor) -> torch.Tensor: ...
    def apply(
        self,
        output: torch.Tensor,
        hidden_states: torch.Tensor,
        w1: torch.Tensor,
        w2: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        activation: MoEActivation,
        global_num_experts: int,
        expert_map: torch.Tensor | None,
        a1q_scale: torch.Tensor | None,
        a2_scale: torch.Tensor | None,
        workspace13: torch.Tensor,
        workspace2: torch.Tensor,
        expert_tokens_meta: mk.ExpertTokensMetadata | None,
        apply_router_weight_on_input: bool,
    ) -> None: ...
def batched_moe_kernel_quantize_input(
    A: torch.Tensor,
    A_scale: torch.Tensor | None,
    num_tokens: int,
    E: int,
    N: int,
    expert_num_tokens: torch.Tensor,
    qtype: torch.dtype | None,
    per_act_token_quant: bool,
    block_shape: list[int] | None = None,
) -> tuple[torch.Tensor, torch.Tensor | None]: ...
class BatchedTritonExperts(mk.FusedMoEExpertsModular):
    def __init__(
        self,
        moe_config: FusedMoEConfig,
        quant_config: FusedMoEQuantConfig,
        max_num_tokens: int,
        num_dispatchers: int,
    ) -> None: ...
    @staticmethod
    def activation_format() -> mk.FusedMoEActivationFormat: ...
    @staticmethod
    def _supports_current_device() -> bool: ...
    @staticmethod
    def _supports_no_act_and_mul() -> bool: ...
    @staticmethod
    def _supports_quant_scheme(
        weight_key: QuantKey | None,
        activation_key: QuantKey | None,
    ) -> bool: ...
    @staticmethod
    def _supports_activation(activation: MoEActivation) -> bool: ...
    @staticmethod
    def _supports_parallel_config(moe_parallel_config: FusedMoEParallelConfig) -> bool: ...
    def finalize_weight_and_reduce_impl(self) -> mk.TopKWeightAndReduce: ...
    def workspace_shapes(
        self,
        M: int,
        N: int,
        K: int,
        topk: int,
        global_num_experts: int,
        local_num_experts: int,
        expert_tokens_meta: mk.ExpertTokensMetadata | None,
        activation: MoEActivation,
    ) -> tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]: ...
    def apply(
        self,
        output: torch.Tensor,
        hidden_states: torch.Tensor,
        w1: torch.Tensor,
        w2: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        activation: MoEActivation,
        global_num_experts: int,
        expert_map: torch.Tensor | None,
        a1q_scale: torch.Tensor | None,
        a2_scale: torch.Tensor | None,
        workspace13: torch.Tensor,
        workspace2: torch.Tensor,
        expert_tokens_meta: mk.ExpertTokensMetadata | None,
        apply_router_weight_on_input: bool,
    ) -> None: ...
