"""From the campaign to the engine and back: set-up, fights, aftermath, results and the campaign file."""
