-- A globe forms round you and closes. The way out is its mouth, which is in its upper half.
local COUNT, SIZE = 260, 15
local side = 2 * math.floor(rand(0, 2)) - 1
for bite = 1, 3 do
  local x, y, z, mouth = now(target.x), now(target.y), now(target.z), 90 + 65 * (bite - 2) * side + rand(-15, 15)
  local cx, cy = now(cos(mouth)), now(sin(mouth))
  loop(now(COUNT), function(i)
    local depth = now(1 - (2 * i - 1) / COUNT)
    local across = now(math.sqrt(1 - depth * depth))
    local u, v = now(across * cos(137.5 * i)), now(across * sin(137.5 * i))
    local beyond = now(0.66 + 0.08 * rank - u * cx - v * cy)
    for _, lip in ipairs{true, false} do
      spawn{x = x + SIZE * u, y = y + SIZE * v, z = z + SIZE * depth, radius = 0.7, life = 1.95,
            move = towards(0, {x = x, y = y, z = z}, 0.62), shape = "gem", colour = lip and "white" or "red",
            when = lip and math.min(beyond, 0.2 - beyond) or beyond - 0.2}
    end
  end)
  wait(2.1)
end
