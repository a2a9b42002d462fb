"""Common given names, which tell where a name's surnames begin when nothing else does."""

from config.classroom.roster.names import loose_key

# Those that are often surnames too, such as Martín, Alonso or Paz, would mislead.
_COMMON = """
    aaron abril ada adam adara adrian adriana agustin agustina aina ainara ainhoa aisha aitana aitor
    alan alba alberto alejandra alejandro alex alexander alexandra alexia alfonso alicia alma alvaro
    amaia amanda amelia amir amparo ana andrea andres angel angela antonella antonia antonio ariadna
    arnau arturo asier aurora axel aya azahara beatriz belen benjamin berta biel blanca bruno camila
    camilo candela carla carlos carlota carmen carolina catalina cecilia celia cesar chloe clara
    claudia cristian cristina daniel daniela dario david diana diego dolores dylan eduardo elena
    elias elisa elizabeth elsa emilia emiliano emilio emma enrique enzo eric erik ernesto esther eva
    fatima federico felipe fernanda fernando florencia francisca francisco gabriel gabriela gael
    gala gloria gonzalo guadalupe guillermo gustavo hector helena hugo ian ignacio iker ines inigo
    irene iria iris isaac isabel isabella ismael ivan izan jaime jan javier javiera jesus jimena
    joan joaquin joel john jon jordi jorge jose josefa josefina juan juana julia julieta julio kevin
    laia laura leire leo leonardo leyre lia liam lola lorena luca lucas lucia luciana luis luisa luz
    macarena maite malak manuel manuela mar mara marc marco marcos margarita maria mariana marina
    mario marta martina mary mateo matias maximiliano mercedes mia miguel miriam mohamed monica
    nahia naia natalia nerea nicolas nil noa noah noelia nora nuria oliver olivia omar oscar pablo
    paola patricia pau paula pedro pilar pol rafael ramon raquel raul regina renata ricardo roberto
    rocio rodrigo rosa ruben samuel sandra santiago sara saul sebastian sergio silvia sofia teresa
    thiago tomas triana unai valentina valeria vera veronica victor victoria ximena yasmin youssef
    zoe
"""
_KEYS = {*_COMMON.split(), "ma", "ma."}  # Mª, which is how a list writes María


def begins_with_one(text: str) -> bool:
    """Whether the first word is a common given name."""
    return loose_key(text.partition(" ")[0]).replace("m.a", "ma") in _KEYS
