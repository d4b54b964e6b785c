# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from humming import dtypes as dtypes  # type: ignore[attr-defined, import-not-found, import-untyped]
from humming.config import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    GemmType as GemmType,
    InputQuantizationMode as InputQuantizationMode,
    LayerConfig as LayerConfig,
    MmaType as MmaType,
    WeightScale2Type as WeightScale2Type,
    WeightScaleType as WeightScaleType,
)
from humming.dtypes import DataType as DataType  # type: ignore[attr-defined, import-not-found, import-untyped]
from humming.forward import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    humming_forward as humming_forward,
    may_process_input as may_process_input,
    may_quant_input as may_quant_input,
)
from humming.ops import process_input as process_input  # type: ignore[attr-defined, import-not-found, import-untyped]
from humming.schema import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    AWQWeightSchema as AWQWeightSchema,
    BaseInputSchema as BaseInputSchema,
    BaseWeightSchema as BaseWeightSchema,
    BitnetWeightSchema as BitnetWeightSchema,
    CompressedTensorsInputSchema as CompressedTensorsInputSchema,
    CompressedTensorsWeightSchema as CompressedTensorsWeightSchema,
    Fp8InputSchema as Fp8InputSchema,
    GptOssMxfp4WeightSchema as GptOssMxfp4WeightSchema,
    GPTQWeightSchema as GPTQWeightSchema,
    HummingInputSchema as HummingInputSchema,
    HummingWeightSchema as HummingWeightSchema,
    Mxfp4WeightSchema as Mxfp4WeightSchema,
)
from humming.schema.fp8 import Fp8WeightSchema as Fp8WeightSchema  # type: ignore[attr-defined, import-not-found, import-untyped]
from humming.schema.modelopt import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    ModeloptMxfp8WeightSchema as ModeloptMxfp8WeightSchema,
    ModeloptNvfp4InputSchema as ModeloptNvfp4InputSchema,
    ModeloptNvfp4WeightSchema as ModeloptNvfp4WeightSchema,
)
from humming.transform import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    prepare_and_transform_humming_tensors as prepare_and_transform_humming_tensors,
)
from humming.tune import get_heuristics_config as get_heuristics_config  # type: ignore[attr-defined, import-not-found, import-untyped]
from humming.utils.weight import quantize_weight as quantize_weight  # type: ignore[attr-defined, import-not-found, import-untyped]
_EXPORTS: dict[str, str]
def create_humming_locks(device: torch.device | str) -> torch.Tensor: ...
def __getattr__(name: str) -> Any: ...
def __dir__() -> list[str]: ...
