# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from mlx_lm.processors.muse_spark import Processor
from mlx import nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.processors import muse_spark as muse_spark
PROCESSORS: dict[str, type[Processor]]
def load_processor(model: nn.Module, config: dict[Any, Any]) -> muse_spark.Processor | None: ...
