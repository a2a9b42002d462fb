"""What belongs to no one game: the home page, errors, guards, shared files and tags."""
