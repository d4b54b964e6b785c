# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import finfo  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
BASE_BLOCK: int
NUM_WARPS: int
IS_TURING: bool
float8_info: finfo
@triton.jit
def _paged_kv_cache_offsets(B_Loc, cur_batch, token_indices, token_valid, offs_d, cur_kv_head, x, stride_b_loc_b, stride_b_loc_s, stride_k_cache_bs, stride_k_cache_h, stride_k_cache_d, stride_k_cache_bl, stride_k_cache_x, stride_v_cache_bs, stride_v_cache_h, stride_v_cache_d, stride_v_cache_bl, PHYSICAL_BLOCK_SIZE: tl.constexpr, BLOCK_DMODEL: tl.constexpr, INTERLEAVED_V_PACK_FACTOR: tl.constexpr=0, MASK_BLOCK_TABLE: tl.constexpr=False): ...
@triton.jit
def _fwd_kernel(Q, K, V, K_cache, V_cache, sink_ptr, B_Loc, sm_scale, k_scale, v_scale, out_scale_inv, B_Start_Loc, B_Seqlen, x: tl.constexpr, Out, stride_b_loc_b, stride_b_loc_s, stride_qbs, stride_qh, stride_qd, stride_kbs, stride_kh, stride_kd, stride_vbs, stride_vh, stride_vd, stride_obs, stride_oh, stride_od, stride_k_cache_bs, stride_k_cache_h, stride_k_cache_d, stride_k_cache_bl: tl.constexpr, stride_k_cache_x, stride_v_cache_bs, stride_v_cache_h, stride_v_cache_d, stride_v_cache_bl, num_queries_per_kv: tl.constexpr, IN_PRECISION: tl.constexpr, BLOCK_M: tl.constexpr, BLOCK_DMODEL: tl.constexpr, BLOCK_DMODEL_PADDED: tl.constexpr, BLOCK_SIZE: tl.constexpr, PHYSICAL_BLOCK_SIZE: tl.constexpr, BLOCK_N: tl.constexpr, SLIDING_WINDOW: tl.constexpr, CTX_SKIP_ALIGN: tl.constexpr, num_unroll_cache: tl.constexpr, num_unroll_request: tl.constexpr, SKIP_DECODE: tl.constexpr, USE_SINKS: tl.constexpr, USE_FP8: tl.constexpr, CAUSAL: tl.constexpr=True, MAX_Q_LEN: tl.constexpr=0, INTERLEAVED_V_PACK_FACTOR: tl.constexpr=0, MAX_CTX_LEN: tl.constexpr=0, FP8_MIN: tl.constexpr=..., FP8_MAX: tl.constexpr=..., KV_FROM_CACHE: tl.constexpr=False): ...
@triton.jit
def _fwd_kernel_alibi(Q, K, V, K_cache, V_cache, B_Loc, sm_scale, k_scale, v_scale, B_Start_Loc, B_Seqlen, Alibi_slopes, block_size, x, Out, stride_b_loc_b, stride_b_loc_s, stride_qbs, stride_qh, stride_qd, stride_kbs, stride_kh, stride_kd, stride_vbs, stride_vh, stride_vd, stride_obs, stride_oh, stride_od, stride_k_cache_bs, stride_k_cache_h, stride_k_cache_d, stride_k_cache_bl, stride_k_cache_x, stride_v_cache_bs, stride_v_cache_h, stride_v_cache_d, stride_v_cache_bl, num_queries_per_kv: int, IN_PRECISION: tl.constexpr, BLOCK_M: tl.constexpr, BLOCK_DMODEL: tl.constexpr, BLOCK_DMODEL_PADDED: tl.constexpr, BLOCK_N: tl.constexpr, SKIP_DECODE: tl.constexpr, INTERLEAVED_V_PACK_FACTOR: tl.constexpr): ...
@torch.inference_mode()
def context_attention_fwd(q, k, v, o, kv_cache_dtype: str, k_cache, v_cache, b_loc, b_start_loc, b_seq_len, max_seq_len, max_input_len, k_scale: torch.Tensor, v_scale: torch.Tensor, alibi_slopes=None, sliding_window=None, sm_scale=None, skip_decode=False, fp8_out_scale=None, sinks=None, is_block_table_ptr: bool=False, interleaved_v_pack_factor: int=0, causal: bool=True): ...
