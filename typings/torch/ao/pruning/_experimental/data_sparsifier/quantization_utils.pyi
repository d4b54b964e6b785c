# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch.nn as nn
SUPPORTED_MODULES: set[type]
def _fetch_all_embeddings(model: Any) -> list[Any]: ...
def post_training_sparse_quantize(
    model: Any,
    data_sparsifier_class: Any,
    sparsify_first: Any = True,
    select_embeddings: list[nn.Module] | None = None,
    **sparse_config: Any,
) -> None: ...
