"""`sdk.connect`: real servers, and a scripted one for the faults that those will not make."""
