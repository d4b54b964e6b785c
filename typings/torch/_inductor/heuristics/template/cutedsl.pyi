# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from enum import auto, Enum
class TensorMapUpdateMode(Enum):
    SMEM = auto()
    GMEM = auto()
@dataclass(frozen=True)
class CuTeGemmConfig:
    TILE_M: int = 128
    TILE_N: int = 192
    CLUSTER_M: int = 2
    CLUSTER_N: int = 1
    USE_2_CTA: bool = False
    TENSORMAP_UPDATE_MODE: TensorMapUpdateMode = ...
def get_exhaustive_groupgemm_configs() -> list[CuTeGemmConfig]: ...
def get_default_groupgemm_configs() -> list[CuTeGemmConfig]: ...
def get_groupgemm_configs() -> list[CuTeGemmConfig]: ...
