"""How large a model is, from the listing of its files and their headers. It reads no weights."""
