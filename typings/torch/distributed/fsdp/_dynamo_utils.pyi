# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn as nn
def _annotate_modules_for_dynamo(
    module: nn.Module,
    ignored_modules: set[nn.Module],
    use_orig_params: bool,
) -> None: ...
