"""Variables that vLLM reads as it is imported, so import this first. The user's own win."""

import os

os.environ.setdefault("VLLM_NO_USAGE_STATS", "1")
# The worker already is a process of its own.
os.environ.setdefault("VLLM_ENABLE_V1_MULTIPROCESSING", "0")
# The worker has threads, which a fork would not survive.
os.environ.setdefault("VLLM_WORKER_MULTIPROC_METHOD", "spawn")
