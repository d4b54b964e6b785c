"""The engine's process: its wire protocol, its loop, and each request's state."""
