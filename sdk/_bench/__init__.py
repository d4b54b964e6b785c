"""Load tests: what `sdk bench` measures."""
