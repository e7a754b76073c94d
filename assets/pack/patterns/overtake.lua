-- The last wall is the fastest, and the first to arrive.
local bearing = rand(0, 360)
local colours = {"blue", "green", "red"}
for order, speed in ipairs{7.5, 12, 22} do
  wall{width = 54, gap = 10 - 2 * rank, gap_x = 10, roll = bearing + 52 * order, speed = speed, life = 68 / speed,
       shape = order == 3 and "flame" or "gem", colour = colours[order]}
  wait(0.6)
end
