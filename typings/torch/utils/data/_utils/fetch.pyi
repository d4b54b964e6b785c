# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, NoReturn
class _BaseDatasetFetcher:
    def __init__(
        self,
        dataset: Any,
        auto_collation: Any,
        collate_fn: Any,
        drop_last: Any,
    ) -> None: ...
    def fetch(self, possibly_batched_index: Any) -> NoReturn: ...
    dataset: Any
    auto_collation: Any
    collate_fn: Any
    drop_last: Any
class _IterableDatasetFetcher(_BaseDatasetFetcher):
    def __init__(
        self,
        dataset: Any,
        auto_collation: Any,
        collate_fn: Any,
        drop_last: Any,
    ) -> None: ...
    def fetch(self, possibly_batched_index: Any) -> Any: ...
    dataset_iter: Any
    ended: bool
class _MapDatasetFetcher(_BaseDatasetFetcher):
    def fetch(self, possibly_batched_index: Any) -> Any: ...
