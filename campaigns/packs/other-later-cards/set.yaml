version: 2
name: Other Later Cards
handle: other-later-cards
