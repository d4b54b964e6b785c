# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.utils.data.datapipes.dataframe import dataframes as dataframes, datapipes as datapipes
from torch.utils.data.datapipes.dataframe.dataframes import (
    CaptureDataFrame as CaptureDataFrame,
    DFIterDataPipe as DFIterDataPipe,
)
from torch.utils.data.datapipes.dataframe.datapipes import (
    DataFramesAsTuplesPipe as DataFramesAsTuplesPipe,
)
__all__ = ['CaptureDataFrame', 'DFIterDataPipe', 'DataFramesAsTuplesPipe']
