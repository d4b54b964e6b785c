# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from aiter.ops.triton.gluon import pa_mqa_logits as _aiter_logits  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.triton_utils import tl
gluon = _aiter_logits.gluon
gl = _aiter_logits.gl
_sum_combine = _aiter_logits._sum_combine
_Use_2d_instr_shape_mfma_layout = _aiter_logits._Use_2d_instr_shape_mfma_layout
COLUMNS: int
STAGES_PER_PROGRAM: int
@gluon.jit
def _cand_logits_kernel(
    Q_buffer: Any,
    stride_q_row: Any,
    stride_q_heads: Any,
    KV_buffer: Any,
    stride_k_seq: Any,
    scale_buffer: Any,
    stride_scale_seq: Any,
    seq_lens: Any,
    next_n: Any,
    block_table: Any,
    stride_bt_row: Any,
    cand: Any,
    stride_cand_row: Any,
    weights: Any,
    stride_w_row: Any,
    out_logits: Any,
    out_ids: Any,
    row_len: Any,
    splits_per_row: Any,
    SeqLensIs2D: tl.constexpr,
    StagesPerProgram: tl.constexpr,
    ChunkQ: tl.constexpr,
    HiddenDim: tl.constexpr,
    KVBlockSize: tl.constexpr,
    CandBlock: tl.constexpr,
    CDNA_VERSION: tl.constexpr,
) -> None: ...
def split_cache(kv_cache: torch.Tensor) -> tuple[Any, Any]: ...
def candidate_logits(
    q_fp8: torch.Tensor,
    kv_cache: torch.Tensor,
    weights: torch.Tensor,
    seq_lens: torch.Tensor,
    next_n: int,
    block_table: torch.Tensor,
    candidates: torch.Tensor,
    cand_block: int,
    out_logits: torch.Tensor,
    out_ids: torch.Tensor,
    stages_per_program: int = 0,
) -> None: ...
def triton_cdiv(a: int, b: int) -> int: ...
