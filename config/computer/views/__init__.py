"""The owner's page, and what she does from it."""
