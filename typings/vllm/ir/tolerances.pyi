# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
ToleranceSpec = dict[torch.dtype, dict[str, float]]
DEFAULT_TOLERANCES: ToleranceSpec
