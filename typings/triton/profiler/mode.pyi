# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any, cast
from dataclasses import dataclass, field
from triton._C.libtriton import proton as triton_proton  # type: ignore[attr-defined]
from typing import List
from enum import Enum
metric_types: dict[str, Any]
buffer_strategies: dict[str, Any]
buffer_types: dict[str, Any]
sampling_strategies: dict[str, Any]
granularities: dict[str, Any]
class Optimize(Enum):
    TIMESHIFT = 'time_shift'
    SCHED_STORES = 'sched_stores'
    SCHED_BARRIERS = 'sched_barriers'
    CLOCK32 = 'clock32'
    def __str__(self) -> Any: ...
optimizations: dict[str, Optimize]
@dataclass(frozen=True)
class BaseMode:
    name: str
@dataclass(frozen=True)
class PCSampling(BaseMode):
    name: str = field(default='pcsampling', init=False)
    interval: int = 1000
    def __post_init__(self) -> None: ...
    def __str__(self) -> str: ...
@dataclass(frozen=True)
class InstrumentationMode(BaseMode):
    metric_type: triton_proton.METRIC_TYPE = ...
    sampling_strategy: triton_proton.SAMPLING_STRATEGY = ...
    sampling_options: str = ''
    granularity: triton_proton.GRANULARITY = ...
    buffer_strategy: triton_proton.BUFFER_STRATEGY = ...
    buffer_type: triton_proton.BUFFER_TYPE = ...
    buffer_size: int = 0
    optimizations: List[Optimize] = field(default_factory=list)
    def __post_init__(self) -> None: ...
    def __str__(self) -> str: ...
    name = cast(str, ...)
@dataclass(frozen=True)
class Default(InstrumentationMode):
    name: str = field(default='default', init=False)
    metric_type = cast(Any, ...)
    sampling_strategy = cast(Any, ...)
    sampling_options = cast(str, ...)
    granularity = cast(Any, ...)
    buffer_strategy = cast(Any, ...)
    buffer_type = cast(Any, ...)
    buffer_size = cast(int, ...)
    optimizations = cast(list[Optimize], ...)
@dataclass(frozen=True)
class MMA(InstrumentationMode):
    name: str = field(default='mma', init=False)
    metric_type = cast(Any, ...)
    sampling_strategy = cast(Any, ...)
    sampling_options = cast(str, ...)
    granularity = cast(Any, ...)
    buffer_strategy = cast(Any, ...)
    buffer_type = cast(Any, ...)
    buffer_size = cast(int, ...)
    optimizations = cast(list[Optimize], ...)
