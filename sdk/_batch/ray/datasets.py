"""`sdk.ray.batch`: from one Ray `Dataset` to another."""

from collections.abc import Callable, Mapping

import pyarrow as pa
import ray.data

from sdk._batch.columns import beside, cells, kinds_of, result_columns
from sdk._batch.job import BatchJob, make_job
from sdk._batch.ray.gpus import Placement
from sdk._batch.ray.replicas import Replica, map_replicas
from sdk._batch.resume import prepare
from sdk._core.client import EngineClient
from sdk._tables.parquet import with_results
from sdk._types.checking import suggest
from sdk._types.errors import InvalidRequestError


class _TableReplica(Replica[object]):
    def __init__(
        self,
        opener: Callable[[], EngineClient],
        options: Mapping[str, object],
        column: str,
        row_id: str,
    ) -> None:
        super().__init__(opener, _job(options))
        self._column = column
        self._row_id = row_id

    def __call__(self, rows: pa.Table) -> pa.Table:
        inputs = rows.select([self._row_id, self._column]).to_pylist()
        ids = [row[self._row_id] for row in inputs]
        steps = (prepare(self.job, row[self._row_id], row[self._column]) for row in inputs)
        results = {done.index: done.result for done in self.answer(steps)}
        columns = result_columns(self.job.example)
        added = beside(rows.column_names, kinds_of(columns))
        return with_results(rows, added, [cells(results[index], columns) for index in ids])


def answer_dataset(
    dataset: ray.data.Dataset,
    opener: Callable[[], EngineClient],
    options: Mapping[str, object],
    *,
    column: str,
    row_id: str,
    replicas: int,
    gpus: float | Placement,
) -> ray.data.Dataset:
    if not isinstance(dataset, ray.data.Dataset):
        raise InvalidRequestError(f"dataset must be a Ray Dataset, not a {type(dataset).__name__}")
    _job(options)  # Refuses a wrong option here, and not in an actor.
    numbered = _numbered(dataset, column, row_id)
    arguments = (opener, options, column, row_id)
    return map_replicas(
        numbered, _TableReplica, arguments, replicas=replicas, gpus=gpus, count=numbered.count()
    )


def _job(options: Mapping[str, object]) -> BatchJob[object]:
    rest = dict(options)
    return make_job(rest.pop("output"), rest)


def _numbered(dataset: ray.data.Dataset, column: str, row_id: str) -> ray.data.Dataset:
    """Read once, in order, so that a row that Ray runs again has the same number and seed."""
    ordered = ray.data.Dataset.copy(dataset)
    ordered.context.execution_options.preserve_order = True
    held: ray.data.Dataset = ordered.materialize()
    if not (count := held.count()):
        raise InvalidRequestError("dataset has no rows")
    names = held.columns() or []
    if column not in names:
        raise InvalidRequestError(f"dataset has no column {column!r}; {suggest(column, names)}")
    if row_id not in names:
        numbers = ray.data.range(count).rename_columns({"id": row_id})
        held = held.zip(numbers).materialize()
    else:
        _check_ids(held, row_id, count)
    held.context.execution_options.preserve_order = dataset.context.execution_options.preserve_order
    return held


def _check_ids(dataset: ray.data.Dataset, row_id: str, count: int) -> None:
    ids = {row[row_id] for row in dataset.select_columns([row_id]).iter_rows()}
    if len(ids) != count or not all(type(number) is int and number >= 0 for number in ids):
        raise InvalidRequestError(
            f"the column {row_id!r} must hold a different whole number, 0 or more, for each row; "
            "give row_id= a new name to have the rows numbered"
        )
