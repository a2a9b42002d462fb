"""Guesses for a secret that a test knows."""


def wrong_guesses(secret, count):
    """That many different guesses, none of them the secret."""
    wheels = ("1234567890" * 2, "9753186420" * 2)
    guesses = [wheel[start : start + len(secret)] for start in range(10) for wheel in wheels]
    return [guess for guess in guesses if guess != secret][:count]
