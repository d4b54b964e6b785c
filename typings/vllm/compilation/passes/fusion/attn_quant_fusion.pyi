# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._ops import OpOverload  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.compilation.passes.vllm_inductor_pass import (
    VllmFusionPatternMatcherPass,
    VllmPatternReplacement,
)
from vllm.compilation.passes.fusion.matcher_utils import MatcherQuantFP8
logger: _VllmLogger
FP8_DTYPE: dtype
FP4_DTYPE: dtype
ATTN_OP: OpOverload[..., Any]
RESHAPE_OP: OpOverload[..., Any]
_FP8_QUANT_KEY: QuantKey
class AttnFp8StaticQuantPattern(VllmPatternReplacement[..., torch.Tensor | tuple[torch.Tensor, torch.Tensor]]):
    def __init__(self, layer: Attention, dtype: torch.dtype) -> None: ...
    def _quantize(
        self,
        value: torch.Tensor,
        scale: torch.Tensor,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    def _output(
        self,
        value: torch.Tensor,
        scale: torch.Tensor,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    @property
    def pattern(self) -> Callable[..., torch.Tensor | tuple[torch.Tensor, torch.Tensor]]: ...
    @property
    def replacement(self) -> Callable[..., torch.Tensor | tuple[torch.Tensor, torch.Tensor]]: ...
    def get_inputs(self) -> Any: ...
    _layer_name: str
    _num_heads: int
    _head_size: int
    _dtype: dtype
    _quant_matcher: MatcherQuantFP8
class RocmAttnFp8StaticQuantPattern(AttnFp8StaticQuantPattern):
    def _quantize(
        self,
        value: torch.Tensor,
        scale: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _output(
        self,
        value: torch.Tensor,
        scale: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
class AttnNvfp4QuantPattern(VllmPatternReplacement[..., tuple[torch.Tensor, torch.Tensor]]):
    def __init__(self, layer: Attention, dtype: torch.dtype) -> None: ...
    @property
    def pattern(self) -> Callable[..., tuple[torch.Tensor, torch.Tensor]]: ...
    @property
    def replacement(self) -> Callable[..., tuple[torch.Tensor, torch.Tensor]]: ...
    def get_inputs(self) -> Any: ...
    _layer_name: str
    _num_heads: int
    _head_size: int
    _dtype: dtype
    _QUANT_OP: OpOverload[..., Any]
class AttnQuantFusionPass(VllmFusionPatternMatcherPass):
    def __init__(self, config: VllmConfig) -> None: ...
