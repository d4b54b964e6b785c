"""JSON schemas: made from types, checked against values, and loosened for grammars. No I/O."""
