# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
import dis
from typing import Any
from torch._dynamo.bytecode_transformation import Instruction
TERMINAL_OPCODES: set[int]
JUMP_OPCODES: set[int]
JUMP_OPNAMES: set[str]
HASLOCAL: set[int]
HASFREE: set[int]
stack_effect = dis.stack_effect
def get_indexof(insts: list[Instruction]) -> dict[Instruction, int]: ...
def remove_dead_code(instructions: list[Instruction]) -> list[Instruction]: ...
def remove_pointless_jumps(instructions: list[Instruction]) -> list[Instruction]: ...
def propagate_line_nums(instructions: list[Instruction]) -> None: ...
def remove_extra_line_nums(instructions: list[Instruction]) -> None: ...
@dataclasses.dataclass
class ReadsWrites:
    reads: set[Any]
    writes: set[Any]
    visited: set[Any]
def livevars_analysis(instructions: list[Instruction], instruction: Instruction) -> set[Any]: ...
@dataclasses.dataclass
class FixedPointBox:
    value: bool = True
@dataclasses.dataclass
class StackSize:
    low: int | float
    high: int | float
    fixed_point: FixedPointBox
    def zero(self) -> None: ...
    def offset_of(self, other: StackSize, n: int) -> None: ...
    def exn_tab_jump(self, depth: int) -> None: ...
def stacksize_analysis(instructions: list[Instruction]) -> int | float: ...
