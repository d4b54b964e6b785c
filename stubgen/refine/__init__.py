"""Says more in a signature than upstream does, where the function's body makes it certain."""
