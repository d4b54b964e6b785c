"""The stubs beside the real packages, and beside what mypy's stubgen makes of those."""
