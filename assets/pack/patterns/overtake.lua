-- The last wall is the fastest and the heaviest, and the first to arrive. The holes are in the upper half.
pattern{duration = 6}
follow()
snipe{radius = 1.6, shape = "flame", colour = "white", life = 2.2}
local bearing, side = 90 + rand(-20, 20), 2 * math.floor(rand(0, 2)) - 1
local colours = {"blue", "green", "red"}
for order, speed in ipairs{7, 12, 32} do
  wall{width = 60, gap = 10 - 2 * rank, gap_x = 10, roll = bearing + 52 * (order - 2) * side, speed = speed, life = 68 / speed,
       damage = order == 3 and 1.5 or nil, shape = order == 3 and "flame" or "gem", colour = colours[order]}
  wait(1.2)
end
