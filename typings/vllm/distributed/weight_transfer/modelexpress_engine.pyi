# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from modelexpress_rl.inference.engines.vllm.weight_transfer_engine import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    ModelExpressWeightTransferEngine as ModelExpressWeightTransferEngine,
    ModelExpressWeightTransferInitInfo as ModelExpressWeightTransferInitInfo,
    ModelExpressWeightTransferUpdateInfo as ModelExpressWeightTransferUpdateInfo,
)
exc: Any
__all__ = [
    'ModelExpressWeightTransferEngine',
    'ModelExpressWeightTransferInitInfo',
    'ModelExpressWeightTransferUpdateInfo',
]
