version: 2
name: Lion Knight
handle: lion-knight
timeline:
  - {year: 6, name: An Uninvited Guest, introduces: true}
  - {year: 8, name: 'Places, Everyone!'}
  - {year: 12, name: 'Places, Everyone!'}
  - {year: 16, name: 'Places, Everyone!'}
