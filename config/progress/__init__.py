"""What a room's record shows of what each pupil has learned, for the host and for families."""
