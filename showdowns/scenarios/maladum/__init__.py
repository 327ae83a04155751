"""An encounter grid for the keywords of Maladum: Beasts of Enveron. Players enter characters and what they roll."""
