"""The parts of a board that come by the dozen, which a loop in the template would be slow to draw."""

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from campaigns.templatetags.components import do
from showdowns.views.board import Board

register = template.Library()


@register.simple_tag
def pieces(board: Board) -> SafeString:
    return SafeString("".join(piece.svg for piece in board.pieces))


@register.simple_tag(takes_context=True)
def tool_forms(context: Context, board: Board) -> SafeString:
    actions = {command: do(context, command) for command in {tool.command for tool in board.tools}}
    return SafeString("".join(tool.form(board.id, actions[tool.command]) for tool in board.tools))
