# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import override
from torch._inductor import ir
from torch._inductor.codegen.wrapper import PythonWrapperCodegen
class PythonWrapperMtia(PythonWrapperCodegen):
    @override
    def write_header(self) -> None: ...
    @override
    @staticmethod
    def create(
        is_subgraph: bool,
        subgraph_name: str | None,
        parent_wrapper: PythonWrapperCodegen | None,
        partition_signatures: ir.GraphPartitionSignature | None = None,
    ) -> PythonWrapperCodegen: ...
