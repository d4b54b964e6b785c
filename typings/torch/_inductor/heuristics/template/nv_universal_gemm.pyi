# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from logging import Logger
from dataclasses import dataclass
import torch
from torch.utils._ordered_set import OrderedSet
from torch._inductor.heuristics.template.gemm import GemmMaxAutotuneTemplateConfigHeuristics
from torch._inductor.kernel_inputs import KernelInputs, MMKernelInputs
log: Logger
autotuning_log: Logger
ConfigKey = tuple[int, int, int, int]
@dataclass
class HeuristicConfig:
    tile_m: int
    tile_n: int
    tile_k: int
    cluster_m: int
    cluster_n: int
    stages: int
    split_k: int
    warp_tile_m: int
    warp_tile_n: int
    warp_tile_k: int
    estimated_runtime: float
def _make_config_key_from_heuristic(cfg: HeuristicConfig) -> ConfigKey: ...
def _make_config_key_from_kernel_design(design: Any) -> ConfigKey | None: ...
def _make_config_key_from_heuristics_kernel(kernel: Any) -> ConfigKey: ...
class NVUniversalGemmHeuristics(GemmMaxAutotuneTemplateConfigHeuristics):
    def should_run(self, inputs: KernelInputs) -> bool: ...
    def filter_kernels(
        self,
        kernels: list[Any],
        inputs: MMKernelInputs,
        count: int,
        accumulator_type: torch.dtype = ...,
    ) -> list[Any]: ...
    def _extract_config_to_kernels(self, kernels: list[Any]) -> dict[ConfigKey, list[Any]]: ...
    def _get_layout_enum(self, layout_a: str, layout_b: str) -> Any: ...
    def _make_validity_callback(self, valid_configs: OrderedSet[ConfigKey]): ...
    def _get_heuristic_configs(
        self,
        m: int,
        n: int,
        k: int,
        dtype_a: torch.dtype,
        layout_a: str,
        layout_b: str,
        count: int,
        valid_configs: OrderedSet[ConfigKey],
        accumulator_type: torch.dtype = ...,
        batch_size: int = 1,
        dtype_b: torch.dtype | None = None,
        out_dtype: torch.dtype | None = None,
    ) -> list[HeuristicConfig]: ...
_nvgemm_heuristics: NVUniversalGemmHeuristics | None
def get_nvgemm_heuristics() -> NVUniversalGemmHeuristics: ...
