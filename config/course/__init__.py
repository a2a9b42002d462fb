"""Ready lessons: what each holds, and running one in a room."""
