"""The card editor. Another app's card data gets the same pages by subclassing `ShippedAdmin`."""

from django.contrib import admin

from campaigns.admin import cards, changes, editors, events, sets  # noqa: F401 (each registers its pages)
from campaigns.admin.base import PartAdmin, PartInline, ShippedAdmin

__all__ = ["PartAdmin", "PartInline", "ShippedAdmin"]

admin.site.site_header = admin.site.site_title = "Lantern Ledger admin"
admin.site.index_title = "Shared by every group on this server"
admin.site.enable_nav_sidebar = False  # the help beside each form needs its room
