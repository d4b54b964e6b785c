# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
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
def _cand_logits_kernel(Q_buffer, stride_q_row, stride_q_heads, KV_buffer, stride_k_seq, scale_buffer, stride_scale_seq, seq_lens, next_n, block_table, stride_bt_row, cand, stride_cand_row, weights, stride_w_row, out_logits, out_ids, row_len, splits_per_row, SeqLensIs2D: tl.constexpr, StagesPerProgram: tl.constexpr, ChunkQ: tl.constexpr, HiddenDim: tl.constexpr, KVBlockSize: tl.constexpr, CandBlock: tl.constexpr, CDNA_VERSION: tl.constexpr): ...
def split_cache(kv_cache: torch.Tensor): ...
def candidate_logits(q_fp8: torch.Tensor, kv_cache: torch.Tensor, weights: torch.Tensor, seq_lens: torch.Tensor, next_n: int, block_table: torch.Tensor, candidates: torch.Tensor, cand_block: int, out_logits: torch.Tensor, out_ids: torch.Tensor, stages_per_program: int=0) -> None: ...
def triton_cdiv(a: int, b: int) -> int: ...
