# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.triton_utils import tl, triton
@triton.jit
def _rms_norm(x: Any, w: Any, eps: Any, HIDDEN_SIZE: tl.constexpr) -> Any: ...
def make_input_embedding(
    num_embeddings: int,
    embedding_dim: int,
    *,
    params_dtype: torch.dtype | None = None,
    quant_config: Any = None,
    prefix: str = '',
    tie_word_embeddings: bool = False,
) -> VocabParallelEmbedding: ...
def has_full_vocab_on_rank(embedding: torch.nn.Module) -> bool: ...
@triton.jit
def _fused_embed_norm_kernel(
    ids_ptr: Any,
    table_ptr: Any,
    table_stride_0: Any,
    out_ptr: Any,
    normed_ptr: Any,
    chain_w_ptr: Any,
    eps: Any,
    H: tl.constexpr,
    BLOCK: tl.constexpr,
    HAS_NORM: tl.constexpr,
) -> None: ...
def fused_embed_norm(
    input_ids: torch.Tensor,
    embed_table: torch.Tensor,
    chain_weight: torch.Tensor | None = None,
    eps: float = 0.0,
) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _fused_embed_eh_norm_kernel(
    pos_ptr: Any,
    ids_ptr: Any,
    table_ptr: Any,
    table_stride: Any,
    prev_ptr: Any,
    prev_stride: Any,
    enorm_w_ptr: Any,
    hnorm_w_ptr: Any,
    eps: Any,
    out_ptr: Any,
    out_stride: Any,
    H: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def fused_embed_eh_norm(
    positions: torch.Tensor,
    input_ids: torch.Tensor,
    embed_table: torch.Tensor,
    previous_hidden: torch.Tensor,
    enorm_w: torch.Tensor,
    hnorm_w: torch.Tensor,
    eps: float,
) -> torch.Tensor: ...
