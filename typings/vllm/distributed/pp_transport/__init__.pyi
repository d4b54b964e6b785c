# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from abc import ABC, abstractmethod
from collections.abc import Mapping
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.envs as _imported_envs
envs = _imported_envs
from vllm.logger import init_logger as init_logger
from vllm.config import VllmConfig as VllmConfig
from vllm.distributed.parallel_state import GroupCoordinator as GroupCoordinator
from vllm.sequence import IntermediateTensors as IntermediateTensors
logger: _VllmLogger
RowSpec = tuple[torch.dtype, tuple[int, ...]]
def row_specs(tensors: Mapping[str, torch.Tensor]) -> dict[str, RowSpec]: ...
def check_intermediate_tensors(
    tensors: Mapping[str, torch.Tensor],
    expected: Mapping[str, RowSpec],
) -> None: ...
class PPTransport(ABC):
    @abstractmethod
    def send(self, tensors: dict[Any, Any], pp_group: GroupCoordinator) -> None: ...
    @abstractmethod
    def recv(self, pp_group: GroupCoordinator) -> IntermediateTensors: ...
def create_pp_transport(
    vllm_config: VllmConfig,
    persistent: IntermediateTensors | None,
) -> PPTransport | None: ...
