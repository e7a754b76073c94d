-- Walls that pass you, stop, and come back with their holes turned.
local roll = rand(0, 360)
for throw = 1, 2 do
  wall{width = 54, gap = 10.5 - 2 * rank, gap_x = 10, roll = roll + 62 * throw, spin = 18, life = 4.9,
       move = accelerated(40, -14.5), shape = "ring", colour = throw == 1 and "orange" or "green"}
  wait(3.05)
end
