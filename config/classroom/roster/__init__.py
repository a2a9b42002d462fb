"""Pupils' names, and the reading of a pasted list of them. Nothing here touches the database."""
