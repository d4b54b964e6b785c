# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from collections.abc import Mapping
from typing import Any
import torch.nn as nn
from torch import Tensor
def _apply_permutation(tensor: Tensor, permutation: Tensor, dim: int = 1) -> Tensor: ...
def _get_weight_and_quantization_params(module: Any, wn: Any) -> list[Any]: ...
def get_quantized_weight(module: Any, wn: Any) -> Any: ...
def _get_quantize_and_dequantized_weight(module: Any, wn: Any) -> Any: ...
class RNNCellBase(nn.RNNCellBase):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool,
        num_chunks: int,
        device: Any = None,
        dtype: Any = None,
        weight_qparams_dict: Any = None,
    ) -> None: ...
    def _init_weight_qparams_dict(self, weight_qparams_dict: Any, device: Any) -> None: ...
    def _get_name(self) -> str: ...
    def get_quantized_weight_ih(self) -> Any: ...
    def get_quantized_weight_hh(self) -> Any: ...
    def get_weight_ih(self) -> Any: ...
    def get_weight_hh(self) -> Any: ...
    is_decomposed: Any
class RNNCell(RNNCellBase):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        nonlinearity: str = 'tanh',
        device: Any = None,
        dtype: Any = None,
        weight_qparams_dict: dict[str, Any] | None = None,
    ) -> None: ...
    def _get_name(self) -> str: ...
    def forward(self, input: Tensor, hx: Tensor | None = None) -> Tensor: ...
    @classmethod
    def from_float(cls, mod: Any, weight_qparams_dict: Any) -> Self: ...
    nonlinearity: str
class LSTMCell(RNNCellBase):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
        weight_qparams_dict: dict[str, Any] | None = None,
    ) -> None: ...
    def _get_name(self) -> str: ...
    def forward(
        self,
        input: Tensor,
        hx: tuple[Tensor, Tensor] | None = None,
    ) -> tuple[Tensor, Tensor]: ...
    @classmethod
    def from_float(
        cls,
        mod: Any,
        weight_qparams_dict: Any,
        use_precomputed_fake_quant: Any = False,
    ) -> Self: ...
class GRUCell(RNNCellBase):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
        weight_qparams_dict: dict[str, Any] | None = None,
    ) -> None: ...
    def _get_name(self) -> str: ...
    def forward(self, input: Tensor, hx: Tensor | None = None) -> Tensor: ...
    @classmethod
    def from_float(cls, mod: Any, weight_qparams_dict: Any) -> Self: ...
class RNNBase(nn.RNNBase):
    def __init__(
        self,
        mode: str,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
        proj_size: int = 0,
        device: Any = None,
        dtype: Any = None,
        weight_qparams_dict: dict[str, Any] | None = None,
    ) -> None: ...
    def _init_weight_qparams_dict(self, weight_qparams_dict: Any, device: Any) -> None: ...
    is_decomposed: Any
class LSTM(RNNBase):
    def __init__(
        self,
        *args: Any,
        input_size: int = ...,
        hidden_size: int = ...,
        num_layers: int = ...,
        bias: bool = ...,
        batch_first: bool = ...,
        dropout: float = ...,
        bidirectional: bool = ...,
        proj_size: int = ...,
        device: Any = ...,
        dtype: Any = ...,
        weight_qparams_dict: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def permute_hidden(
        self,
        hx: tuple[Tensor, Tensor],  # type: ignore[override]
        permutation: Tensor | None,
    ) -> tuple[Tensor, Tensor]: ...
    def get_expected_cell_size(
        self,
        input: Tensor,
        batch_sizes: Tensor | None,
    ) -> tuple[int, int, int]: ...
    def check_forward_args(
        self,
        input: Tensor,
        hidden: tuple[Tensor, Tensor],  # type: ignore[override]
        batch_sizes: Tensor | None,
    ) -> None: ...
    def get_quantized_weight_bias_dict(self) -> dict[Any, Any]: ...
    def get_flat_weights(self) -> list[Any]: ...
    def forward(self, input: Any, hx: Any = None) -> tuple[Any, tuple[Tensor, Tensor]]: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, weight_qparams_dict: Any) -> Self: ...
class GRU(RNNBase):
    def __init__(
        self,
        *args: Any,
        input_size: int = ...,
        hidden_size: int = ...,
        num_layers: int = ...,
        bias: bool = ...,
        batch_first: bool = ...,
        dropout: float = ...,
        bidirectional: bool = ...,
        proj_size: Any = ...,
        device: Any = ...,
        dtype: Any = ...,
        weight_qparams_dict: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def get_quantized_weight_bias_dict(self) -> dict[Any, Any]: ...
    def get_flat_weights(self) -> list[Any]: ...
    def forward(self, input: Any, hx: Any = None) -> tuple[Any, Any]: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, weight_qparams_dict: Any) -> Self: ...
__all__ = [
    'RNNCellBase',
    'RNNCell',
    'LSTMCell',
    'GRUCell',
    'RNNBase',
    'LSTM',
    'GRU',
    'get_quantized_weight',
]
