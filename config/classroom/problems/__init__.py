"""The pages of problems, which may be those of a round, and the round itself."""
