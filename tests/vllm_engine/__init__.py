"""What vLLM alone has: its options, its arguments and speculative decoding."""
