# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from dataclasses import dataclass, field
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
@dataclass(frozen=True, slots=True)
class LocalizedResources:
    num_split: int = field()
    contexts: list[Any] = field()
    streams: list[torch.cuda.Stream] = field()
    pools: list[Any | None] = field()
    sm_per_resource: list[int] = field(default_factory=list)
    @property
    def num_resources(self) -> int: ...
    @property
    def split_streams(self) -> list[torch.cuda.Stream]: ...
    @property
    def aux_stream(self) -> torch.cuda.Stream | None: ...
    @property
    def split_sm_counts(self) -> list[int]: ...
_LOCALIZED_RESOURCES: dict[int, LocalizedResources]
def localization_enabled() -> bool: ...
def _locality_contexts(
    device_index: int,
    num_domains: int,
    *,
    backfill: bool,
) -> tuple[list[Any], Any]: ...
def _reserved_remainder_stream(remainder: Any) -> Any: ...
def localized_moe_unsupported_reason() -> str | None: ...
def maybe_init_localized_resources(device: torch.device) -> LocalizedResources | None: ...
def get_localized_resources(device_index: int | None = None) -> LocalizedResources | None: ...
