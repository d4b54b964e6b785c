# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from torch._C import ScriptFunction
from torch.testing._internal.common_utils import TestCase
def check_output_types(self: Any, func: Any, ref_outputs: Any, args: Any, kwargs: Any) -> None: ...
nn_functional_single_grad: frozenset[str]
def check_against_reference(
    self: Any,
    func: Any,
    reference_func: Any,
    output_func: Any,
    args: Any,
    kwargs: Any = None,
    allow_unused: Any = True,
    check_types: Any = True,
    no_grad: Any = False,
    no_gradgrad: Any = False,
) -> None: ...
class JitCommonTestCase(TestCase):
    def createFunctionFromGraph(self, trace: Any) -> ScriptFunction: ...
    def assertExportImport(self, trace: Any, inputs: Any) -> None: ...
    def assertExportImportModule(self, m: Any, inputs: Any) -> None: ...
    def runAndSaveRNG(self, func: Any, inputs: Any, kwargs: Any = None) -> Any: ...
    def getExportImportCopy(
        self,
        m: Any,
        also_test_file: Any = True,
        map_location: Any = None,
    ) -> Any: ...
    def autoDiffErrorMessage(
        self,
        should_autodiff_node: Any,
        nodes_not_in_diff_graph: Any,
        fusion_nodes_not_found: Any,
        non_fusible_nodes_being_fused: Any,
        fusion_nodes_found: Any,
        nodes_in_diff_graph: Any,
    ) -> Any: ...
    def assertAutodiffNode(
        self,
        graph: Any,
        should_autodiff_node: Any,
        nonfusible_nodes: Any,
        fusible_nodes: Any,
    ) -> None: ...
    def checkShapeAnalysis(
        self,
        out_sizes: list[int] | list[list[int]],
        traced_graph: Any,
        assert_propagation: Any,
        constant_prop: Any = True,
    ) -> None: ...
