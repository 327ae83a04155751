version: 2
set_ups:
  - name: Gold Smoke Knight
    monster: Gold Smoke Knight
    unconfirmed: true
    monster_at: [[11, 8]]
    survivors_at: [[8, 5], [15, 5], [8, 12], [15, 12]]
    random_terrain: 3
    instinct_name: All is Ash
    instinct:
      - {do: place_monster, at: centre}
      - {do: each, who: survivor, steps: [bash, +1 bleeding, {do: knockback, amount: 8, direction: inwards}]}
      - end the turn
