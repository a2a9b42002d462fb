"""What games share to store problems: positions with one answer, by level, daily and on paper."""
