"""Problemas: the ladder that this game gives `config.problems`."""
