-- The last flare: the star throws off its shells, each with one rent, inside a cage of beams.
local roll = rand(0, 360)
for beam = 1, 12 do
  laser{x = 27, angle = -6, roll = 30 * beam, length = 70, radius = 0.7, warning = 0.8, life = 3.2, colour = "red"}
end
for shell = 1, 3 do
  wall{width = 50, gap = 10 - 2 * rank, gap_x = 8.5, roll = roll + 62 * shell, speed = 21, life = 3.3, shape = "flame",
       colour = shell == 2 and "orange" or "owner"}
  wait(0.8)
end
