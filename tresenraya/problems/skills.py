"""What whoever masters each level can do, in words for a family who has never seen the game."""

from django.utils.translation import gettext_lazy as _

SKILLS = {
    5: _("Ver la jugada que completa su raya."),
    6: _("Fijarse en lo que va a hacer el rival, e impedirlo."),
    7: _("Elegir la mejor de dos jugadas: ganar antes que defenderse."),
    8: _("Encontrar la jugada ganadora en un tablero grande."),
    9: _("Repasar todo un tablero grande hasta descubrir el peligro."),
    1: _("Pensar una jugada por delante, para amenazar de dos formas a la vez."),
    10: _("Ponerse en el lugar del rival y evitar su trampa antes de que la monte."),
    3: _("Encontrar una doble amenaza escondida entre muchas fichas."),
    11: _("Planear tres jugadas, previendo cada respuesta del rival."),
    12: _("Comparar varios planes y quedarse con el único que gana."),
    4: _("Trazar un plan entero antes de mover, con muchas opciones abiertas."),
}
