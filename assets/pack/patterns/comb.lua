-- Rows of lasers sweep across, each with two teeth missing from its upper half.
pattern{duration = 6}
follow()
snipe{radius = 1.6, shape = "flame", colour = "white", life = 2.2}
local roll, side = rand(-20, 20), 2 * math.floor(rand(0, 2)) - 1
for pass = 1, 3 do
  for y = -28.5, 28.5, 3 do
    if math.abs(y - 9) > 2 then
      laser{y = y, roll = roll + 65 * (pass - 2) * side, angle = -35, turn = 45 + 10 * rank, radius = 0.6, length = 85,
            warning = 1, life = 1.5, colour = math.abs(y - 9) < 5 and "white" or "red"}
    end
  end
  wait(1.8)
end
