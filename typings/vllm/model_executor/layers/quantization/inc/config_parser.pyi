# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.inc.inc import INCConfig
@dataclass(frozen=True, slots=True)
class INCLayerConfig:
    bits: int
    group_size: int | tuple[int, int]
    sym: bool
    packing_format: str
    backend: str
    data_type: str
    quantized: bool
    @property
    def is_gptq(self) -> bool: ...
    @property
    def is_awq(self) -> bool: ...
    @property
    def is_wna16_int(self) -> bool: ...
    @property
    def is_mxfp4(self) -> bool: ...
    @property
    def is_mxfp8(self) -> bool: ...
    @property
    def is_fp8_block(self) -> bool: ...
class INCConfigParser:
    def __init__(self, config: INCConfig) -> None: ...
    def resolve(self, layer: torch.nn.Module, layer_name: str) -> INCLayerConfig: ...
    def get_layer_config(
        self,
        layer: torch.nn.Module,
        layer_name: str,
    ) -> tuple[int, int | tuple[int, int], bool]: ...
    def _resolve_raw(
        self,
        layer: torch.nn.Module,
        layer_name: str,
    ) -> tuple[int, int | tuple[int, int], bool]: ...
    @staticmethod
    def _normalize_group_size(
        group_size: int | list[int] | tuple[int, int],
    ) -> int | tuple[int, int]: ...
    _config: INCConfig
