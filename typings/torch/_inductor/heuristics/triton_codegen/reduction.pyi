# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
_any_value: Any
from typing import Any
from torch._inductor.heuristics.registry import CodegenConfigHeuristics, register_codegen_heuristic
from torch._inductor.runtime.triton_compat import Config
def _get_tiling_scores(
    inductor_meta: dict[str, Any],
    size_hints: dict[str, int],
) -> dict[str, float]: ...
def _match_target_block_product(
    size_hints: Any,
    tiling_scores: Any,
    target_block_product: Any,
    min_block_size: Any = 1,
    min_red_block: int | None = 4,
) -> Any: ...
def _adapt_config_for_tiling(
    size_hints: Any,
    tiling_scores: Any,
    original_x: Any,
    original_r: Any,
    num_warps: Any = None,
    num_stages: Any = 1,
    register_intensive: Any = False,
    persistent_reduction: Any = False,
    waves_per_eu: Any = None,
    *,
    warp_size: int = 32,
) -> Config: ...
def _outer_config_opt(
    make_config: Any,
    size_hints: Any,
    rnumel: Any,
    inductor_meta: Any,
    num_dynamic: Any,
    register_intensive: Any,
) -> Any: ...
@register_codegen_heuristic('reduction')
class ReductionHeuristic(CodegenConfigHeuristics):
    def get_configs(
        self,
        *,
        size_hints: dict[str, int],
        inductor_meta: dict[str, Any],
        triton_meta: dict[str, Any],
        num_dynamic: int = 0,
    ) -> list[Config]: ...
    def get_persistent_configs(
        self,
        *,
        size_hints: dict[str, int],
        reduction_hint: Any = False,
        inductor_meta: dict[str, Any],
        triton_meta: dict[str, Any],
    ) -> list[Config]: ...
    def _get_outer_config(
        self,
        make_config: Any,
        size_hints: Any,
        rnumel: Any,
        inductor_meta: Any,
        num_dynamic: Any,
        register_intensive: Any,
    ) -> Any: ...
    def _finalize_configs(
        self,
        configs: Any,
        make_config: Any,
        size_hints: Any,
        inductor_meta: Any,
    ) -> Any: ...
    def _persistent_xblock_vals(self) -> list[int]: ...
    def _persistent_inner_config(
        self,
        size_hints: Any,
        rnumel: Any,
        xnumel: Any,
        inductor_meta: Any,
        reduction_hint: Any,
        warp_size: int = 32,
    ) -> list[Config]: ...
    def _persistent_max_autotune_extras(self, configs: Any, tiny_configs: Any) -> Any: ...
    def get_cooperative_configs(
        self,
        *,
        size_hints: dict[str, int],
        reduction_hint: Any,
        inductor_meta: dict[str, Any],
        triton_meta: dict[str, Any],
    ) -> list[Config]: ...
    def apply_rsplit_size(
        self,
        configs: list[Config],
        *,
        size_hints: dict[str, int],
        inductor_meta: dict[str, Any],
    ) -> list[Config]: ...
    def _max_warps_limit(self) -> int: ...
    def get_split_scan_configs(
        self,
        *,
        size_hints: dict[str, int],
        inductor_meta: dict[str, Any],
        triton_meta: dict[str, Any],
    ) -> list[Config]: ...
@register_codegen_heuristic('reduction', 'hip', register=_any_value)
class ROCmReductionHeuristic(ReductionHeuristic):
    def _get_outer_config(
        self,
        make_config: Any,
        size_hints: Any,
        rnumel: Any,
        inductor_meta: Any,
        num_dynamic: Any,
        register_intensive: Any,
    ) -> Any: ...
    def _finalize_configs(
        self,
        configs: Any,
        make_config: Any,
        size_hints: Any,
        inductor_meta: Any,
    ) -> Any: ...
    def _persistent_xblock_vals(self) -> list[int]: ...
    def _persistent_max_autotune_extras(self, configs: Any, tiny_configs: Any) -> Any: ...
    def _max_warps_limit(self) -> int: ...
@register_codegen_heuristic('reduction', 'xpu', register=_any_value)
class XPUReductionHeuristic(ReductionHeuristic):
    def _persistent_inner_config(
        self,
        size_hints: Any,
        rnumel: Any,
        xnumel: Any,
        inductor_meta: Any,
        reduction_hint: Any,
        warp_size: int = 32,
    ) -> list[Config]: ...
