# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Uint16, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
@dsl_user_op
def _recast_val(x: Any, dtype: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _fp32x2_to_bf16x2(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def _bf16x2_to_fp32(
    data: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Float32, Float32]: ...
@dsl_user_op
def _fp32x2_to_fp8e4m3x2(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Uint16: ...
class SparseAttnCompressNormRopeStoreC4Kernel(VllmCuTeDSLJitKernel[SparseAttnCompressNormRopeStoreC4Kernel.CompileKey]):
    min_scale: float = ...
    rcp_ln2: float = ...
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        head_size: int
        state_width: int
        rope_head_dim: int
        fp8_max: float
        quant_block: int
        token_stride: int
        scale_dim: int
        compress_ratio: int
        overlap: bool
        norm_weight_dtype: type[cutlass.Numeric]
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(
        self,
        *,
        compress_ratio: int,
        norm_weight_dtype: type[cutlass.Numeric],
        head_size: int,
        rope_head_dim: int,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        state_cache: torch.Tensor,
        token_to_req_indices: torch.Tensor,
        positions: torch.Tensor,
        slot_mapping: torch.Tensor,
        block_table: torch.Tensor,
        block_size: int,
        rms_norm_weight: torch.Tensor,
        rms_norm_eps: float,
        cos_sin_cache: torch.Tensor,
        kv_cache: torch.Tensor,
        kv_slot_mapping: torch.Tensor,
        compress_ratio: int,
        head_dim: int,
        rope_head_dim: int,
    ) -> CuTeDSLLaunchSpec[SparseAttnCompressNormRopeStoreC4Kernel.CompileKey]: ...
class SparseAttnCompressNormRopeStoreFullC4Kernel(VllmCuTeDSLJitKernel[SparseAttnCompressNormRopeStoreFullC4Kernel.CompileKey]):
    rcp_ln2: float = ...
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        head_size: int
        state_width: int
        rope_head_dim: int
        fp8_max: float
        quant_block: int
        compress_ratio: int
        overlap: bool
        store_full_fp8: bool
        norm_weight_dtype: type[cutlass.Numeric]
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(
        self,
        *,
        compress_ratio: int,
        store_full_fp8: bool,
        norm_weight_dtype: type[cutlass.Numeric],
        head_size: int,
        rope_head_dim: int,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        state_cache: torch.Tensor,
        token_to_req_indices: torch.Tensor,
        positions: torch.Tensor,
        slot_mapping: torch.Tensor,
        block_table: torch.Tensor,
        block_size: int,
        rms_norm_weight: torch.Tensor,
        rms_norm_eps: float,
        cos_sin_cache: torch.Tensor,
        kv_cache: torch.Tensor,
        kv_slot_mapping: torch.Tensor,
        compress_ratio: int,
        store_full_fp8: bool,
        fp8_scale: torch.Tensor | None,
        head_dim: int,
        rope_head_dim: int,
    ) -> CuTeDSLLaunchSpec[SparseAttnCompressNormRopeStoreFullC4Kernel.CompileKey]: ...
class SparseAttnCompressC128Block8Kernel(VllmCuTeDSLJitKernel[SparseAttnCompressC128Block8Kernel.CompileKey]):
    head_tile: int = ...
    rows_per_warp: int = ...
    elems_per_lane: int = ...
    lanes_per_row: int = ...
    num_warps: int = ...
    stats_lane_stride: int = ...
    final_reduce_steps: int = ...
    final_reduce_initial_offset: int = ...
    tb_size: int = ...
    compress_ratio: int = ...
    state_block_size: int = ...
    rcp_ln2: float = ...
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        head_size: int
        state_width: int
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(self, *, head_size: int, state_width: int) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        state_cache: torch.Tensor,
        num_actual: int,
        token_to_req_indices: torch.Tensor,
        positions: torch.Tensor,
        slot_mapping: torch.Tensor,
        block_table: torch.Tensor,
        head_dim: int,
        compressed_kv: torch.Tensor | None = None,
    ) -> CuTeDSLLaunchSpec[SparseAttnCompressC128Block8Kernel.CompileKey]: ...
class SparseAttnNormRopeStoreKernel(VllmCuTeDSLJitKernel[SparseAttnNormRopeStoreKernel.CompileKey]):
    min_scale: float = ...
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        head_size: int
        rope_head_dim: int
        fp8_max: float
        quant_block: int
        token_stride: int
        scale_dim: int
        kv_block_stride: int
        compress_ratio: int
        norm_weight_dtype: type[cutlass.Numeric]
        kv_cache_block_size: int
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(
        self,
        *,
        compress_ratio: int,
        cache_block_size: int,
        cache_alignment: int,
        norm_weight_dtype: type[cutlass.Numeric],
        head_size: int,
        rope_head_dim: int,
        runtime_kv_block_stride: int | None = None,
    ) -> CompileKey: ...
    def get_warmup_keys(
        self,
        vllm_config: Any,
        *,
        k_cache_prefix: str,
        compress_ratio: int,
    ) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        compressed_kv: torch.Tensor,
        positions: torch.Tensor,
        slot_mapping: torch.Tensor,
        rms_norm_weight: torch.Tensor,
        rms_norm_eps: float,
        cos_sin_cache: torch.Tensor,
        kv_cache: torch.Tensor,
        kv_slot_mapping: torch.Tensor,
        compress_ratio: int,
        head_dim: int,
        rope_head_dim: int,
    ) -> CuTeDSLLaunchSpec[SparseAttnNormRopeStoreKernel.CompileKey]: ...
class SparseAttnNormRopeStoreFullKernel(VllmCuTeDSLJitKernel[SparseAttnNormRopeStoreFullKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        head_size: int
        rope_head_dim: int
        fp8_max: float
        quant_block: int
        compress_ratio: int
        store_full_fp8: bool
        norm_weight_dtype: type[cutlass.Numeric]
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(
        self,
        *,
        store_full_fp8: bool,
        norm_weight_dtype: type[cutlass.Numeric],
        head_size: int,
        rope_head_dim: int,
        compress_ratio: int,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        compressed_kv: torch.Tensor,
        positions: torch.Tensor,
        slot_mapping: torch.Tensor,
        rms_norm_weight: torch.Tensor,
        rms_norm_eps: float,
        cos_sin_cache: torch.Tensor,
        kv_cache: torch.Tensor,
        kv_slot_mapping: torch.Tensor,
        compress_ratio: int,
        store_full_fp8: bool,
        fp8_scale: torch.Tensor | None,
        head_dim: int,
        rope_head_dim: int,
    ) -> CuTeDSLLaunchSpec[SparseAttnNormRopeStoreFullKernel.CompileKey]: ...
def fused_kv_compress_norm_rope_insert_sparse_attn_cutedsl(
    state_cache: torch.Tensor,
    token_to_req_indices: torch.Tensor,
    positions: torch.Tensor,
    slot_mapping: torch.Tensor,
    block_table: torch.Tensor,
    block_size: int,
    rms_norm_weight: torch.Tensor,
    rms_norm_eps: float,
    cos_sin_cache: torch.Tensor,
    k_cache: torch.Tensor,
    kv_slot_mapping: torch.Tensor,
    kv_cache_block_size: int,
    kv_block_stride: int,
    head_size: int = 512,
    state_width: int = 1024,
    rope_head_dim: int = 64,
    fp8_max: float = 448.0,
    quant_block: int = 64,
    token_stride: int = 576,
    scale_dim: int = 8,
    compress_ratio: int = 4,
    overlap: bool = True,
    store_full_kv: bool = False,
    store_full_fp8: bool = False,
    fp8_scale: torch.Tensor | None = None,
) -> None: ...
def split_kv_compress_norm_rope_insert_sparse_attn_cutedsl(
    state_cache: torch.Tensor,
    token_to_req_indices: torch.Tensor,
    positions: torch.Tensor,
    slot_mapping: torch.Tensor,
    block_table: torch.Tensor,
    block_size: int,
    compressed_kv: torch.Tensor,
    rms_norm_weight: torch.Tensor,
    rms_norm_eps: float,
    cos_sin_cache: torch.Tensor,
    k_cache: torch.Tensor,
    kv_slot_mapping: torch.Tensor,
    kv_cache_block_size: int,
    kv_block_stride: int,
    head_size: int = 512,
    state_width: int = 512,
    rope_head_dim: int = 64,
    fp8_max: float = 448.0,
    quant_block: int = 64,
    token_stride: int = 576,
    scale_dim: int = 8,
    compress_ratio: int = 128,
    overlap: bool = False,
    store_full_kv: bool = False,
    store_full_fp8: bool = False,
    fp8_scale: torch.Tensor | None = None,
) -> None: ...
class SparseAttnCompressorCuteDSL:
    def __init__(
        self,
        *,
        c4_store: SparseAttnCompressNormRopeStoreC4Kernel,
        c4_store_full: SparseAttnCompressNormRopeStoreFullC4Kernel,
        c128_compress: SparseAttnCompressC128Block8Kernel,
        c128_store: SparseAttnNormRopeStoreKernel,
        c128_store_full: SparseAttnNormRopeStoreFullKernel,
    ) -> None: ...
    def __call__(
        self,
        state_cache: torch.Tensor,
        num_actual: int,
        token_to_req_indices: torch.Tensor,
        positions: torch.Tensor,
        slot_mapping: torch.Tensor,
        block_table: torch.Tensor,
        block_size: int,
        state_width: int,
        cos_sin_cache: torch.Tensor,
        kv_cache: torch.Tensor,
        k_cache_metadata: Any,
        pdl_kwargs: dict[Any, Any],
        head_dim: int,
        rope_head_dim: int,
        compress_ratio: int,
        overlap: bool,
        use_fp4_cache: bool,
        rms_norm_weight: torch.Tensor,
        rms_norm_eps: float,
        quant_block: int,
        token_stride: int,
        scale_dim: int,
        store_full_kv: bool = False,
        store_full_fp8: bool = False,
        fp8_scale: torch.Tensor | None = None,
    ) -> None: ...
    c4_store: SparseAttnCompressNormRopeStoreC4Kernel
    c4_store_full: SparseAttnCompressNormRopeStoreFullC4Kernel
    c128_compress: SparseAttnCompressC128Block8Kernel
    c128_store: SparseAttnNormRopeStoreKernel
    c128_store_full: SparseAttnNormRopeStoreFullKernel
_SPARSE_ATTN_COMPRESS_NORM_ROPE_STORE_C4_KERNEL: SparseAttnCompressNormRopeStoreC4Kernel
_SPARSE_ATTN_COMPRESS_NORM_ROPE_STORE_FULL_C4_KERNEL: SparseAttnCompressNormRopeStoreFullC4Kernel
_SPARSE_ATTN_COMPRESS_C128_BLOCK8_KERNEL: SparseAttnCompressC128Block8Kernel
_SPARSE_ATTN_NORM_ROPE_STORE_KERNEL: SparseAttnNormRopeStoreKernel
_SPARSE_ATTN_NORM_ROPE_STORE_FULL_KERNEL: SparseAttnNormRopeStoreFullKernel
_SPARSE_ATTN_COMPRESSOR_CUTEDSL_KERNEL: SparseAttnCompressorCuteDSL
