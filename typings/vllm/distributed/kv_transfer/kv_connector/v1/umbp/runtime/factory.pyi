# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from vllm.config import VllmConfig
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.runtime.base import IUMBPRuntime
@dataclass(frozen=True, slots=True)
class UMBPRuntimeConfig:
    mode: str
    options: dict[str, Any]
    rank_count: int = 1
    dp_index: int = 0
    @classmethod
    def from_vllm(cls, vllm_config: VllmConfig) -> UMBPRuntimeConfig: ...
    def resolve_for_rank_count(self, rank_count: int) -> UMBPRuntimeConfig: ...
RuntimeBuilder = Callable[[UMBPRuntimeConfig], IUMBPRuntime]
class UMBPRuntimeFactory:
    _builders: dict[str, RuntimeBuilder] = {}
    @classmethod
    def register(cls, mode: str, builder: RuntimeBuilder) -> None: ...
    @classmethod
    def build(cls, config: UMBPRuntimeConfig) -> IUMBPRuntime: ...
