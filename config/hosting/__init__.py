"""Running a site: its commands, backups and upgrades."""
