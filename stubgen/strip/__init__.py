"""Reduces a module's source to its declarations, by syntax alone."""
