# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor
import torch._inductor.scheduler
import torch.distributed
import contextlib
import dataclasses
from typing import Any
from unittest.mock import patch
import torch._logging
import torch.distributed as dist
import torch.fx
from torch._inductor.ir import Buffer, ChoiceCaller, Layout, MultiTemplateBuffer, TensorBox
from torch._inductor.kernel_inputs import KernelInputs
from collections.abc import Generator, Sequence
_DISTRIBUTED_AUTOTUNE_KEY: str
_AUTOTUNE_PG: dist.ProcessGroup | None
@dataclasses.dataclass
class _DistributedAutotuneState:
    autotuned_index: int = 0
    autotuned_local_count: int = 0
@dataclasses.dataclass
class _DistributedAutotuneInfo:
    index: int
    local: bool
def get_autotune_pg() -> dist.ProcessGroup | None: ...
def schedule(scheduler: torch._inductor.scheduler.Scheduler) -> None: ...
@contextlib.contextmanager
def graph_context() -> Generator[None, None, None]: ...
def maybe_autotune_remote(
    name: str,
    choices: list[ChoiceCaller],
    inputs: list[Buffer],
    layout: Layout,
) -> TensorBox | None: ...
class _DistributedAutotuneBuffer(MultiTemplateBuffer):
    _kernel_name: str
    def __init__(self, kernel_name: str, inputs: list[Buffer], layout: Layout) -> None: ...
    def _dummy_choice_timings(self, _hint_override: int | None) -> dict[ChoiceCaller, float]: ...
    def autotune(self, ser_choice: _SerializedChoice) -> TensorBox: ...
def _sync(autotune_results: list[_SerializedChoice]) -> Sequence[_SerializedChoice]: ...
class _SerializedChoice:
    def __init__(self, index: int, choice: ChoiceCaller) -> None: ...
    def get_choice(self, layout: Layout, inputs: KernelInputs) -> ChoiceCaller | None: ...
    @staticmethod
    def _compute_kwargs(description: str) -> dict[str, int | str | bool]: ...
    @staticmethod
    def _template_uid_from_choice(choice: ChoiceCaller) -> str: ...
    def _template_from_uid(self) -> Any: ...
    index: int
    template_uid: str
    kwargs: dict[str, int | str | bool]
def _autotune_local_nodes(
    scheduler: torch._inductor.scheduler.Scheduler,
) -> list[_SerializedChoice]: ...
def _autotune_remote_nodes(
    scheduler: torch._inductor.scheduler.Scheduler,
    choices_by_index: Sequence[_SerializedChoice],
) -> None: ...
