"""Class lists as people paste them."""

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from config.classroom.roster.class_list import ClassList
from config.classroom.roster.headings import Role
from config.classroom.roster.names import FullName, loose_key, spanish_order
from config.classroom.roster.nicknames import nicknames_for


def read(text):
    """The pupils that a preview has ticked at first."""
    pasted = ClassList(text)
    return [one.name for one in pasted.candidates(pasted.likely_roles()).values() if one.is_likely]


ANA_AND_BETO = {
    "plain": "Ana López García\nBeto Ruiz Sanz",
    "blank lines": "\ufeff\r\n  Ana   López García \r\n\u00a0\r\nBeto Ruiz Sanz\r\n\r\n",
    "decomposed, with a soft break": "Ana Lo\u0301pez Garci\u0301a\vBeto Ruiz Sanz",
    "notes with no sign": "Ana López García TDAH\nDislexia\nBeto Ruiz Sanz TEA leve",
    "notes in lower case": "Ana López García asma\nBeto Ruiz Sanz alérgico al huevo",
    "numbered": "1. Ana López García\n2) Beto Ruiz Sanz\n3.",
    "numbered tightly": "1.-Ana López García\n２ Beto Ruiz Sanz",
    "bullets": "• Ana López García\n- Beto Ruiz Sanz",
    "bold, in a message": "#\n**Ana López García**\n*Beto Ruiz Sanz*",
    "a document's list": "1.\tAna López García\n2.\tBeto Ruiz Sanz",
    "surnames first": "López García, Ana\nRuiz Sanz,Beto",
    "surnames first, with no comma": "López García Ana\nRuiz Sanz Beto",
    "both ways": "López García, Ana\nBeto Ruiz Sanz",
    "numbered, surnames first": "1. López García, Ana\n2. Ruiz Sanz, Beto",
    "a heading": "ALUMNO/A\nAna López García\nBeto Ruiz Sanz",
    "a heading that says too little": "Nombre\nLópez García, Ana\nRuiz Sanz, Beto",
    "a heading with a comma": "Apellidos, Nombre\nLópez García, Ana\nRuiz Sanz, Beto",
    "a title": "5.º B\nNombre y apellidos\nAna López García\nBeto Ruiz Sanz",
    "a title alone": "CEIP Los Olivos\n5.º B\nAna López García\nBeto Ruiz Sanz\nTotal: 2",
    "a title over columns": "Lista de alumnos\n1\tAna López García\n2\tBeto Ruiz Sanz",
    "three titles": "CEIP Los Olivos;;\nListado;;\nMarta Gil;;\n;;\nNº;Nombre;Apellidos\n"
    "1;Ana;López García\n2;Beto;Ruiz Sanz",
    "tabs": "Nº\tNombre\tApellidos\n1\tAna\tLópez García\n2\tBeto\tRuiz Sanz\n3\t\t",
    "list numbers": "Nº de lista\tNombre\n1\tAna López García\n2\tBeto Ruiz Sanz",
    "pupils' numbers": "Alumno\tNombre\n7001\tAna López García\n7002\tBeto Ruiz Sanz",
    "a roll": "DNI\tNÓMINA\n45123456\tLópez García, Ana\nX1234567L\tRuiz Sanz, Beto",
    "other columns": "Apellidos;Nombre;Notas\nLópez García;Ana;Repite\nRuiz Sanz;Beto;",
    "two surnames": "Apellido 1\tApellido 2\tNombre\nLópez\tGarcía\tAna\nRuiz\tSanz\tBeto",
    "four parts": "APELLIDO1;APELLIDO2;NOMBRE1;NOMBRE2\nLópez;García;Ana;\nRuiz;Sanz;Beto;",
    "ordinals": "Nombre(s),1er apellido,2º apellido\nAna,López,García\nBeto,Ruiz,Sanz",
    "surnames first by the heading": "APELLIDOS Y NOMBRES\nLópez García Ana\nRuiz Sanz Beto",
    "one column of several": "Alumno\tGrupo\nLópez García, Ana\tB\nRuiz Sanz, Beto\tB",
    "whole and in parts": "Alumno;Nombre;Apellidos\nLópez, Ana;Ana;López García\n"
    "Ruiz, B.;Beto;Ruiz Sanz",
    "parents": "Nombre del padre;Nombre;Apellidos;Nombre;Apellidos\nJosé;Ana;López García;Eva;Gil\n"
    "Luis;Beto;Ruiz Sanz;Noa;Paz",
    "headings on each page": "Nº;Alumno\n1;Ana López García\nNº;Alumno\n2;Beto Ruiz Sanz",
    "no headings": "1;Ana López García;5ºB;ana@example.org\n2;Beto Ruiz Sanz;5ºB;",
    "a group first": "5ºB\tM\tAna López García\n5ºB\tH\tBeto Ruiz Sanz",
    "a status": "Ana López García\tAlumna\nBeto Ruiz Sanz\tAlumno",
    "a diagnosis": "Ana López García\tTDAH\nBeto Ruiz Sanz",
    "a diagnosis first": "TDAH\tAna López García\n\tBeto Ruiz Sanz",
    "a diagnosis after a comma": "Ana López García, Asma\nBeto Ruiz Sanz,TDAH",
    "remarks": "Ana López García (TDAH)\nBeto Ruiz Sanz - asma",
    "addresses": "Ana López García <ana@example.org>\nBeto Ruiz Sanz 12/03/2016",
    "a cell of two lines": 'Ana López García\t"Asma\nEpilepsia"\nBeto Ruiz Sanz\t',
    "quoted": '"López García, Ana"\n"Ruiz Sanz, Beto"',
    "quoted, with remarks": '"López García, Ana",Asma\n"Ruiz Sanz, Beto","Asma; gafas"',
    "commas": "Nombre,Apellidos,Edad\nAna,López García,10\nBeto,Ruiz Sanz,11",
    "Excel's own line": "sep=;\nNombre;Apellidos\nAna;López García\nBeto;Ruiz Sanz",
    "bars": "| Nombre | Apellidos |\n|---|---|\n| Ana | López García |\n| Beto | Ruiz Sanz |",
    "English": "Last name\tFirst name\nLópez García\tAna\nRuiz Sanz\tBeto",
    "Catalan": "Cognoms i nom\nLópez García, Ana\nRuiz Sanz, Beto",
}


@pytest.mark.parametrize("text", ANA_AND_BETO.values(), ids=ANA_AND_BETO)
def test_every_form_gives_the_same_pupils(text):
    assert read(text) == [("Ana", "López García"), ("Beto", "Ruiz Sanz")]


@pytest.mark.parametrize(
    "name",
    [
        FullName("Juan Luis", "Bernal Ortiz"),
        FullName("Juan Luis", "Bernal"),
        FullName("Mª José", "Gil"),
        FullName("María del Carmen", "de la Vega Sanz"),
        FullName("Íñigo", "de la Vega"),
        FullName("Hugo", "Martín Alonso"),
        FullName("Youssef", "El Amrani"),
        FullName("NEREA", "SAN JUAN OLMO"),
    ],
    ids=str,
)
def test_given_names_are_told_from_surnames_however_they_are_written(name):
    assert read(f"{name.given} {name.family}") == [name]
    assert read(f"{name.family}, {name.given}") == [name]
    assert read(f"Apellidos y nombre\n{name.family} {name.given}") == [name]


@pytest.mark.parametrize("sign", "\t;,")
def test_with_no_headings_one_column_is_used_until_she_names_another(sign):
    text = "101|Nerea|Olmo\n102|Juan Luis|Bernal".replace("|", sign)
    assert read(text) == [("Nerea", ""), ("Juan Luis", "")]
    chosen = ClassList(text).candidates({1: Role.GIVEN, 2: Role.FAMILY})
    assert [one.name for one in chosen.values()] == [("Nerea", "Olmo"), ("Juan Luis", "Bernal")]


def test_surnames_alone_are_nobodys_name_and_a_mothers_is_not_the_pupils():
    assert read("López García\tAna\nBernal\tJuan Luis") == [("Ana", ""), ("Juan Luis", "")]
    assert read("Xiu Wang\tMaría Wang\nWei Li\tAna Li") == [("Xiu", "Wang"), ("Wei", "Li")]


def test_under_headings_that_name_no_pupil_no_column_is_used():
    assert read("DNI\tResponsable\tObservaciones\n123\tEva Gil\tAsma") == []


def test_odd_names_stay_as_they_are():
    names = ["Alumno 1", "=1+1", "李", "007", 'Ana "Nita" Gil', "Jean-Luc", "Ben Gil"]
    assert [*map(str, read("\n".join(names)))] == names


@pytest.mark.parametrize("text", ["a\n" * 201, "a;" * 101, "a" * 30_001, "ﷺ" * 2000])
def test_a_text_that_is_no_class_list_is_refused_before_it_is_read(text):
    with pytest.raises(ValidationError, match="La lista pasa de 200 filas"):
        ClassList(text)


pieces = st.sampled_from([*'\t;,|"\n (-1\0', "Ana", "de", "Gil", "Nombre", "Apellidos", "DNI"])


@given(st.lists(pieces, max_size=20).map("".join))
def test_any_text_gives_names_made_of_its_own_words_or_a_reason(text):
    try:
        names = read(text)
    except ValidationError as error:
        assert '"' in text and "comillas" in error.messages[0]
    else:
        assert all(name.given and set(str(name)) <= {*text, " "} for name in names)


def test_nicknames_are_as_short_as_tells_them_apart():
    text = (
        "Ana Gil\nLucía García\nLucía Gómez\nEva de la Paz\nEva Sanz\nNoa Ruiz\nNoa Ruiz\nBeto Ruiz"
    )
    assert nicknames_for(read(text), ["BETO"]) == [
        *("Ana", "Lucía Gar.", "Lucía Góm.", "Eva P.", "Eva S.", "Noa R.", "Noa R. 2", "Beto R."),
    ]


words = st.sampled_from(["Ana", "ana", "Aná", "de", "G", "García", "2", "Maximiliano" * 3, "李"])


@given(
    st.lists(st.builds(FullName, words, st.lists(words, max_size=3).map(" ".join))), st.lists(words)
)
def test_nicknames_always_differ_and_fit(names, taken):
    nicknames = nicknames_for(names, taken)
    assert len(set(map(loose_key, nicknames)) - set(map(loose_key, taken))) == len(names)
    assert all(0 < len(nickname) <= 24 for nickname in nicknames)


def test_names_sort_as_in_spanish():
    names = [
        "Álvaro",
        "ana",
        "Bruno",
        "Đorđe",
        "Eva",
        "Łukasz",
        "Nuria",
        "Ñato",
        "Óscar",
        "Øystein",
    ]
    names += ["Peque 2", "Peque 10", "Zoe"]
    assert sorted(set(names), key=spanish_order) == names
