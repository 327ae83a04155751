version: 2
name: Lonely Tree
handle: lonely-tree
