version: 2
name: Gambler's Chest
handle: gamblers-chest
