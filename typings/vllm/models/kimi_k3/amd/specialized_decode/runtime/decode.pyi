# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.amd.specialized_decode.runtime import DecodeConfig
from vllm.models.kimi_k3.amd.specialized_decode.runtime.guards import FailStop
from vllm.models.kimi_k3.amd.specialized_decode.runtime.layers import (
    FfnLayer,
    MlaOpsLayer,
    WholeLayer,
)
from vllm.models.kimi_k3.amd.specialized_decode.runtime.runner import MonoRunner
logger: _VllmLogger
Kernel = WholeLayer | FfnLayer | MlaOpsLayer
class Step(NamedTuple):
    width: int
    attn_metadata: Mapping[str, Any]
    kernels: Mapping[int, Kernel]
    def layer(self, idx: int) -> Callable[..., Any] | None: ...
def step_reason(
    attn_metadata: Any,
    kda_prefix: str,
    width: int,
    q: int,
    mla_prefix: str = '',
) -> str | None: ...
def agree(reasons: list[str], group: Any, what: str) -> None: ...
class SpecializedDecode:
    def __init__(self, backbone: Any, config: DecodeConfig) -> None: ...
    def _kv_key(self) -> tuple[Any, ...] | None: ...
    def prepare_kv(self) -> None: ...
    def plan(self, positions: torch.Tensor, intermediate_tensors: Any) -> Step | None: ...
    def after_step(self) -> None: ...
    backbone: Any
    config: DecodeConfig
    runner: MonoRunner
    kernels: dict[int, dict[int, Kernel]]
    kda: list[WholeLayer]
    mla: list[FfnLayer]
    failstop: FailStop
    _kv: tuple[Any, ...] | None
