# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from connex.rl.vllm_backend import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    ConnexTrainerInitInfo as ConnexTrainerInitInfo,
    ConnexTrainerWeightTransferEngine as ConnexTrainerWeightTransferEngine,
    ConnexWeightTransferEngine as ConnexWeightTransferEngine,
    ConnexWeightTransferInitInfo as ConnexWeightTransferInitInfo,
    ConnexWeightTransferUpdateInfo as ConnexWeightTransferUpdateInfo,
)
exc: Any
__all__ = [
    'ConnexTrainerInitInfo',
    'ConnexTrainerWeightTransferEngine',
    'ConnexWeightTransferEngine',
    'ConnexWeightTransferInitInfo',
    'ConnexWeightTransferUpdateInfo',
]
