"""The profile, linking a device, and Mis partidas."""
