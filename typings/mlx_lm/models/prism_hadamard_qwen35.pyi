# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass, field
from typing import Any, Dict, List
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models import qwen3_5
_NAMESPACES: dict[int, str]
_QUANTIZATION: dict[str, object]
_BLOCKS: tuple[int, int, int, int, int, int]
@dataclass
class ModelArgs(qwen3_5.ModelArgs):
    schema_version: int = 2
    tensor_namespace: str = ''
    gdn_activation_layout: str = 'grouped'
    quantization: Dict[str, Any] = field(default_factory=dict)
    modules: List[Dict[str, Any]] = field(default_factory=list)
    def __post_init__(self) -> None: ...
def hadamard_rotate(x: Any, block: Any, signs: Any, inverse: Any = False) -> Any: ...
class HadamardQuantizedLinear(nn.Module):
    def __init__(self, input_dims: int, output_dims: int, block: int) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    block: int
    group_size: int
    bits: int
    weight: array
    scales: array
    biases: array
    signs: array
class HadamardQuantizedEmbedding(HadamardQuantizedLinear):
    def __call__(self, indices: Any) -> Any: ...
    def as_linear(self, x: Any) -> Any: ...
class Model(qwen3_5.Model):
    def __init__(self, args: ModelArgs) -> None: ...
    def sanitize(self, weights: Any) -> Any: ...
