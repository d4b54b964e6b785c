# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import mlx.core
from mlx.core import array, Dtype, StreamOrDevice, scalar
from collections.abc import Sequence
def __getattr__(arg: object, /) -> object: ...
def seed(seed: int) -> None: ...
def key(seed: int) -> mlx.core.array: ...
def split(key: array, num: int = 2, stream: StreamOrDevice = None) -> array: ...
def uniform(
    low: scalar | array = 0,
    high: scalar | array = 1,
    shape: Sequence[int] = [],
    dtype: Dtype | None = ...,
    key: array | None = None,
    stream: StreamOrDevice = None,
) -> array: ...
def normal(
    shape: Sequence[int] = [],
    dtype: Dtype | None = ...,
    loc: scalar | array | None = None,
    scale: scalar | array | None = None,
    key: array | None = None,
    stream: StreamOrDevice = None,
) -> array: ...
def multivariate_normal(
    mean: array,
    cov: array,
    shape: Sequence[int] = [],
    dtype: Dtype | None = ...,
    key: array | None = None,
    stream: StreamOrDevice = None,
) -> array: ...
def randint(
    low: scalar | array,
    high: scalar | array,
    shape: Sequence[int] = [],
    dtype: Dtype | None = ...,
    key: array | None = None,
    stream: StreamOrDevice = None,
) -> array: ...
def bernoulli(
    p: scalar | array = 0.5,
    shape: Sequence[int] | None = None,
    key: array | None = None,
    stream: StreamOrDevice = None,
) -> array: ...
def truncated_normal(
    lower: scalar | array,
    upper: scalar | array,
    shape: Sequence[int] | None = None,
    dtype: Dtype | None = ...,
    key: array | None = None,
    stream: StreamOrDevice = None,
) -> array: ...
def gumbel(
    shape: Sequence[int] = [],
    dtype: Dtype | None = ...,
    key: array | None = None,
    stream: StreamOrDevice = None,
) -> array: ...
def categorical(
    logits: array,
    axis: int = -1,
    shape: Sequence[int] | None = None,
    num_samples: int | None = None,
    key: array | None = None,
    stream: StreamOrDevice = None,
) -> array: ...
def laplace(
    shape: Sequence[int] = [],
    dtype: Dtype | None = ...,
    loc: float = 0.0,
    scale: float = 1.0,
    key: array | None = None,
    stream: StreamOrDevice = None,
) -> array: ...
def permutation(
    x: int | array,
    axis: int = 0,
    key: array | None = None,
    stream: StreamOrDevice = None,
) -> array: ...
