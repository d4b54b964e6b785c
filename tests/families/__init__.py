"""Recent model families, on each engine that supports them."""
