"""Who plays: names, the players of a device, and linked devices."""
