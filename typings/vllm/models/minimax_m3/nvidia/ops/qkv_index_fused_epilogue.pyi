# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import Float32, Int32, cute  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute.nvgpu import cpasync  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import VllmCuTeDSLJitKernel
HEAD_DIM: int
_NO_L1_ALLOC: dict[str, str]
@cute.jit
def _rms_norm(acc: Any, sW: Any, eps: Any) -> None: ...
def _rope64(acc: Any, CS: Any, pos: Any) -> None: ...
def _nvfp4_cache_views(C: Any, bs: Any, nslots: Any) -> tuple[Any, Any, Any]: ...
def _nvfp4_quant32(vals: Any, words: Any, sf: Any, sf_scale: Any) -> None: ...
def _nvfp4_quant64(vals: Any, sf_scale: Any = None) -> tuple[Any, Any]: ...
class QkvIndexFusedEpilogueKernel:
    def __init__(
        self,
        nkv: int,
        block_size: int,
        cta_group: int = 2,
        group_m: int = 1,
        use_pdl: bool = True,
    ) -> None: ...
    @cute.jit
    def prepare_AB(self, A: cute.Tensor, BM: int, BK: int) -> cpasync.TmaInfo: ...
    @cute.jit
    def prepare_SF(
        self,
        SF: cute.Tensor,
        R: Int32,
        Ksf: Int32,
        tma_op: cpasync.CopyG2STileBaseOp,
    ) -> cpasync.TmaInfo: ...
    @cute.jit
    def __call__(
        self,
        A: cute.Tensor,
        B: cute.Tensor,
        SFA: cute.Tensor,
        SFB: cute.Tensor,
        Q: cute.Tensor | None,
        WQ: cute.Tensor,
        WK: cute.Tensor,
        WIQ: cute.Tensor,
        WIK: cute.Tensor,
        COS_SIN: cute.Tensor,
        POS: cute.Tensor,
        KVC: cute.Tensor,
        IDXC: cute.Tensor,
        SLOT: cute.Tensor,
        IDX_SLOT: cute.Tensor,
        IQFP8: cute.Tensor,
        QFP8: cute.Tensor | None,
        eps: Float32,
        q_fp8_scale: Float32,
        k_scale: Float32,
        v_scale: Float32,
        grid_size: Int32,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        A_tma: cpasync.TmaInfo,
        B_tma: cpasync.TmaInfo,
        SFA_tma: cpasync.TmaInfo,
        SFB_tma: cpasync.TmaInfo,
        Q_tensor: cute.Tensor | None,
        WQ_tensor: cute.Tensor,
        WK_tensor: cute.Tensor,
        WIQ_tensor: cute.Tensor,
        WIK_tensor: cute.Tensor,
        COS_SIN_tensor: cute.Tensor,
        POS_tensor: cute.Tensor,
        KVC_tensor: cute.Tensor,
        IDXC_tensor: cute.Tensor,
        SLOT_tensor: cute.Tensor,
        IDX_SLOT_tensor: cute.Tensor,
        IQFP8_tensor: cute.Tensor,
        QFP8_tensor: cute.Tensor | None,
        eps: Float32,
        q_fp8_scale: Float32,
        k_scale: Float32,
        v_scale: Float32,
    ) -> None: ...
    cta_group: int
    group_m: int
    num_warps: int
    tma_group: Any
    use_pdl: bool
    nkv: int
    block_size: int
    k_start: int
    v_start: int
    iq_start: int
    ik_start: int
    cta_tile: tuple[int, int, int]
    stage_size: int
    num_stages: Any
class _QkvIndexFusedEpilogueJit(VllmCuTeDSLJitKernel[_QkvIndexFusedEpilogueJit.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        has_q: bool
        has_qfp8: bool
        nkv: int
        block_size: int
        group_m: int
        cta_group: int
        use_pdl: bool = True
    @staticmethod
    def kernel(key: CompileKey) -> QkvIndexFusedEpilogueKernel: ...
    def get_warmup_keys(self, **fields: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, key: CompileKey) -> tuple[Any, ...]: ...
_JIT: _QkvIndexFusedEpilogueJit
@cache
def _device_info(device: int) -> tuple[int, int]: ...
def _group_m(weight_bytes: int, l2_bytes: int) -> int: ...
def register_qkv_index_fused_epilogue_warmup(
    *,
    has_q: bool,
    has_qfp8: bool,
    nkv: int,
    block_size: int,
    weight_bytes: int,
) -> None: ...
def minimax_m3_qkv_index_fused_epilogue(
    xq: torch.Tensor,
    xsf: torch.Tensor,
    wq: torch.Tensor,
    wsf: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    q_norm_weight: torch.Tensor,
    k_norm_weight: torch.Tensor,
    index_q_norm_weight: torch.Tensor,
    index_k_norm_weight: torch.Tensor,
    eps: float,
    *,
    slot_mapping: torch.Tensor,
    index_slot_mapping: torch.Tensor,
    kv_cache: torch.Tensor,
    index_cache: torch.Tensor,
    index_q_out: torch.Tensor,
    q_out: torch.Tensor | None = None,
    q_fp8_out: torch.Tensor | None = None,
    q_fp8_scale: float = 1.0,
    k_scale: float = 1.0,
    v_scale: float = 1.0,
    cta_group: int | None = None,
    use_pdl: bool = True,
    grid: int | None = None,
) -> None: ...
