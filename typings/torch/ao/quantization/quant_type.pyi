# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import enum
class QuantType(enum.IntEnum):
    DYNAMIC = 0
    STATIC = 1
    QAT = 2
    WEIGHT_ONLY = 3
_quant_type_to_str: dict[QuantType, str]
def _get_quant_type_to_str(quant_type: QuantType) -> str: ...
def _quant_type_from_str(name: str) -> QuantType: ...
__all__ = ['QuantType']
