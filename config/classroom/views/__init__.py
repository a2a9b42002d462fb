"""The pages and actions of a room."""
