# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
def flops(
    batch: Any,
    nheads: Any,
    seqlen_q: Any,
    seqlen_k: Any,
    headdim: Any,
    headdim_v: Any,
    causal: Any = False,
    window_size: Any = (None, None),
    has_qv: Any = False,
) -> Any: ...
def bandwidth_fwd_bytes(
    batch: Any,
    nheads: Any,
    nheads_kv: Any,
    seqlen_q: Any,
    seqlen_k: Any,
    headdim: Any,
    headdim_v: Any,
    dtype_bytes: Any = 2,
    has_qv: Any = False,
    shared_kv: Any = False,
) -> Any: ...
def bandwidth_bwd_bytes(
    batch: Any,
    nheads: Any,
    nheads_kv: Any,
    seqlen_q: Any,
    seqlen_k: Any,
    headdim: Any,
    headdim_v: Any,
    dtype_bytes: Any = 2,
) -> Any: ...
_attention_ref_mask_cache: dict[Any, Any]
def attention_ref(q: Any, k: Any, v: Any, causal: Any = False) -> Tensor: ...
_TORCH_TO_CUDNN_DTYPE: dict[dtype, str]
def _build_cudnn_graph(io_dtype: Any, tensors: Any, build_fn: Any) -> tuple[Any, Any, Any]: ...
def cudnn_fwd_setup(
    q: Any,
    k: Any,
    v: Any,
    causal: Any = False,
    window_size_left: Any = None,
) -> tuple[Any, Any, Any]: ...
def cudnn_bwd_setup(
    q: Any,
    k: Any,
    v: Any,
    o: Any,
    g: Any,
    lse: Any,
    causal: Any = False,
    window_size_left: Any = None,
): ...
