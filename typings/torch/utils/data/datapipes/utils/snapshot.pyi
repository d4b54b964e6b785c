# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.utils.data.datapipes.datapipe import IterDataPipe
def _simple_graph_snapshot_restoration(
    datapipe: IterDataPipe,
    n_iterations: int,
    rng: Any = None,
) -> None: ...
