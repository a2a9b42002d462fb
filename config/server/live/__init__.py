"""Live updates. An event carries only a version; the page then fetches its own view of the game."""
