# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._guards
import torch.nn
from logging import Logger
from contextlib import contextmanager
from typing import Any
import torch
from torch._subclasses import FakeTensorMode
from torch.fx.experimental.symbolic_shapes import ShapeEnv
from torch._functorch._aot_autograd.descriptors import DifferentiableAOTInput
from torch._functorch._aot_autograd.schemas import ActInputPath, AOTConfig, FakifiedFlatArgs
from collections.abc import Generator, KeysView
from torch.distributed._functional_collectives import AsyncCollectiveTensor
static_inputs_log: Logger
def process_inputs(
    flat_args: list[Any],
    aot_config: AOTConfig,
    fake_mode: FakeTensorMode,
    shape_env: ShapeEnv | None,
    ignore_shape_env: bool = False,
) -> tuple[FakifiedFlatArgs, list[ActInputPath]]: ...
def _resolve_input_async_collectives(
    x: object,
    idx: int,
    attr_path: tuple[str, ...],
    act_input_paths: list[ActInputPath],
    AsyncCollectiveTensor: type[AsyncCollectiveTensor],
) -> object: ...
def construct_fake_mode(
    flat_args: list[Any],
    aot_config: AOTConfig,
) -> tuple[FakeTensorMode, ShapeEnv | None]: ...
def _try_get_metadata_from_dynamo(
    mod: torch.nn.Module,
    param_keys: KeysView[str],
    full_args_num: int,
    full_args_descs: list[DifferentiableAOTInput],
) -> tuple[list[torch._guards.Source | None] | None, list[int]]: ...
@contextmanager
def _detect_attribute_assignment(mod: torch.nn.Module) -> Generator[None, None, None]: ...
