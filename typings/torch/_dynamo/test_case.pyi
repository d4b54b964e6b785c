# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from logging import Logger, NullHandler
import contextlib
import unittest
from collections.abc import Callable
from typing import Any
from torch._dynamo import polyfills
from torch.testing._internal.common_utils import TestCase as TorchTestCase
log: Logger
def run_tests(needs: str | tuple[str, ...] = ()) -> None: ...
class TestCase(TorchTestCase):
    _exit_stack: contextlib.ExitStack
    @classmethod
    def tearDownClass(cls) -> None: ...
    @classmethod
    def setUpClass(cls) -> None: ...
    def setUp(self) -> None: ...
    def tearDown(self) -> None: ...
    def before_cuda_memory_leak_check(self) -> None: ...
    def assertEqual(
        self,
        x: Any,
        y: Any,
        *args: Any,
        msg: str | Callable[[str], str] | None = ...,
        atol: float | None = ...,
        rtol: float | None = ...,
        equal_nan: Any = ...,
        exact_dtype: Any = ...,
        exact_device: Any = ...,
        exact_layout: Any = ...,
        exact_stride: Any = ...,
        exact_is_coalesced: Any = ...,
    ) -> None: ...
    def assertExpectedInline(
        self,
        *args: Any,
        actual: Any = ...,
        expect: Any = ...,
        skip: Any = ...,
        ignore_comments: Any = ...,
        ignore_empty_lines: Any = ...,
    ) -> None: ...
    _prior_is_grad_enabled: bool
    _prior_nested_graph_breaks: bool
    handler: NullHandler
class CPythonTestCase(TestCase):
    _stack: contextlib.ExitStack
    dynamo_strict_nopython: bool = ...
    assertEqual = unittest.TestCase.assertEqual
    assertNotEqual = unittest.TestCase.assertNotEqual
    assertTrue = unittest.TestCase.assertTrue
    assertFalse = unittest.TestCase.assertFalse
    assertIs = unittest.TestCase.assertIs
    assertIsNot = unittest.TestCase.assertIsNot
    assertIsNone = unittest.TestCase.assertIsNone
    assertIsNotNone = unittest.TestCase.assertIsNotNone
    assertIn = unittest.TestCase.assertIn
    assertNotIn = unittest.TestCase.assertNotIn
    assertIsInstance = unittest.TestCase.assertIsInstance
    assertNotIsInstance = unittest.TestCase.assertNotIsInstance
    assertAlmostEqual = unittest.TestCase.assertAlmostEqual
    assertNotAlmostEqual = unittest.TestCase.assertNotAlmostEqual
    assertGreater = unittest.TestCase.assertGreater
    assertGreaterEqual = unittest.TestCase.assertGreaterEqual
    assertLess = unittest.TestCase.assertLess
    assertLessEqual = unittest.TestCase.assertLessEqual
    assertRegex = unittest.TestCase.assertRegex
    assertNotRegex = unittest.TestCase.assertNotRegex
    assertCountEqual = unittest.TestCase.assertCountEqual
    assertMultiLineEqual = polyfills.assert_multi_line_equal
    assertSequenceEqual = polyfills.assert_sequence_equal
    assertListEqual = unittest.TestCase.assertListEqual
    assertTupleEqual = unittest.TestCase.assertTupleEqual
    assertSetEqual = unittest.TestCase.assertSetEqual
    assertDictEqual = polyfills.assert_dict_equal
    assertRaises = unittest.TestCase.assertRaises
    assertRaisesRegex = unittest.TestCase.assertRaisesRegex
    assertWarns = unittest.TestCase.assertWarns
    assertWarnsRegex = unittest.TestCase.assertWarnsRegex
    assertLogs = unittest.TestCase.assertLogs
    fail = unittest.TestCase.fail
    failureException: type[BaseException] = ...
    def compile_fn(
        self,
        fn: Callable[..., Any],
        backend: str | Callable[..., Any],
        nopython: bool,
    ) -> Callable[..., Any]: ...
    def _dynamo_test_key(self) -> str: ...
    @classmethod
    def tearDownClass(cls) -> None: ...
    @classmethod
    def setUpClass(cls) -> None: ...
    @contextlib.contextmanager
    def subTest(self, *args: Any, **kwargs: Any) -> Any: ...
    def wrap_with_policy(self, method_name: str, policy: Callable[..., Any]) -> None: ...
