# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.config.model import ModelConfig
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol
from typing_extensions import Self
from typing import TypeVar, runtime_checkable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.parallel import ParallelConfig
from vllm.config.weight_transfer import WeightTransferConfig
TInitInfo = TypeVar('TInitInfo', bound=WeightTransferInitInfo)
TUpdateInfo = TypeVar('TUpdateInfo', bound=WeightTransferUpdateInfo)
TTrainerInitInfo = TypeVar('TTrainerInitInfo', bound=TrainerInitInfo)
WeightTransferUpdatePayload = dict[str, Any] | list[dict[str, Any]]
def _stack_key(name: str) -> tuple[str, int] | None: ...
def layerwise_groups(names: list[str]) -> list[list[str]]: ...
def materialize_full_tensor(tensor: torch.Tensor) -> torch.Tensor: ...
@dataclass(frozen=True, slots=True)
class Replicate: ...
@dataclass(frozen=True, slots=True)
class Shard:
    dim: int
Placement = Replicate | Shard
@dataclass(frozen=True)
class ParamMeta:
    name: str
    dtype: torch.dtype
    shape: tuple[int, ...]
    owners: tuple[int, ...] | None = field(default=None, kw_only=True)
    mesh_shape: tuple[int, ...] | None = field(default=None, kw_only=True)
    placements: tuple[Placement, ...] | None = field(default=None, kw_only=True)
    def __post_init__(self) -> None: ...
class WeightSource(ABC):
    def __init_subclass__(cls, **kwargs: Any) -> None: ...
    @property
    @abstractmethod
    def metadata(self) -> list[ParamMeta]: ...
    def owned_names(self, rank: int) -> list[str]: ...
    def implements_iter_full(self) -> bool: ...
    def implements_iter_local(self) -> bool: ...
    def iter_full(self) -> Iterator[tuple[str, torch.Tensor]]: ...
    def iter_local(self) -> Iterator[tuple[str, torch.Tensor]]: ...
def _dtensor_layout(
    param: torch.Tensor,
) -> tuple[tuple[int, ...], tuple[int, ...], tuple[Placement, ...] | None] | None: ...
def _is_member(param: torch.Tensor) -> bool: ...
class ModuleSource(WeightSource):
    def __init__(self, module: torch.nn.Module) -> None: ...
    @cached_property
    def metadata(self) -> list[ParamMeta]: ...
    def iter_full(self) -> Iterator[tuple[str, torch.Tensor]]: ...
    def iter_local(self) -> Iterator[tuple[str, torch.Tensor]]: ...
    _module: Module
@dataclass
class WeightTransferInitInfo(ABC): ...
@dataclass
class TrainerInitInfo:
    backend: ClassVar[str]
    rank: int = field(kw_only=True)
    def __init_subclass__(cls, **kwargs: Any) -> None: ...
    @property
    def is_sender(self) -> bool: ...
@dataclass
class WeightTransferUpdateInfo(ABC): ...
@dataclass
class WeightTransferInitRequest:
    init_info: dict[str, Any] = field(default_factory=dict)
@dataclass
class WeightTransferUpdateRequest:
    update_info: WeightTransferUpdatePayload = field(default_factory=dict)
class WeightTransferEngine(ABC, Generic[TInitInfo, TUpdateInfo]):
    init_info_cls: type[TInitInfo]
    update_info_cls: type[TUpdateInfo]
    supports_draft_weight_update: bool = True
    defers_processing: bool = False
    def drain_pending(self) -> None: ...
    def __init__(
        self,
        config: WeightTransferConfig,
        vllm_config: VllmConfig,
        device: torch.device,
        model: torch.nn.Module,
    ) -> None: ...
    def set_weight_update_target(self, model: torch.nn.Module, model_config: Any) -> None: ...
    def reset_weight_update_target(self) -> None: ...
    def parse_init_info(self, init_dict: dict[str, Any]) -> TInitInfo: ...
    def parse_update_info(self, update_dict: dict[str, Any]) -> TUpdateInfo: ...
    @abstractmethod
    def init_transfer_engine(self, init_info: TInitInfo) -> None: ...
    @abstractmethod
    def start_weight_update(self) -> None: ...
    @abstractmethod
    def finish_weight_update(self) -> None: ...
    def update_weights(self, update_info: dict[str, Any]) -> None: ...
    @abstractmethod
    def receive_weights(self, update_info: TUpdateInfo) -> None: ...
    @abstractmethod
    def shutdown(self) -> None: ...
    config: WeightTransferConfig
    vllm_config: VllmConfig
    parallel_config: ParallelConfig
    model_config: ModelConfig
    device: _torch__C_device
    model: Module
    _default_model_config: ModelConfig
    _default_model: Module
@runtime_checkable
class VLLMWeightSyncClient(Protocol):
    def init_weight_transfer_engine(self, init_info: dict[str, Any]) -> None: ...
    def start_weight_update(self) -> None: ...
    def update_weights(self, update_info: WeightTransferUpdatePayload) -> None: ...
    def finish_weight_update(self, weight_version: str | None = None) -> None: ...
class TrainerWeightTransferEngine(ABC, Generic[TTrainerInitInfo]):
    init_info_cls: type[TTrainerInitInfo]
    def __init__(
        self,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource | None = None,
        is_sender: bool = True,
        rank: int = 0,
    ) -> None: ...
    @classmethod
    @abstractmethod
    def trainer_init(
        cls,
        init_info: TTrainerInitInfo,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource | None = None,
    ) -> Self: ...
    @abstractmethod
    def send_weights(self) -> None: ...
    def shutdown(self) -> None: ...
    is_sender: bool
    rank: int
    client: VLLMWeightSyncClient
    source: WeightSource | None
