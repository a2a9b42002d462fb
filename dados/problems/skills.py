"""What whoever masters each level can do, in words for a family who has never seen the game."""

from django.utils.translation import gettext_lazy as _

SKILLS = {
    1: _("Ver que un número sale más si está en más caras del dado."),
    2: _("Contar las caras de un dado para decidir qué es más probable."),
    3: _("Contar de cuántas formas sale una suma con dos dados."),
    4: _("Decidir cuál de dos sumas es más probable, contando sus casos."),
    5: _("Contar los casos de otros sucesos, como sacar un doble o algún seis."),
    6: _("Calcular cuántas veces pasará algo, más o menos, en muchas tiradas."),
    7: _("Entender que lo que ya ha salido no cambia la próxima tirada."),
    8: _("Decidir si un juego de azar es justo."),
    9: _("Razonar con dados distintos de los de siempre."),
    10: _("Averiguar cuál de dos dados gana más veces, sin fiarse de las apariencias."),
    11: _("Revisar una probabilidad cuando se sabe algo más de la tirada."),
}
