# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._arch import DeviceSpec
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._exchange import PushWorkspace
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels.moe.host import M3MoeLayer, M3MoeState
from collections.abc import Sequence
from dataclasses import dataclass, field
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels import _arch
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels.moe.weights import MoeWeights
logger: Logger
ROUTE_REPL: int
ROUTE_LINE_U64: int
RCTR_STRIDE: int
SEED_WEIGHT_BF16: int
VALID_N_SHARED: tuple[int, int]
def default_n_shared(rows: int, sm_count: int) -> int: ...
@dataclass(frozen=True)
class FusedMoeConfig:
    rows: int
    n_shared: int | None = None
    ext_route: int = 1
    fc1_per_token: bool = True
    push: bool = True
    extra: tuple[Any, ...] = field(default_factory=tuple)
    def __post_init__(self) -> None: ...
def engine_config(cfg: FusedMoeConfig) -> dict[Any, Any]: ...
class FusedMoeStage:
    stage: str = ...
    def __init__(
        self,
        cfg: FusedMoeConfig,
        weights: MoeWeights,
        *,
        transport: Any = None,
        handoff: Any = None,
        rt_tab: torch.Tensor | None = None,
        x4: torch.Tensor | None = None,
        x4sf: torch.Tensor | None = None,
        co_resident: Sequence[_arch.GridUse] = (),
        device: torch.device | None = None,
    ) -> None: ...
    def grid_use(self) -> _arch.GridUse: ...
    def _check_residency(self, co_resident: Any) -> None: ...
    def _seed_publish(self) -> Any: ...
    def warmup(self) -> None: ...
    def __call__(
        self,
        hidden: torch.Tensor | None = None,
        out: torch.Tensor | None = None,
        push: bool = False,
        rt_tab: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    cfg: FusedMoeConfig
    device: _torch__C_device
    spec: DeviceSpec
    weights: MoeWeights
    n_shared: int
    num_ctas: int
    push_ws: PushWorkspace | None
    state: M3MoeState
    handoff: Any
    _rt_tab: Tensor | None
    layer: M3MoeLayer
    arp: Tensor | None
    _peers: Tensor | None
    _warm: bool
__all__ = ['FusedMoeConfig', 'FusedMoeStage', 'default_n_shared', 'engine_config']
