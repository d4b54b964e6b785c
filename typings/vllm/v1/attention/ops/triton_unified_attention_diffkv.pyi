# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
is_batch_invariant: bool
_SPEC_3D_MAX_Q: int
_SPEC_3D_BLOCK_M: int
_SPEC_3D_NUM_WARPS: int
_SPEC_3D_TILE: int
@triton.jit
def kernel_unified_attention_diffkv(output_ptr, segm_output_ptr, segm_max_ptr, segm_expsum_ptr, query_ptr, key_cache_ptr, value_cache_ptr, q_descale_ptr, k_descale_ptr, v_descale_ptr, sink_ptr, block_tables_ptr, seq_lens_ptr, alibi_slopes_ptr, scale, softcap, num_query_heads: tl.constexpr, num_queries_per_kv: tl.constexpr, block_table_stride: tl.int64, query_stride_0: tl.int64, query_stride_1: tl.int64, output_stride_0: tl.int64, output_stride_1: tl.int64, BLOCK_SIZE: tl.constexpr, TILE_SIZE: tl.constexpr, HEAD_SIZE_QK: tl.constexpr, HEAD_SIZE_QK_PADDED: tl.constexpr, HEAD_SIZE_V: tl.constexpr, HEAD_SIZE_V_PADDED: tl.constexpr, USE_ALIBI_SLOPES: tl.constexpr, USE_ALIBI_SQRT: tl.constexpr, USE_SOFTCAP: tl.constexpr, USE_SINKS: tl.constexpr, USE_Q_SCALE: tl.constexpr, USE_KV_SCALES: tl.constexpr, SLIDING_WINDOW: tl.constexpr, stride_k_cache_0: tl.int64, stride_k_cache_1: tl.int64, stride_k_cache_2: tl.int64, stride_k_cache_3: tl.constexpr, stride_v_cache_0: tl.int64, stride_v_cache_1: tl.int64, stride_v_cache_2: tl.int64, stride_v_cache_3: tl.constexpr, query_start_len_ptr, BLOCK_Q: tl.constexpr, num_seqs: tl.int32, BLOCK_M: tl.constexpr, NUM_SEGMENTS_PER_SEQ: tl.constexpr, IS_3D: tl.constexpr): ...
@triton.jit
def kernel_reduce_segments_diffkv(output_ptr, segm_output_ptr, segm_max_ptr, segm_expsum_ptr, seq_lens_ptr, num_seqs, num_query_heads: tl.constexpr, output_stride_0: tl.int64, output_stride_1: tl.int64, TILE_SIZE: tl.constexpr, HEAD_SIZE_V: tl.constexpr, HEAD_SIZE_V_PADDED: tl.constexpr, query_start_len_ptr, BLOCK_Q: tl.constexpr, NUM_SEGMENTS_PER_SEQ: tl.constexpr): ...
def unified_attention_diffkv(q, k, v, out, cu_seqlens_q, seqused_k, softmax_scale, causal, window_size, block_table, softcap, max_seqlen_q: int=1, alibi_slopes=None, sinks=None, use_alibi_sqrt=False, seq_threshold_3D: int | None=None, num_par_softmax_segments: int | None=None, softmax_segm_output: torch.Tensor | None=None, softmax_segm_max: torch.Tensor | None=None, softmax_segm_expsum: torch.Tensor | None=None, k_descale: torch.Tensor | None=None, v_descale: torch.Tensor | None=None, q_descale: torch.Tensor | None=None): ...
