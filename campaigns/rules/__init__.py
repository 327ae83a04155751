"""The game's rules, one file for each topic. They run inside an action and know nothing of HTTP or undo."""
