# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import cast
from dataclasses import dataclass, field
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
H_DTYPE: dtype
def _func(stage: Any) -> Any: ...
def _kw(stage: Any) -> dict[Any, Any]: ...
@dataclass
class AiterMoe:
    w1: torch.Tensor
    w2: torch.Tensor
    w1_scale: torch.Tensor
    w2_scale: torch.Tensor
    topk: int
    activation: Any = None
    gate_mode: Any = None
    hidden_pad: int = 0
    intermediate_pad: int = 0
    swiglu_limit: float | None = 7.0
    dispatch_policy: int = 0
    _md: dict[Any, Any] = field(default_factory=dict)
    _tokens: dict[Any, Any] = field(default_factory=dict)
    def __post_init__(self) -> None: ...
    @classmethod
    def from_moe_module(cls, moe: Any) -> AiterMoe: ...
    def tuned_tokens(self, q_dtype_a: Any) -> frozenset[Any]: ...
    def metadata(self, m: int, exact: bool = False) -> Any: ...
    def describe(self, m: int, exact: bool = False) -> str: ...
    def _reduces(self, md: Any, m: int) -> bool: ...
    def scatter_deferrable(self, m: int) -> bool: ...
    def _scatter_deferrable(self, m: int) -> bool: ...
    def decode_refusal(self, m: int, exact: bool = False) -> str | None: ...
    def sp_refusal(self, m: int) -> str | None: ...
    def sort(self, md: Any, ids: torch.Tensor, w: torch.Tensor) -> Any: ...
    def run_sorted(
        self,
        md: Any,
        q_dtype_a: Any,
        hidden: Any,
        sorted7: Any,
        ids: Any,
        w: Any,
        a1: Any = None,
        a1_scale: Any = None,
        shared: Any = None,
        scatter: Any = None,
    ) -> Any: ...
    def run_prequant(
        self,
        fp4: torch.Tensor,
        scale: torch.Tensor,
        ids: Any,
        w: Any,
        scatter: Any = None,
    ) -> torch.Tensor: ...
    quant_type = cast(Any, ...)
    E = cast(Any, ...)
    model_dim = cast(Any, ...)
    inter_dim = cast(Any, ...)
    is_g1u1 = cast(Any, ...)
    is_shuffled = cast(Any | bool, ...)
    opus_shuffled = cast(Any | bool, ...)
    q_dtype_w = cast(dtype, ...)
