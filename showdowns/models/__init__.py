from showdowns.models.moves import Move, Played

__all__ = ["Move", "Played"]
