"""What whoever masters each level can do, in words for a family who has never seen the game."""

from django.utils.translation import gettext_lazy as _

SKILLS = {
    6: _("Quedarse con lo que una pista confirma y descartar lo que niega."),
    7: _("Entender que una cifra puede ser buena y estar en otro sitio."),
    8: _("Colocar tres cifras descartando los sitios donde no pueden ir."),
    9: _("Juntar lo que dicen dos pistas para llegar a una respuesta."),
    10: _("Seguir varias pistas a la vez para ordenar cuatro cifras."),
    11: _("Razonar con pistas que dicen cuántas cifras valen, pero no cuáles."),
    12: _("Usar lo que deduce de una pista para entender la siguiente."),
    1: _("Descartar con orden entre las diez cifras hasta dar con la clave."),
    2: _("Comparar dos pistas parecidas y sacar conclusiones de lo que cambia."),
    3: _("Encadenar varias deducciones, cada una apoyada en la anterior."),
    13: _("Hacer una suposición y comprobar si lleva a una contradicción."),
    4: _("Probar varias suposiciones seguidas sin perder el hilo."),
    14: _("Mantener el orden en un razonamiento largo, con cinco cifras."),
    5: _("Elegir qué suponer para resolver un problema de muchos pasos."),
}
