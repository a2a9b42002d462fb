"""The zip for Windows: how it is built, and the files that only it has."""
