version: 1
name: Lonely Tree
handle: lonely-tree
