"""A room with its round under way."""


def open_room(new_visitor, size, **options):
    """A host on the projector, and that many players, each on their board."""
    host, players = new_visitor(), [new_visitor() for _ in range(size)]
    host.clave(room=1, **options)
    for number, player in enumerate(players, 1):
        player.get(host.path)
        player.act("join", nickname=f"Peque {number}")
    host.reload()
    host.act("start")
    for player in players:
        player.reload()
    return host, players
