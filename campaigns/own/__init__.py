"""A group's own content: its corrections, what it has made, and the editor for both. See docs/own-content.md."""
