# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.entrypoints.launchers.grpc_server import main as main, serve_grpc as serve_grpc
__all__ = ['main', 'serve_grpc']
