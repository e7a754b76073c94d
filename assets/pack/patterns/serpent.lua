-- A tunnel that swallows you, and then winds.
local roll, width = rand(0, 360), 6.5 - rank
local colours = {"green", "cyan"}
for hoop = 0, 31 do
  local bend = math.max(0, hoop - 3) / 28
  local x, y = 7.5 * sin(270 * bend) * math.min(1, 3 * bend), 8 * bend
  loop(now(14), function(i)
    local around = 360 / 14 * (i + hoop / 2)
    spawn{x = x + width * cos(around), y = y + width * sin(around), roll = roll, radius = 0.7,
          shape = "ring", colour = colours[math.floor(hoop / 4) % 2 + 1], life = 4}
  end)
  wait(0.13)
end
