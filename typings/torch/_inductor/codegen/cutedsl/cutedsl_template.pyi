# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from itertools import count
from logging import Logger
import functools
from collections.abc import Iterable
from typing import Any
from unittest.mock import patch
from torch._inductor.autotune_process import CuteDSLBenchmarkRequest
from torch._inductor.ir import Buffer, ChoiceCaller, IRNode, Layout, TensorBox
from torch._inductor.codegen.common import KernelTemplate
log: Logger
class CuteDSLTemplate(KernelTemplate):
    kernel_type: type[Any] = ...
    caller_type: type[Any] | None = None
    index_counter: count[int] = ...
    all_templates: dict[str, CuteDSLTemplate] = {}
    def __init__(
        self,
        name: str,
        source: str,
        subgraph_fn: Any | None = None,
        mask_fn: Any | None = None,
    ) -> None: ...
    @staticmethod
    @functools.lru_cache(None)
    def _template_from_string(source: str) -> Any: ...
    def maybe_append_choice(
        self,
        choices: list[Any],
        **kwargs: Any,
    ) -> NotImplementedError | None: ...
    def generate(self, **kwargs: Any) -> ChoiceCaller: ...
    source: str
    subgraph_fn: Any | None
    mask_fn: Any | None
    template: Any
    output_node: Buffer
class CuteDSLTemplateCaller(ChoiceCaller):
    def __init__(
        self,
        name: str,
        input_nodes: list[Buffer],
        layout: Layout,
        make_kernel_render: Any,
        bmreq: CuteDSLBenchmarkRequest,
        template: CuteDSLTemplate,
        mutated_inputs: Iterable[IRNode] | None = None,
        template_kwargs: dict[str, Any] | None = None,
    ) -> None: ...
    def _build_description(self, name: str, template_kwargs: dict[str, Any] | None) -> str: ...
    def __str__(self) -> str: ...
    def benchmark(self, *args: Any, out: Any) -> float: ...
    def output_node(self) -> TensorBox: ...
    def call_name(self) -> str: ...
    def to_callable(self) -> Any: ...
    def hash_key(self) -> str: ...
    def info_dict(self) -> dict[str, Any]: ...
    make_kernel_render: Any
    bmreq: CuteDSLBenchmarkRequest
    template: CuteDSLTemplate
    mutated_inputs: Iterable[IRNode] | None
