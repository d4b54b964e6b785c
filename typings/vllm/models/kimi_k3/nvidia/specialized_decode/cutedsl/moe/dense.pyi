# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.gemm.projection import PreparedProjection
class DenseSitu:
    def __init__(self, hidden: Any, padded: Any) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    hidden: Any
    padded: Any
@cache
def _compile_activation(hidden: Any, padded: Any, arch: Any) -> Any: ...
class PreparedDenseMLP:
    def __init__(self, mlp: Any, batches: Any, reduce: Any = None) -> None: ...
    @torch.no_grad()
    def process_weights_after_loading(self, mlp: Any) -> None: ...
    def run(self, x: Any, out: Any) -> Any: ...
    device: Any
    reduce: Any
    hidden: Any
    padded: Any
    scalars: tuple[Any, ...]
    gates: Any
    hidden_rows: Any
    gate: PreparedProjection
    down: PreparedProjection
    activation: Any
