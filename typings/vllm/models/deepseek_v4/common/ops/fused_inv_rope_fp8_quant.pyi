# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
def _heads_per_program(heads_per_group: int) -> int: ...
class FusedInvRopeFP8QuantKernel(VllmTritonJitKernel[FusedInvRopeFP8QuantKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        heads_per_group: int
        fp8_max: float
        quant_group_size: int
        chunks_per_head: int
        nope_dim: int
        half_rope: int
        tma_aligned_scales: bool
        launch_pdl: bool
        quantize: bool
        num_warps: int
    @staticmethod
    @triton.jit(do_not_specialize=['num_tokens', 'scale_stride_k'])
    def kernel(
        o_ptr: Any,
        positions_ptr: Any,
        cos_sin_cache_ptr: Any,
        out_ptr: Any,
        scale_ptr: Any,
        num_tokens: Any,
        heads_per_group: tl.constexpr,
        o_stride_token: Any,
        o_stride_head: Any,
        cache_stride_pos: Any,
        out_stride_group: Any,
        out_stride_token: Any,
        scale_stride_group: Any,
        scale_stride_k: Any,
        fp8_max: tl.constexpr,
        eps: tl.constexpr,
        QUANT_GROUP_SIZE: tl.constexpr,
        CHUNKS_PER_HEAD: tl.constexpr,
        NOPE_DIM: tl.constexpr,
        HALF_ROPE: tl.constexpr,
        QUANTIZE: tl.constexpr,
        TMA_ALIGNED_SCALES: tl.constexpr,
        BLOCK_H: tl.constexpr,
        launch_pdl: tl.constexpr,
    ) -> None: ...
    def dispatch(
        self,
        *,
        heads_per_group: int,
        head_dim: int,
        nope_dim: int,
        rope_dim: int,
        quant_group_size: int,
        num_warps: int,
        runtime_fp8_max: float | None = None,
        runtime_chunks_per_head: int | None = None,
        runtime_nope_dim: int | None = None,
        runtime_half_rope: int | None = None,
        **compile_key_fields: bool,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        o: torch.Tensor,
        positions: torch.Tensor,
        cos_sin_cache: torch.Tensor,
        out_buf: torch.Tensor,
        scale_buf: torch.Tensor,
        num_tokens: int,
        *,
        heads_per_group: int,
        quant_group_size: int,
        chunks_per_head: int,
        nope_dim: int,
        half_rope: int,
        tma_aligned_scales: bool,
        quantize: bool,
        fp8_max: float,
        launch_pdl: bool,
        num_warps: int,
        grid: tuple[int, int],
    ) -> LaunchSpec: ...
def fused_inv_rope_fp8_quant(
    o: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    n_groups: int,
    heads_per_group: int,
    nope_dim: int = 448,
    rope_dim: int = 64,
    quant_group_size: int = 128,
    tma_aligned_scales: bool = False,
    quantize: bool = True,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _fused_inv_rope_fp8_quant_kernel_impl(
    o: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    heads_per_group: int,
    quant_group_size: int,
    chunks_per_head: int,
    nope_dim: int,
    half_rope: int,
    tma_aligned_scales: bool,
    fp8_max: float,
    tma_aligned_T: int,
    num_tokens: int,
    n_groups: int,
    d: int,
    scale_inner: int,
    quantize: bool,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _fused_inv_rope_fp8_quant_kernel_fake(
    o: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    heads_per_group: int,
    quant_group_size: int,
    chunks_per_head: int,
    nope_dim: int,
    half_rope: int,
    tma_aligned_scales: bool,
    fp8_max: float,
    tma_aligned_T: int,
    num_tokens: int,
    n_groups: int,
    d: int,
    scale_inner: int,
    quantize: bool,
) -> tuple[torch.Tensor, torch.Tensor]: ...
_FUSED_INV_ROPE_FP8_QUANT_KERNEL: FusedInvRopeFP8QuantKernel
