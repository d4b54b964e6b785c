# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.multimodal import hasher as hasher, inputs as inputs, registry as registry
from vllm.multimodal.hasher import MultiModalHasher as MultiModalHasher
from vllm.multimodal.inputs import (
    BatchedTensorInputs as BatchedTensorInputs,
    MultiModalKwargsItems as MultiModalKwargsItems,
    NestedTensors as NestedTensors,
)
from vllm.multimodal.registry import MultiModalRegistry as MultiModalRegistry
MULTIMODAL_REGISTRY: MultiModalRegistry
__all__ = [
    'BatchedTensorInputs',
    'MultiModalHasher',
    'MultiModalKwargsItems',
    'NestedTensors',
    'MULTIMODAL_REGISTRY',
    'MultiModalRegistry',
]
