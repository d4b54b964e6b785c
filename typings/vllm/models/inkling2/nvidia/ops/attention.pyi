# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.warmup.jit_warmup import VllmJitKernel
from vllm.triton_utils import gl, gluon, tl, triton
TRITON_39: bool
_FA4_TILE_M: int
_FA4_SM_FLOPS_PER_US: float
_FA4_MERGE_BYTES_PER_US: float
def plan_attention(
    is_local: bool,
    query_lens: np.ndarray,
    seq_lens: np.ndarray,
    num_heads: int,
    num_kv_heads: int,
) -> tuple[int, bool]: ...
class Inkling2FA4RelAttentionKernel(VllmJitKernel[Inkling2FA4RelAttentionKernel.CompileKey]):
    @dataclass(frozen=True)
    class CompileKey:
        is_local: bool
        num_heads: int
        num_kv_heads: int
        head_dim: int
        rel_extent: int
        dtype: torch.dtype
        kv_dtype: torch.dtype
        block_size: int
        max_seqlen_q: int
        split_kv: bool
        num_warps_bucket: int | None
        large_num_reqs: bool
    @staticmethod
    def kernel(
        q: torch.Tensor,
        key_cache: torch.Tensor,
        value_cache: torch.Tensor,
        *,
        block_table: torch.Tensor,
        cache_seqlens: torch.Tensor,
        cu_seqlens_q: torch.Tensor,
        max_seqlen_q: int,
        softmax_scale: float,
        window_size: tuple[int, int],
        sheared_bias: torch.Tensor,
        num_splits: int,
        use_scheduler: bool,
        out: torch.Tensor,
        lse: torch.Tensor,
    ) -> None: ...
    def get_warmup_keys(self, vllm_config: VllmConfig) -> list[CompileKey]: ...
    def compile(self, compile_key: CompileKey) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> None: ...
_INKLING2_FA4_REL_ATTENTION_KERNEL: Inkling2FA4RelAttentionKernel
@triton.jit
def _sigmoid(x: Any) -> Any: ...
@triton.jit
def _gate_sink_kernel(
    X: Any,
    Gate: Any,
    LSE: Any,
    Sink: Any,
    Y: Any,
    stride_x: Any,
    stride_gate: Any,
    stride_lse_t: Any,
    stride_lse_h: Any,
    stride_sink: Any,
    H: tl.constexpr,
    D: tl.constexpr,
    BLOCK: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
def gate_sink(
    output: torch.Tensor,
    gate: torch.Tensor,
    lse: torch.Tensor,
    sinks: torch.Tensor,
    result: torch.Tensor,
) -> None: ...
@triton.jit
def _log_scaling_tau_kernel(
    Pos: Any,
    Out: Any,
    n: Any,
    FLOOR: tl.constexpr,
    ALPHA: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def compute_log_scaling_tau(
    positions: torch.Tensor,
    n_floor: int,
    alpha: float,
) -> torch.Tensor: ...
_FA4_BLOCK_N: int
_VERIFY_BLOCK_M: int
_VERIFY_STAGES: int
def plan_decode_attention(
    is_local: bool,
    num_reqs: int,
    max_query_len: int,
    num_heads: int,
    num_kv_heads: int,
    rel_extent: int,
) -> int: ...
_EX2_ASM: constexpr
_EX2_EMU_ASM: constexpr
_RCP_ASM: constexpr
_LG2_ASM: constexpr
@triton.jit
def _ex2(x: Any) -> Any: ...
@triton.jit
def _lg2(x: Any) -> Any: ...
@triton.jit
def _rel_decode_combine_kernel(
    OPart: Any,
    LsePart: Any,
    Gate: Any,
    Sink: Any,
    Y: Any,
    num_tokens: Any,
    num_actual_tokens: Any,
    stride_gate: Any,
    stride_sink: Any,
    H: tl.constexpr,
    D: tl.constexpr,
    NUM_SPLITS: tl.constexpr,
    BLOCK_S: tl.constexpr,
    BLOCK_D: tl.constexpr,
    GATED: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
_bw = gl.nvidia.blackwell
@gluon.jit
def _gl_ex2(x: Any) -> Any: ...
@gluon.jit
def _gl_ex2_emu(x: Any) -> Any: ...
@gluon.jit
def _gl_sigmoid(x: Any) -> Any: ...
@gluon.jit
def _gl_rcp(x: Any) -> Any: ...
@gluon.jit
def _gl_lg2(x: Any) -> Any: ...
@gluon.jit
def _verify_load_block(
    kv_desc: Any,
    k_smem: Any,
    v_smem: Any,
    kv_ready: Any,
    BlockTable: Any,
    req: Any,
    kv_head: Any,
    stride_bt: Any,
    n_first: Any,
    num_splits: Any,
    i: Any,
    page_rows: Any,
    head_rows: Any,
    head_cols: Any,
    PAGE: gl.constexpr,
    BLOCK_N: gl.constexpr,
    D: gl.constexpr,
    STAGES: gl.constexpr,
) -> None: ...
@gluon.jit
def _verify_load(
    kv_desc: Any,
    k_smem: Any,
    v_smem: Any,
    kv_ready: Any,
    kv_empty: Any,
    BlockTable: Any,
    req: Any,
    kv_head: Any,
    stride_bt: Any,
    n_first: Any,
    num_splits: Any,
    num_pre: Any,
    num_iters: Any,
    page_rows: Any,
    head_rows: Any,
    head_cols: Any,
    PAGE: gl.constexpr,
    BLOCK_N: gl.constexpr,
    D: gl.constexpr,
    STAGES: gl.constexpr,
) -> None: ...
@gluon.jit
def _verify_p(s_tmem: Any, b: Any, BLOCK_M: gl.constexpr, BLOCK_N: gl.constexpr) -> Any: ...
@gluon.jit
def _verify_mma(
    q_smem: Any,
    k_smem: Any,
    v_smem: Any,
    s_tmem: Any,
    o_tmem: Any,
    kv_ready: Any,
    kv_empty: Any,
    s_ready: Any,
    p_ready: Any,
    o_done: Any,
    o_final: Any,
    num_iters: Any,
    BLOCK_M: gl.constexpr,
    BLOCK_N: gl.constexpr,
    STAGES: gl.constexpr,
) -> None: ...
@gluon.jit
def _verify_softmax(
    s_tmem: Any,
    o_tmem: Any,
    s_ready: Any,
    p_ready: Any,
    o_done: Any,
    o_final: Any,
    Rel: Any,
    OPart: Any,
    LsePart: Any,
    Gate: Any,
    Sink: Any,
    Y: Any,
    stride_gate: Any,
    stride_sink: Any,
    q_start: Any,
    q_len: Any,
    seqlen_k: Any,
    pos0: Any,
    kv_head: Any,
    split: Any,
    num_splits: Any,
    num_tokens: Any,
    n_first: Any,
    n_bias: Any,
    num_iters: Any,
    fa_mask_left: Any,
    fa_mask_right: Any,
    softmax_scale: Any,
    stride_rel_t: Any,
    rel_base: Any,
    H: gl.constexpr,
    G: gl.constexpr,
    D: gl.constexpr,
    REL: gl.constexpr,
    REL_PAD: gl.constexpr,
    IS_LOCAL: gl.constexpr,
    BLOCK_M: gl.constexpr,
    BLOCK_N: gl.constexpr,
    FA_BLOCK: gl.constexpr,
    FUSE_GATE: gl.constexpr,
    DRAFT: gl.constexpr,
    WINDOW: gl.constexpr,
) -> None: ...
@gluon.jit
def _rel_verify_kernel(
    Q: Any,
    kv_desc: Any,
    Rel: Any,
    BlockTable: Any,
    SeqLens: Any,
    CuSeqlensQ: Any,
    OPart: Any,
    LsePart: Any,
    Gate: Any,
    Sink: Any,
    Y: Any,
    softmax_scale: Any,
    stride_q_t: Any,
    stride_rel_t: Any,
    stride_bt: Any,
    stride_gate: Any,
    stride_sink: Any,
    page_rows: Any,
    head_rows: Any,
    head_cols: Any,
    num_splits: Any,
    num_tokens: Any,
    H: gl.constexpr,
    HKV: gl.constexpr,
    D: gl.constexpr,
    REL: gl.constexpr,
    REL_PAD: gl.constexpr,
    PAGE: gl.constexpr,
    IS_LOCAL: gl.constexpr,
    BLOCK_M: gl.constexpr,
    BLOCK_N: gl.constexpr,
    FA_BLOCK: gl.constexpr,
    STAGES: gl.constexpr,
    FUSE_GATE: gl.constexpr,
    DRAFT: gl.constexpr,
    WINDOW: gl.constexpr,
) -> None: ...
def rel_decode_attention(
    q: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    rel_logits: torch.Tensor,
    gate: torch.Tensor,
    sinks: torch.Tensor,
    out: torch.Tensor,
    *,
    block_table: torch.Tensor,
    cache_seqlens: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    max_query_len: int,
    num_actual_tokens: int,
    softmax_scale: float,
    is_local: bool,
    num_splits: int,
) -> None: ...
def block_decode_attention(
    q: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    out: torch.Tensor,
    *,
    block_table: torch.Tensor,
    cache_seqlens: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    block: int,
    window: int,
    num_splits: int,
) -> None: ...
def _decode_attention(
    q: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    out: torch.Tensor,
    rel_gate_sinks: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None,
    block_table: torch.Tensor,
    cache_seqlens: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    max_query_len: int,
    num_actual_tokens: int,
    softmax_scale: float,
    window: int,
    num_splits: int,
) -> None: ...
def _launch_rel_verify(
    q: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    out: torch.Tensor,
    o_part: torch.Tensor,
    lse_part: torch.Tensor,
    rel_logits: torch.Tensor,
    gate: torch.Tensor,
    sinks: torch.Tensor,
    block_table: torch.Tensor,
    cache_seqlens: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    softmax_scale: float,
    extent: int,
    window: int,
    num_splits: int,
    draft: bool,
) -> None: ...
