-- Rows of lasers sweep across, each with two teeth missing.
local roll = rand(0, 360)
for pass = 1, 3 do
  for y = -28.5, 28.5, 3 do
    if math.abs(y - 9) > 2 then
      laser{y = y, roll = roll + 55 * pass, angle = -35, turn = 45 + 10 * rank, radius = 0.6, length = 85,
            warning = 1, life = 1.5, colour = math.abs(y - 9) < 5 and "white" or "red"}
    end
  end
  wait(1.8)
end
