# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.profiler.hooks import hook as hook, instrumentation as instrumentation, launch as launch
from triton.profiler.hooks.hook import HookManager as HookManager
from triton.profiler.hooks.instrumentation import InstrumentationHook as InstrumentationHook
from triton.profiler.hooks.launch import LaunchHook as LaunchHook
