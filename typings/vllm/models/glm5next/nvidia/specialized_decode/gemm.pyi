# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.kernels.linear.cute_dsl.skinny_gemm import SkinnyGemmConfig
TACTICS: dict[tuple[int, int], dict[int, tuple[int, int, int]]]
DEFAULT: dict[int, tuple[int, int, int]]
SPLIT_K: dict[tuple[int, int], dict[int, tuple[int, int, int, int]]]
class Projection:
    def __init__(self, weight: Any, split_k_tokens: Any = ()) -> None: ...
    def supports(self, tokens: int) -> bool: ...
    def __call__(self, x: torch.Tensor) -> torch.Tensor: ...
    weight: Any
    configs: dict[int, SkinnyGemmConfig]
    split_k: Any | None
