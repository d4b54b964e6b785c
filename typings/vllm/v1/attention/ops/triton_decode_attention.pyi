# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup_triton_helper import (
    DispatchSpec,
    triton_kernel_dispatcher_with_warmup,
)
from vllm.triton_utils import tl, triton
is_hip_: bool
logger: Logger
@triton.jit
def tanh(x: Any) -> Any: ...
def _page_stride(buf: Any, page_size: Any) -> Any: ...
@triton.jit
def _fwd_kernel_stage1(
    Q: Any,
    K_Buffer: Any,
    V_Buffer: Any,
    sm_scale: Any,
    Req_to_tokens: Any,
    B_Seqlen: Any,
    Att_Out: Any,
    stride_req_to_tokens_b: Any,
    stride_qbs: Any,
    stride_qh: Any,
    stride_buf_kpbs: Any,
    stride_buf_kbs: Any,
    stride_buf_kh: Any,
    stride_buf_vpbs: Any,
    stride_buf_vbs: Any,
    stride_buf_vh: Any,
    stride_mid_ob: Any,
    stride_mid_oh: Any,
    stride_mid_os: Any,
    k_scale: Any,
    v_scale: Any,
    kv_group_num: tl.constexpr,
    BLOCK_DMODEL: tl.constexpr,
    BLOCK_DV: tl.constexpr,
    BLOCK_N: tl.constexpr,
    NUM_KV_SPLITS: tl.constexpr,
    PAGE_SIZE: tl.constexpr,
    logit_cap: tl.constexpr,
    Lk: tl.constexpr,
    Lv: tl.constexpr,
    SLIDING_WINDOW: tl.constexpr = 0,  # type: ignore[assignment]
) -> None: ...
def _decode_att_m_fwd(
    q: Any,
    k_buffer: Any,
    v_buffer: Any,
    att_out: Any,
    Req_to_tokens: Any,
    B_Seqlen: Any,
    num_kv_splits: Any,
    sm_scale: Any,
    page_size: Any,
    logit_cap: Any,
    k_scale: Any,
    v_scale: Any,
    sliding_window: Any = 0,
) -> None: ...
@triton.jit
def _fwd_grouped_kernel_stage1(
    Q: Any,
    K_Buffer: Any,
    V_Buffer: Any,
    sm_scale: Any,
    Req_to_tokens: Any,
    B_Seqlen: Any,
    Att_Out: Any,
    stride_req_to_tokens_b: Any,
    stride_qbs: Any,
    stride_qh: Any,
    stride_buf_kpbs: Any,
    stride_buf_kbs: Any,
    stride_buf_kh: Any,
    stride_buf_vpbs: Any,
    stride_buf_vbs: Any,
    stride_buf_vh: Any,
    stride_mid_ob: Any,
    stride_mid_oh: Any,
    stride_mid_os: Any,
    k_scale: Any,
    v_scale: Any,
    kv_group_num: tl.constexpr,
    q_head_num: tl.constexpr,
    BLOCK_DMODEL: tl.constexpr,
    BLOCK_DPE: tl.constexpr,
    BLOCK_DV: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_H: tl.constexpr,
    NUM_KV_SPLITS: tl.constexpr,
    PAGE_SIZE: tl.constexpr,
    logit_cap: tl.constexpr,
    Lk: tl.constexpr,
    Lv: tl.constexpr,
    IS_MLA: tl.constexpr = False,  # type: ignore[assignment]
    USE_TD: tl.constexpr = False,  # type: ignore[assignment]
    SLIDING_WINDOW: tl.constexpr = 0,  # type: ignore[assignment]
) -> None: ...
def _decode_grouped_att_m_fwd_warmup_inputs(
    *,
    q_dtype: torch.dtype,
    kv_dtype: torch.dtype,
    num_heads: int,
    head_size: int,
    kv_lora_rank: int,
    page_size: int,
    kv_block_stride: int,
    kv_token_stride: int,
    num_kv_splits: tuple[int, ...],
    sliding_window: int = 0,
) -> dict[str, Any]: ...
def _use_q_tensor_descriptor(q: Any, k_buffer: Any, is_mla: bool) -> bool: ...
@triton_kernel_dispatcher_with_warmup(kernel=_fwd_grouped_kernel_stage1, warmup_inputs=_decode_grouped_att_m_fwd_warmup_inputs)
def _decode_grouped_att_m_fwd(
    q: Any,
    k_buffer: Any,
    v_buffer: Any,
    att_out: Any,
    Req_to_tokens: Any,
    B_Seqlen: Any,
    num_kv_splits: Any,
    sm_scale: Any,
    page_size: Any,
    logit_cap: Any,
    k_scale: Any,
    v_scale: Any,
    is_mla: Any = False,
    sliding_window: Any = 0,
) -> DispatchSpec: ...
@triton.jit
def _fwd_kernel_stage2(
    Mid_O: Any,
    o: Any,
    lse: Any,
    B_Seqlen: Any,
    stride_mid_ob: Any,
    stride_mid_oh: Any,
    stride_mid_os: Any,
    stride_obs: Any,
    stride_oh: Any,
    stride_lse_bs: Any,
    NUM_KV_SPLITS: tl.constexpr,
    BLOCK_DV: tl.constexpr,
    Lv: tl.constexpr,
    OUTPUT_FP16: tl.constexpr = 0,  # type: ignore[assignment]
    SLIDING_WINDOW: tl.constexpr = 0,  # type: ignore[assignment]
) -> None: ...
def _decode_softmax_reducev_fwd_warmup_inputs(
    *,
    dtype: torch.dtype,
    num_heads: int,
    kv_lora_rank: int,
    num_kv_splits: tuple[int, ...],
    sliding_window: int = 0,
) -> dict[str, Any]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_fwd_kernel_stage2, warmup_inputs=_decode_softmax_reducev_fwd_warmup_inputs)
def _decode_softmax_reducev_fwd(
    logits: Any,
    q: Any,
    o: Any,
    lse: Any,
    v_buffer: Any,
    b_seq_len: Any,
    num_kv_splits: Any,
    sliding_window: Any = 0,
) -> DispatchSpec: ...
def decode_attention_fwd_normal(
    q: Any,
    k_buffer: Any,
    v_buffer: Any,
    o: Any,
    lse: Any,
    req_to_token: Any,
    b_seq_len: Any,
    attn_logits: Any,
    num_kv_splits: Any,
    sm_scale: Any,
    page_size: Any,
    logit_cap: Any = 0.0,
    k_scale: Any = None,
    v_scale: Any = None,
    sliding_window: Any = 0,
) -> None: ...
def decode_attention_fwd_grouped(
    q: Any,
    k_buffer: Any,
    v_buffer: Any,
    o: Any,
    lse: Any,
    req_to_token: Any,
    b_seq_len: Any,
    attn_logits: Any,
    num_kv_splits: Any,
    sm_scale: Any,
    page_size: Any,
    logit_cap: Any = 0.0,
    k_scale: Any = None,
    v_scale: Any = None,
    is_mla: Any = False,
    sliding_window: Any = 0,
) -> None: ...
def decode_attention_fwd(
    q: Any,
    k_buffer: Any,
    v_buffer: Any,
    o: Any,
    lse: Any,
    req_to_token: Any,
    b_seq_len: Any,
    attn_logits: Any,
    num_kv_splits: Any,
    sm_scale: Any,
    page_size: Any = 1,
    logit_cap: Any = 0.0,
    k_scale: Any = None,
    v_scale: Any = None,
    is_mla: Any = False,
    sliding_window: int | None = None,
) -> None: ...
_LOG2E: float
_LN2: constexpr
@triton.jit
def _verify_split_len(
    L_split: Any,
    NUM_KV_SPLITS: Any,
    SPLIT_ALIGN: tl.constexpr,
    MIN_SPLIT_LEN: tl.constexpr,
) -> Any: ...
@triton.jit
def _verify_tile_off(
    pt: Any,
    start_n: Any,
    split_end: Any,
    stride_buf_kpbs: Any,
    stride_buf_kbs: Any,
    BLOCK_N: tl.constexpr,
    PAGE_SIZE: tl.constexpr,
) -> Any: ...
@triton.jit
def _verify_load_tile_qsplit(
    K_Buffer: Any,
    kv_off: Any,
    mask_n: Any,
    offs_d0: Any,
    offs_d: Any,
    offs_dpe: Any,
    HALF: tl.constexpr,
    BLOCK_DPE: tl.constexpr,
) -> tuple[Any, Any, Any, Any]: ...
@triton.jit(do_not_specialize=['stride_mid_ob', 'stride_mid_oh', 'BATCH', 'NUM_KV_SPLITS'])
def _fwd_verify_kernel_stage1(
    Q: Any,
    K_Buffer: Any,
    sm_scale_log2: Any,
    Req_to_tokens: Any,
    B_Seqlen: Any,
    Real_Seqlen: Any,
    Att_Out: Any,
    Out: Any,
    Lse: Any,
    stride_req_to_tokens_b: Any,
    stride_qbs: Any,
    stride_qh: Any,
    stride_buf_kpbs: Any,
    stride_buf_kbs: Any,
    stride_mid_ob: Any,
    stride_mid_oh: Any,
    stride_mid_os: Any,
    stride_obs: Any,
    stride_oh: Any,
    stride_lse_bs: Any,
    stride_lse_h: Any,
    k_scale: Any,
    BATCH: Any,
    QLEN: tl.constexpr,
    NUM_HEADS: tl.constexpr,
    HAS_REAL: tl.constexpr,
    BLOCK_DMODEL: tl.constexpr,
    BLOCK_DPE: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_H: tl.constexpr,
    NUM_KV_SPLITS: Any,
    SPLIT_ALIGN: tl.constexpr,
    MIN_SPLIT_LEN: tl.constexpr,
    PAGE_SIZE: tl.constexpr,
    Lv: tl.constexpr,
    QSPLIT: tl.constexpr,
    SINGLE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['stride_mid_ob', 'stride_mid_oh', 'NUM_KV_SPLITS'])
def _fwd_verify_kernel_stage2(
    Mid_O: Any,
    o: Any,
    lse: Any,
    B_Seqlen: Any,
    Real_Seqlen: Any,
    stride_mid_ob: Any,
    stride_mid_oh: Any,
    stride_mid_os: Any,
    stride_obs: Any,
    stride_oh: Any,
    stride_lse_bs: Any,
    stride_lse_h: Any,
    QLEN: tl.constexpr,
    HAS_REAL: tl.constexpr,
    NUM_KV_SPLITS: Any,
    SPLIT_ALIGN: tl.constexpr,
    MIN_SPLIT_LEN: tl.constexpr,
    BLOCK_S: tl.constexpr,
    BLOCK_DV: tl.constexpr,
    Lv: tl.constexpr,
) -> None: ...
_VERIFY_BASE_CONFIG: dict[str, Any]
def verify_row_blocks(qlen: int, num_heads: int, block_h: int) -> int: ...
def verify_num_kv_splits(
    max_seq_len: int,
    batch: int,
    qlen: int,
    num_heads: int,
    sm_count: int,
    max_splits: int = 8,
) -> int: ...
def decode_attention_fwd_verify(
    q: Any,
    k_buffer: Any,
    v_buffer: Any,
    o: Any,
    lse: Any,
    req_to_token: Any,
    seq_lens: Any,
    real_seq_lens: Any,
    qlen: Any,
    attn_logits: Any,
    num_kv_splits: Any,
    sm_scale: Any,
    page_size: Any,
    k_scale: Any = None,
) -> None: ...
_VERIFY_SMALL_CONFIG: dict[str, Any]
_VERIFY_LARGE_CONFIG: dict[str, Any]
_VERIFY_SMALL_MAX_ROWS: int
def select_verify_config(batch: int, qlen: int, num_heads: int) -> dict[str, Any]: ...
def _storage_view(t: Any, shape: Any) -> Any: ...
def warmup_decode_attention_fwd_verify(
    q: Any,
    k_buffer: Any,
    o: Any,
    lse: Any,
    req_to_token: Any,
    has_real: Any,
    qlens: Any,
    attn_logits: Any,
    sm_scale: Any,
    page_size: Any,
    k_scale: Any = None,
) -> None: ...
