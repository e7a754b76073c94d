-- Four walls, each with one hole, a step round a hexagon from the last. The first hole is at the top.
pattern{duration = 6}
follow()
snipe{radius = 1.6, shape = "flame", colour = "white", life = 2.2}
local bearing = 90 + rand(-30, 30)
for gate = 1, 4 do
  wall{gap = 9 - 2 * rank, gap_x = 8 * cos(bearing), gap_y = 8 * sin(bearing), life = 4.5,
       colour = gate % 2 == 0 and "pink" or "owner"}
  bearing = bearing + 120 * math.floor(rand(0, 2)) - 60
  wait(1)
end
