"""Recreo on a teacher's own computer: `open`, and the page that stands in for a terminal."""
