-- Walls that spin as they come, so the hole is not where you see it. Each arrives in the upper half.
pattern{duration = 6}
follow()
snipe{radius = 1.6, shape = "flame", colour = "white", life = 2.2}
local arrival, side = 90 + rand(-20, 20), 2 * math.floor(rand(0, 2)) - 1
for turn = 1, 3 do
  local spin = (turn % 2 == 0 and -1 or 1) * (40 + 20 * rank)
  wall{width = 54, gap = 10, gap_x = 10, roll = arrival + 55 * (turn - 2) * side - 2.5 * spin, spin = spin, life = 4.5,
       shape = "cog", colour = turn % 2 == 0 and "yellow" or "blue"}
  wait(1.5)
end
