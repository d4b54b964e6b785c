# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar
from vllm.distributed.weight_transfer.base import TrainerWeightTransferEngine, WeightTransferEngine
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.weight_transfer import WeightTransferConfig
from vllm.distributed.weight_transfer.base import (
    TrainerInitInfo,
    VLLMWeightSyncClient,
    WeightSource,
)
logger: _VllmLogger
_EngineT = TypeVar('_EngineT')
class _LazyEngineFactory(Generic[_EngineT]):
    _registry: dict[str, Callable[[], type[Any]]]
    _engine_kind: ClassVar[str]
    @classmethod
    def register_engine(
        cls,
        name: str,
        module_path_or_cls: str | type[_EngineT],
        class_name: str | None = None,
    ) -> None: ...
    @classmethod
    def _resolve_engine(cls, backend: str) -> type[_EngineT]: ...
class WeightTransferEngineFactory(_LazyEngineFactory[WeightTransferEngine]):
    _registry: dict[str, Callable[[], type[WeightTransferEngine]]] = {}
    _engine_kind: ClassVar[str] = 'engine'
    @classmethod
    def create_engine(
        cls,
        config: WeightTransferConfig,
        vllm_config: VllmConfig,
        device: torch.device,
        model: torch.nn.Module,
    ) -> WeightTransferEngine: ...
class WeightTransferTrainerFactory(_LazyEngineFactory[TrainerWeightTransferEngine]):
    _registry: dict[str, Callable[[], type[TrainerWeightTransferEngine]]] = {}
    _engine_kind: ClassVar[str] = 'trainer engine'
    @classmethod
    def trainer_init(
        cls,
        init_info: TrainerInitInfo,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource | None = None,
    ) -> TrainerWeightTransferEngine: ...
