"""What games share to offer problems: positions with one answer, by level, daily and on paper."""
