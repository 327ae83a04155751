"""The rules of a showdown, as a pure function: see `play.apply`. Nothing here knows Django or reads a clock."""
