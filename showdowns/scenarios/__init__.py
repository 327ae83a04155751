"""Three small games. Each folder holds one game's pure `rules`, its commands and its pages."""
