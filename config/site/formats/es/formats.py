"""Spanish schoolbooks write 27.216, where Django writes 27 216."""

THOUSAND_SEPARATOR = "."
