"""The site with an empty view added: as it is served, and as stock Django would serve it."""
