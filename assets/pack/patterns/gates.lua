-- Four walls, each with one hole, a step round a hexagon from the last.
local bearing = rand(0, 360)
for gate = 1, 4 do
  wall{gap = 9 - 2 * rank, gap_x = 8 * cos(bearing), gap_y = 8 * sin(bearing), life = 4.5,
       colour = gate % 2 == 0 and "pink" or "owner"}
  bearing = bearing + 120 * math.floor(rand(0, 2)) - 60
  wait(1)
end
