# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch.ao.nn.quantized as nnq
class Linear(nnq.Linear):
    _version: int = ...
    def __init__(
        self,
        in_features: Any,
        out_features: Any,
        bias_: Any = True,
        dtype: Any = ...,
    ) -> None: ...
    def forward(self, x: Any) -> Any: ...
    def _get_name(self) -> str: ...
    def extra_repr(self) -> Any: ...
    def _load_from_state_dict(
        self,
        state_dict: Any,
        prefix: Any,
        local_metadata: Any,
        strict: Any,
        missing_keys: Any,
        unexpected_keys: Any,
        error_msgs: Any,
    ) -> None: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...
    @classmethod
    def from_reference(cls, ref_qlinear: Any) -> Any: ...  # type: ignore[override]
    version: int
__all__ = ['Linear']
