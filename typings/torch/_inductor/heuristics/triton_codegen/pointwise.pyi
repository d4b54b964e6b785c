# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
_any_value: Any
from typing import Any
from torch._inductor.heuristics.registry import CodegenConfigHeuristics, register_codegen_heuristic
from torch._inductor.runtime.hints import TileHint
from collections.abc import Callable
@register_codegen_heuristic('pointwise')
class PointwiseHeuristic(CodegenConfigHeuristics):
    def get_configs(
        self,
        size_hints: dict[str, int],
        bs: int,
        triton_config_fn: Callable[..., Any],
        hinted_configs: list[Any],
        tile_hint: TileHint | None = None,
        inductor_meta: dict[str, Any] | None = None,
    ) -> list[Any]: ...
    def _configs_1d(
        self,
        size_hints: Any,
        bs: Any,
        hinted_configs: Any,
        triton_config_fn: Any,
        inductor_meta: Any,
    ) -> Any: ...
    def _configs_2d(
        self,
        size_hints: Any,
        bs: Any,
        hinted_configs: Any,
        triton_config_fn: Any,
        tile_hint: Any,
        inductor_meta: Any,
    ) -> list[Any]: ...
    def _configs_3d(
        self,
        size_hints: Any,
        bs: Any,
        hinted_configs: Any,
        triton_config_fn: Any,
        inductor_meta: Any,
    ) -> list[Any]: ...
@register_codegen_heuristic('pointwise', 'hip', register=_any_value)
class ROCmPointwiseHeuristic(PointwiseHeuristic):
    def _configs_1d(
        self,
        size_hints: Any,
        bs: Any,
        hinted_configs: Any,
        triton_config_fn: Any,
        inductor_meta: Any,
    ) -> Any: ...
    def _configs_2d(
        self,
        size_hints: Any,
        bs: Any,
        hinted_configs: Any,
        triton_config_fn: Any,
        tile_hint: Any,
        inductor_meta: Any,
    ) -> list[Any]: ...
@register_codegen_heuristic('pointwise', 'xpu', register=_any_value)
class XPUPointwiseHeuristic(PointwiseHeuristic):
    def _configs_1d(
        self,
        size_hints: Any,
        bs: Any,
        hinted_configs: Any,
        triton_config_fn: Any,
        inductor_meta: Any,
    ) -> Any: ...
    def _configs_2d(
        self,
        size_hints: Any,
        bs: Any,
        hinted_configs: Any,
        triton_config_fn: Any,
        tile_hint: Any,
        inductor_meta: Any,
    ) -> list[Any]: ...
    def _configs_3d(
        self,
        size_hints: Any,
        bs: Any,
        hinted_configs: Any,
        triton_config_fn: Any,
        inductor_meta: Any,
    ) -> list[Any]: ...
