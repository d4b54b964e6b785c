# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.utils.data.datapipes._decorator import functional_datapipe
from torch.utils.data.datapipes.datapipe import DFIterDataPipe, IterDataPipe
@functional_datapipe('_dataframes_as_tuples')
class DataFramesAsTuplesPipe(IterDataPipe):
    def __init__(self, source_datapipe: Any) -> None: ...
    def __iter__(self) -> Any: ...
    source_datapipe: Any
@functional_datapipe('_dataframes_per_row', enable_df_api_tracing=True)
class PerRowDataFramesPipe(DFIterDataPipe):
    def __init__(self, source_datapipe: Any) -> None: ...
    def __iter__(self) -> Any: ...
    source_datapipe: Any
@functional_datapipe('_dataframes_concat', enable_df_api_tracing=True)
class ConcatDataFramesPipe(DFIterDataPipe):
    def __init__(self, source_datapipe: Any, batch: Any = 3) -> None: ...
    def __iter__(self) -> Any: ...
    source_datapipe: Any
    n_batch: Any
@functional_datapipe('_dataframes_shuffle', enable_df_api_tracing=True)
class ShuffleDataFramesPipe(DFIterDataPipe):
    def __init__(self, source_datapipe: Any) -> None: ...
    def __iter__(self) -> Any: ...
    source_datapipe: Any
@functional_datapipe('_dataframes_filter', enable_df_api_tracing=True)
class FilterDataFramesPipe(DFIterDataPipe):
    def __init__(self, source_datapipe: Any, filter_fn: Any) -> None: ...
    def __iter__(self) -> Any: ...
    source_datapipe: Any
    filter_fn: Any
@functional_datapipe('_to_dataframes_pipe', enable_df_api_tracing=True)
class ExampleAggregateAsDataFrames(DFIterDataPipe):
    def __init__(
        self,
        source_datapipe: Any,
        dataframe_size: Any = 10,
        columns: Any = None,
    ) -> None: ...
    def _as_list(self, item: Any) -> Any: ...
    def __iter__(self) -> Any: ...
    source_datapipe: Any
    columns: Any
    dataframe_size: Any
__all__ = [
    'ConcatDataFramesPipe',
    'DataFramesAsTuplesPipe',
    'ExampleAggregateAsDataFrames',
    'FilterDataFramesPipe',
    'PerRowDataFramesPipe',
    'ShuffleDataFramesPipe',
]
