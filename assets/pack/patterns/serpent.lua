-- A tunnel that swallows you, and then climbs and winds. Its frills catch whoever leaves it.
pattern{duration = 6}
follow()
snipe{radius = 1.6, shape = "flame", colour = "white", life = 2.2}
local roll, side, width = rand(-25, 25), 2 * math.floor(rand(0, 2)) - 1, 6.5 - rank
local colours = {"green", "cyan"}
for hoop = 0, 31 do
  local bend = math.max(0, hoop - 3) / 28
  local x, y = 7.5 * sin(270 * bend) * math.min(1, 3 * bend) * side, 8 * bend
  if hoop % 9 == 4 then
    wall{width = 50, gap = 2 * width - 1.4, gap_x = x, gap_y = y, roll = roll, radius = 0.8, shape = "gem", colour = "violet", life = 4}
  end
  loop(now(14), function(i)
    local around = 360 / 14 * (i + hoop / 2)
    spawn{x = x + width * cos(around), y = y + width * sin(around), roll = roll, radius = 0.7,
          shape = "ring", colour = colours[math.floor(hoop / 4) % 2 + 1], life = 4}
  end)
  wait(0.13)
end
