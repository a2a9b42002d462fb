"""What the rest of the site's pages ask about this computer."""

from django import template
from django.template import Context
from django.utils.translation import gettext as _

from config.computer import owner
from config.computer.phones import Reach
from config.computer.server import Server
from config.server.network import Address, Kind

register = template.Library()


@register.simple_tag(takes_context=True)
def owns_computer(context: Context) -> bool:
    """Whether the page is for the owner."""
    return owner.is_owner(context["request"].COOKIES)


@register.simple_tag
def phones_reach() -> Reach | None:
    """How things stand for phones, where `open` started the site."""
    return Server.running.phones.reach if Server.running else None


@register.filter
def reaches_no_phone(link: str) -> bool:
    """Whether `open` started the site, and has only this computer's own address to give."""
    return bool(Server.running) and ("//localhost" in link or "//127." in link)


@register.filter
def network_name(address: Address) -> str:
    """What a teacher would call the network of an address."""
    names = {
        Kind.WIFI: _("Wifi"),
        Kind.CABLE: _("Cable"),
        Kind.WIFI_OR_CABLE: _("Wifi o cable"),
        Kind.VIRTUAL: _("VPN o red virtual"),
    }
    return names.get(address.kind, address.adapter)
