# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import functools
from enum import Enum
from typing import Any, Optional
class CUTLASSOperationSerializer:
    _SUPPORTED_CLASSES: list[str] = ...
    @classmethod
    def serialize(cls, operation: GemmOperation) -> str: ...  # type: ignore[name-defined]
    @classmethod
    def deserialize(cls, json_str: str) -> GemmOperation: ...  # type: ignore[name-defined]
    @classmethod
    def _gemm_operation_to_json(cls, operation: GemmOperation) -> dict[str, Any]: ...  # type: ignore[name-defined]
    @classmethod
    def _json_to_gemm_operation(cls, json_dict: dict[str, Any]) -> GemmOperation: ...  # type: ignore[name-defined]
    @classmethod
    @functools.lru_cache(None)
    def _tile_description_to_json(cls, tile_desc: TileDescription) -> str: ...  # type: ignore[name-defined]
    @classmethod
    @functools.lru_cache(None)
    def _json_to_tile_description(cls, json_dict: str | None) -> Optional[TileDescription]: ...  # type: ignore[name-defined]
    @classmethod
    @functools.lru_cache(None)
    def _math_instruction_to_json(
        cls,
        math_instruction: Optional[MathInstruction],  # type: ignore[name-defined]
    ) -> str | None: ...
    @classmethod
    @functools.lru_cache(None)
    def _json_to_math_instruction(cls, json_dict: str | None) -> Optional[MathInstruction]: ...  # type: ignore[name-defined]
    @classmethod
    @functools.lru_cache(None)
    def _tensor_description_to_json(
        cls,
        tensor_desc: Optional[TensorDescription],  # type: ignore[name-defined]
    ) -> str | None: ...
    @classmethod
    @functools.lru_cache(None)
    def _json_to_tensor_description(
        cls,
        json_dict: str | None,
        tensor_name: str | None = None,
    ) -> Optional[TensorDescription]: ...  # type: ignore[name-defined]
    @classmethod
    @functools.lru_cache(None)
    def _enum_to_json(cls, enum_value: Enum | None) -> str | None: ...
    @classmethod
    @functools.lru_cache(None)
    def _json_to_enum(cls, json_dict: str | None, enum_class: Any) -> Enum | None: ...
@functools.lru_cache(1)
def get_cutlass_operation_serializer() -> CUTLASSOperationSerializer | None: ...
