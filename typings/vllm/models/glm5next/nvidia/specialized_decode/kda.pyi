# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.glm5next.nvidia.specialized_decode.gemm import Projection
HEAD_DIM: int
def decode_conv_weight(weight): ...
class KdaStage:
    def __init__(self, attention, batches, q, gemm=False, gate_tokens=..., fold_tokens=...): ...
    def _operands(self, caches, projected, gate, slots, out, accepted=None, g_b=None): ...
    def prepare_caches(self, caches): ...
    def _g_a(self, projected): ...
    def run(self, x, metadata, q, reduce=True): ...
    attention: Any
    projections: tuple[Projection, Projection] | None
    heads: Any
    g_b: Any | None
    gate_tokens: Any
    dim: Any
    fold_tokens: frozenset[int]
    weights: tuple[Any, Any, Any, Any, Any]
    scalars: tuple[Any, ...]
    device: Any
    conv_dim_first: bool
    keys: list[Any]
    kernels: dict[Any, Any]
