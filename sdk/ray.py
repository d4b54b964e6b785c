"""Batch jobs on a Ray cluster. It needs the `ray` extra."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Unpack

from msgspec import Meta, convert
from typing_extensions import TypeForm

from sdk._api.load import load
from sdk._api.model import Model, client_of
from sdk._types.checking import check_text, check_value
from sdk._types.lazy import LazyModule
from sdk._types.options import Count, JobOptions

if TYPE_CHECKING:
    from ray import data as ray_data
else:
    ray_data = LazyModule("ray.data")

__all__ = ["batch"]

_Gpus = Annotated[float, Meta(ge=0, le=1024, description="a number from 0 to 1024")]


def batch(
    dataset: "ray_data.Dataset",
    model: str | Callable[[], Model],
    *,
    column: str = "prompt",
    row_id: str = "row_id",
    replicas: int = 1,
    gpus_per_replica: float = 0,
    output: TypeForm[object] = None,
    **options: Unpack[JobOptions],
) -> "ray_data.Dataset":
    """The dataset's rows, in any order, each with the columns of its answer.

    `model` is a name for `sdk.load`, or a function that opens one; each replica calls it once.
    Rows are numbered from 0 in the column `row_id`, unless that is there already. A row's seed is
    `seed` plus its number. The dataset is read now, and the model runs when the result is.
    """
    from sdk._batch.ray.datasets import answer_dataset

    opener = model if callable(model) else partial(load, check_text(model, "model"))
    return answer_dataset(
        dataset,
        lambda: client_of(opener()),
        {**options, "output": output},
        column=check_text(column, "column"),
        row_id=check_text(row_id, "row_id"),
        replicas=convert(check_value("replicas", replicas, Count), int),
        gpus=convert(check_value("gpus_per_replica", gpus_per_replica, _Gpus), float),
    )
