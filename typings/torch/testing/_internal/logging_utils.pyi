# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch._dynamo
from typing import Any
from collections.abc import Mapping
import torch._dynamo.test_case
import unittest.mock
import contextlib
import torch._logging
import torch._logging._internal
from contextlib import AbstractContextManager
from collections.abc import Callable
import io
@contextlib.contextmanager
def preserve_log_state() -> Any: ...
def log_settings(settings: Any) -> Any: ...
def log_api(
    *,
    all: int | None = ...,
    dynamo: int | None = ...,
    aot: int | None = ...,
    autograd: int | None = ...,
    dynamic: int | None = ...,
    inductor: int | None = ...,
    distributed: int | None = ...,
    c10d: int | None = ...,
    ddp: int | None = ...,
    fsdp: int | None = ...,
    dtensor: int | None = ...,
    onnx: int | None = ...,
    bytecode: bool = ...,
    aot_graphs: bool = ...,
    aot_joint_graph: bool = ...,
    ddp_graphs: bool = ...,
    graph: bool = ...,
    graph_code: bool = ...,
    graph_code_verbose: bool = ...,
    graph_breaks: bool = ...,
    side_effects: bool = ...,
    graph_sizes: bool = ...,
    guards: bool = ...,
    recompiles: bool = ...,
    recompiles_verbose: bool = ...,
    trace_source: bool = ...,
    trace_call: bool = ...,
    trace_bytecode: bool = ...,
    output_code: bool = ...,
    kernel_code: bool = ...,
    schedule: bool = ...,
    perf_hints: bool = ...,
    pre_grad_graphs: bool = ...,
    post_grad_graphs: bool = ...,
    ir_pre_fusion: bool = ...,
    ir_post_fusion: bool = ...,
    onnx_diagnostics: bool = ...,
    fusion: bool = ...,
    overlap: bool = ...,
    export: int | None = ...,
    modules: Mapping[str, int | bool] | None = ...,
    cudagraphs: bool = ...,
    sym_node: bool = ...,
    compiled_autograd: bool = ...,
    compiled_autograd_verbose: bool = ...,
    cudagraph_static_inputs: bool = ...,
    benchmarking: bool = ...,
    autotuning: bool = ...,
    autotuning_inputs: bool = ...,
    incremental: bool = ...,
    graph_region_expansion: bool = ...,
    inductor_metrics: bool = ...,
    hierarchical_compile: bool = ...,
    compute_dependencies: bool = ...,
    caching: bool = ...,
    partitioned_scatter: bool = ...,
) -> Any: ...
def kwargs_to_settings(**kwargs: Any) -> Any: ...
def make_logging_test(**kwargs: Any): ...
def make_settings_test(settings: Any): ...
class LoggingTestCase(torch._dynamo.test_case.TestCase):
    @classmethod
    def setUpClass(cls) -> None: ...
    @classmethod
    def tearDownClass(cls) -> None: ...
    def hasRecord(self, records: Any, m: Any) -> bool: ...
    def getRecord(self, records: Any, m: Any) -> Any: ...
    def _handler_watcher(self, record_list: Any) -> Any: ...
def logs_to_string(module: Any, log_option: Any) -> Any: ...
def multiple_logs_to_string(
    module: str,
    *log_options: str,
) -> tuple[list[io.StringIO], Callable[[], AbstractContextManager[None]]]: ...
