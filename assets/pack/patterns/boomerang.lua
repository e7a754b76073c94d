-- Walls that pass you, stop, and come back with their holes turned. The holes keep to the upper half.
pattern{duration = 6}
follow()
snipe{radius = 1.6, shape = "flame", colour = "white", life = 2.2}
local roll, side = 90 + rand(-20, 20), 2 * math.floor(rand(0, 2)) - 1
for throw = 1, 2 do
  wall{width = 54, gap = 10.5 - 2 * rank, gap_x = 10, roll = roll + (62 * throw - 143) * side, spin = 18 * side, life = 4.9,
       move = accelerated(40, -14.5), shape = "ring", colour = throw == 1 and "orange" or "green"}
  wait(3.05)
end
