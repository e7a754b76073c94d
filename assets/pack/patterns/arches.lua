-- The third flare: loops of fire leap out, and fall on where you were.
for leap = 1, 2 do
  local at, roll = {x = now(target.x), y = now(target.y), z = now(target.z)}, rand(0, 360)
  for link = 1, 5 do
    cone{count = 5 + 4 * rank, spread = 150, roll = roll + 9 * link, move = towards(26, at, 0.9), life = 2.5,
         radius = 1.5 - 0.15 * link, shape = "flame", colour = link == 1 and "yellow" or "orange"}
    wait(0.08)
  end
  cone{count = 16 + 24 * rank, spread = 34, filled = true, aimed = true, speed = 22, radius = 0.7, life = 2.8}
  wait(1)
end
