# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from builtins import zip as _builtins_zip
from functools import partial
from logging import Logger
from typing import Any
from torch import Tensor
from torch._functorch._aot_autograd.descriptors import AOTInput
from torch._functorch._aot_autograd.schemas import MemoryFormatMeta, ViewAndMutationMeta
from collections.abc import Callable
zip: partial[_builtins_zip[Any]]
log: Logger
static_input_logger: Logger
def coerce_tangent_and_suggest_memory_format(
    x: Tensor,
) -> tuple[Any, MemoryFormatMeta | list[Any] | None, bool]: ...
def run_functionalized_fw_and_collect_metadata(
    f: Callable[..., Any],
    *,
    flat_args_descs: list[AOTInput],
    keep_input_mutations: bool,
    static_input_indices: list[int] | None = None,
    pre_dispatch: bool = False,
) -> Callable[..., ViewAndMutationMeta]: ...
