"""Every page and state of the site, reached by playing.

Each module here is a tour, named after its file. Its generator `tour(new_page, server)` yields a
name and a page at each state. Tests check every state, and scripts take pictures of them.
"""

NAMES = ("Íñigo", "Guadalupe", "李", "Mohamed", "Noa", "Maximiliano", "Lucía")
