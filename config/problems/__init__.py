"""Problems with one answer: alone, daily, on paper and as a round. Each game gives a `Ladder`."""
