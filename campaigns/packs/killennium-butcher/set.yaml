version: 2
name: Killennium Butcher
handle: killennium-butcher
