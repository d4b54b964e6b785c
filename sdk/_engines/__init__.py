"""Adapters that turn tokens into tokens. They are imported in the worker process alone."""
