# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import dataclasses
import functools
import types
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
from torch._dynamo.bytecode_transformation import Instruction
from torch._dynamo.output_graph import StackLocalsMetadata
log: Logger
@functools.cache
def _get_comprehension_bytecode_prefix() -> list[str]: ...
@dataclasses.dataclass
class ComprehensionAnalysis:
    end_ip: int
    result_var: str | None
    result_on_stack: bool
    iterator_vars: list[str]
    walrus_vars: list[str]
    captured_vars: list[str]
def _is_comprehension_start(tx: InstructionTranslatorBase) -> bool: ...
def _find_comprehension_end_for_ip(tx: InstructionTranslatorBase) -> int: ...
def _analyze_comprehension(tx: InstructionTranslatorBase) -> ComprehensionAnalysis: ...
def _handle_comprehension_graph_break(tx: InstructionTranslatorBase, inst: Instruction) -> None: ...
def _build_comprehension_fn(
    tx: InstructionTranslatorBase,
    analysis: ComprehensionAnalysis,
    start_ip: int,
    stack_pops: int,
    stack_pops_null_mask: list[bool],
    nonnull_count: int,
    meta: StackLocalsMetadata,
) -> tuple[types.CodeType, str]: ...
def _copy_comprehension_bytecode(
    tx: InstructionTranslatorBase,
    start_ip: int,
    end_ip: int,
) -> list[Instruction]: ...
def maybe_setup_comprehension_speculation(
    tx: InstructionTranslatorBase,
    inst: Instruction,
) -> bool: ...
