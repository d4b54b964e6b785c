# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch
from collections.abc import Sequence
from tensorboard.compat.proto.node_def_pb2 import NodeDef  # type: ignore[attr-defined, import-not-found, import-untyped]
from tensorboard.compat.proto.attr_value_pb2 import AttrValue  # type: ignore[attr-defined, import-not-found, import-untyped]
from tensorboard.compat.proto.tensor_shape_pb2 import TensorShapeProto  # type: ignore[attr-defined, import-not-found, import-untyped]
def attr_value_proto(
    dtype: object,
    shape: Sequence[int] | None,
    s: str | None,
) -> dict[str, AttrValue]: ...
def tensor_shape_proto(outputsize: Sequence[int]) -> TensorShapeProto: ...
def node_proto(
    name: str,
    op: str = 'UnSpecified',
    input: list[str] | str | None = None,
    dtype: torch.dtype | None = None,
    shape: tuple[int, ...] | None = None,
    outputsize: Sequence[int] | None = None,
    attributes: str = '',
) -> NodeDef: ...
