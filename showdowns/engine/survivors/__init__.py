"""What survivors do in a showdown: their acts, attacks and survival actions."""
