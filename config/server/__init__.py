"""How requests are served: the bridge to Django, its lanes and locks, and live streams."""
