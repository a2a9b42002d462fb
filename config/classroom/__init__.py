"""A room for a whole lesson: pupils join once, and the host runs rounds of any game."""
