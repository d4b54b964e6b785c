# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import dataclasses
import subprocess
from collections.abc import Sequence
from typing import Any
from unittest.mock import patch
import torch
import torch._dynamo
import torch._dynamo.test_case
def _decode_subprocess_output(output: bytes) -> str: ...
@dataclasses.dataclass
class MinifierTestResult:
    minifier_code: str
    repro_code: str
    def _get_module(self, t: str) -> str: ...
    def get_exported_program_path(self) -> str | None: ...
    def minifier_module(self) -> str: ...
    def repro_module(self) -> str: ...
class MinifierTestBase(torch._dynamo.test_case.TestCase):
    DEBUG_DIR: str = ...
    @classmethod
    def setUpClass(cls) -> None: ...
    @classmethod
    def tearDownClass(cls) -> None: ...
    def _gen_codegen_fn_patch_code(self, device: str, bug_type: str) -> str: ...
    def _maybe_subprocess_run(
        self,
        args: Sequence[Any],
        *,
        isolate: bool,
        cwd: str | None = None,
    ) -> subprocess.CompletedProcess[bytes]: ...
    def _run_test_code(
        self,
        code: str,
        *,
        isolate: bool,
    ) -> tuple[subprocess.CompletedProcess[bytes], str | Any]: ...
    def _run_minifier_launcher(
        self,
        repro_dir: str,
        isolate: bool,
        *,
        minifier_args: Sequence[Any] = (),
        repro_after: str | None = None,
    ) -> tuple[subprocess.CompletedProcess[bytes], str]: ...
    def _run_repro(
        self,
        repro_dir: str,
        *,
        isolate: bool = True,
    ) -> tuple[subprocess.CompletedProcess[bytes], str]: ...
    def _gen_test_code(self, run_code: str, repro_after: str, repro_level: int) -> str: ...
    def _run_full_test(
        self,
        run_code: str,
        repro_after: str,
        expected_error: str | None,
        *,
        isolate: bool,
        minifier_args: Sequence[Any] = (),
    ) -> MinifierTestResult | None: ...
