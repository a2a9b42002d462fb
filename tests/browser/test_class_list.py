"""A pasted list's preview, with and without JavaScript."""

import pytest

from tests.browser.playing import press

LIST = '101\tNerea\tOlmo\t"Asma\nEpilepsia"\n102\tJuan Luis\tBernal\n103\tMarta\tGil'


@pytest.mark.parametrize("has_script", [True, False])
def test_she_names_a_column_unticks_a_row_and_confirms(new_page, expect, has_script):
    page = new_page(java_script_enabled=has_script)
    page.goto("/sala/")
    press(page, "Crear sala")
    page.get_by_role("link", name="Alumnos").click()
    page.fill("[name=names]", LIST)
    press(page, "Añadir")
    expect(page.locator("[data-given]")).to_have_count(3)
    expect(page.get_by_text("Asma")).to_be_hidden()
    page.get_by_role("checkbox", name="Marta").uncheck()
    expect(page.locator("#no-surnames")).to_be_visible()
    page.click("#columns summary")
    page.get_by_label("3. Olmo").select_option(label="Apellidos")
    if not has_script:
        press(page, "Actualizar")
    expect(page.locator("[data-family=Bernal]")).to_be_visible()
    press(page, "Confirmar")
    expect(page.locator("#added")).to_have_text("Se han añadido 2 alumnos.")
    expect(page.locator(".full-name")).to_have_text(["Nerea Olmo", "Juan Luis Bernal"])
