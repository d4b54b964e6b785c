# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._vendor.quack.gemm_config
from functools import cache
from typing import Any, TypeAlias
import torch
import torch._vendor.quack.gemm_config as quack_gemm_config
from collections.abc import Sequence
GemmConfigKey: TypeAlias = tuple[tuple[str, Any], ...]
def gemm_config_key(config: quack_gemm_config.GemmConfig) -> GemmConfigKey: ...
def gemm_config_from_key(config_key: GemmConfigKey) -> quack_gemm_config.GemmConfig: ...
def explicit_gemm_configs_for_device(
    config: dict[str, Any],
    device: torch.device,
) -> tuple[quack_gemm_config.GemmConfig, ...]: ...
@cache
def dense_gemm_config_priority_keys() -> tuple[GemmConfigKey, ...]: ...
def candidate_gemm_configs_for_device(device: torch.device) -> Any: ...
def default_gemm_config_key(
    device: torch.device,
    m: Any,
    n: Any,
    configs: Sequence[quack_gemm_config.GemmConfig] | None = None,
) -> GemmConfigKey: ...
